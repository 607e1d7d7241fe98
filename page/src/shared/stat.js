// One figure of a status bar.

/** @import { Child } from "./dom.js" */

import { art, element } from "./dom.js";

/**
 * @param {string} picture
 * @param {string} label
 * @param {string} value
 * @param {Child} [extra]
 */
export function stat(picture, label, value, extra) {
  const figure = element("span", {}, element("small", {}, `${label} `), element("strong", {}, value));
  return element("li", {}, art(picture), figure, extra);
}
