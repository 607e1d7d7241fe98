// The list of what the checker found, under the map.

/** @import { About, RemarkView } from "../messages" */

import { announce, art, element, fill } from "../shared/dom.js";

const ORDER = ["error", "warning", "note"];

/**
 * The gravest first.
 * @param {RemarkView[]} remarks
 */
export function byGravity(remarks) {
  return remarks.toSorted((one, other) => ORDER.indexOf(one.severity) - ORDER.indexOf(other.severity));
}

/**
 * @param {HTMLElement} list
 * @param {RemarkView[]} remarks
 * @param {(about: About) => void} reveal
 */
export function listRemarks(list, remarks, reveal) {
  const shown = JSON.stringify(remarks);
  if (list.dataset.shown === shown) return;
  list.dataset.shown = shown;
  const items = remarks.map(({ severity, text, about }) => {
    const label = element("strong", {}, severity);
    const item = element(about.type === "whole" ? "p" : "button", { class: severity }, label, " ", text);
    item.addEventListener("click", () => reveal(about));
    return element("li", {}, item);
  });
  const allClear = element(
    "li",
    { class: "all-clear" },
    art("icons/star"),
    "Nothing to mend. Ready to play!",
  );
  fill(list, ...(items.length > 0 ? items : [allClear]));
  announce(list.children[0].textContent);
}
