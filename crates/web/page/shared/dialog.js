// Modal cards.

/** @import { Child } from "./dom.js" */

import { art, button, element, prefersStillness, setVariables } from "./dom.js";

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {Child[]} offers its buttons, of which the first gets the focus
 */
export function openDialog(title, content, offers = []) {
  const actions = offers.filter((offer) => offer instanceof HTMLElement);
  closeDialogs();
  const close = button("Close", () => dialog.close(), { icon: "close", look: "icon-only" });
  const dialog = element(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    element("div", { class: "dialog-top" }, element("h2", { id: "dialog-title" }, title), close),
    element("div", { class: "dialog-body", tabindex: 0 }, ...content),
    actions.length > 0 && element("div", { class: "dialog-actions" }, ...actions),
  );
  (actions[0] ?? close).autofocus = true;
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dispatchEvent(new Event("dialogopen"));
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}

/**
 * Lets acorns, apples and stars rain behind a dialog.
 * @param {HTMLDialogElement} dialog
 */
export function celebrate(dialog) {
  if (prefersStillness()) return;
  const pictures = ["squirrels/acorn", "garden/apple", "icons/star"];
  const drops = Array.from({ length: 36 }, (_, nth) => {
    const drop = art(pictures[nth % pictures.length]);
    setVariables(drop, { across: Math.random(), delay: Math.random(), spin: Math.random() - 0.5 });
    return drop;
  });
  dialog.append(element("div", { class: "confetti" }, ...drops));
}
