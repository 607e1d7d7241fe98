// A labelled list to choose from.

import { element } from "./dom.js";

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} current
 * @param {(value: string) => void} choose
 */
export function chooser(label, options, current, choose) {
  const select = element(
    "select",
    {},
    ...options.map(([value, text]) => element("option", { value, selected: text === current }, text)),
  );
  if (!options.some(([, text]) => text === current))
    select.append(element("option", { selected: true, disabled: true }, current));
  select.addEventListener("change", () => choose(select.value));
  return element("label", { class: "chooser" }, element("span", {}, label), select);
}
