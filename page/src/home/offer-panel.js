// A panel under the home screen's cards.

import { art, element } from "../shared/dom.js";

/**
 * @param {string[]} pictures
 * @param {string} title
 * @param {string} line
 * @param {HTMLElement[]} choices
 */
export function offerPanel(pictures, title, line, ...choices) {
  return element(
    "section",
    { class: "offer-panel panel", "aria-label": title },
    element("div", { class: "vignette" }, ...pictures.map((picture) => art(picture))),
    element("div", {}, element("h2", {}, title), element("p", {}, line)),
    element("div", { class: "choices" }, ...choices),
  );
}
