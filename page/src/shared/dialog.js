// Modal cards.

/** @import { Child } from "./dom.js" */

import { art, button, element, prefersStillness, setVariables } from "./dom.js";
import { changed } from "./presses.js";
import { screenMemory } from "./storage.js";

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {Child[]} offers its buttons, of which the first gets the focus
 */
export function openDialog(title, content, offers = []) {
  const actions = offers.filter((offer) => offer instanceof HTMLElement);
  closeDialogs();
  const close = button("Close", closeDialogs, { icon: "close", look: "icon-only" });
  const dialog = element(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    element(
      "div",
      { class: "dialog-top" },
      element("h2", { id: "dialog-title", tabindex: -1 }, title),
      close,
    ),
    element("div", { class: "dialog-body", tabindex: 0 }, ...content),
    element("p", { class: "dialog-notice", role: "alert" }),
    actions.length > 0 && element("div", { class: "dialog-actions" }, ...actions),
  );
  (actions[0] ?? close).autofocus = true;
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  changed(dialog, "answer");
  dispatchEvent(new Event("dialogopen"));
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
    changed(document.body, "answer");
  }
}

/** The dialog at a game's end. It comes unasked, and once it is closed a reload leaves it closed. */
export class Ending {
  #screen;
  #hasCome = false;

  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * @param {boolean} isOver
   * @param {() => HTMLDialogElement} open
   */
  show(isOver, open) {
    const isDue = isOver && !this.#hasCome && screenMemory.get("ending") !== "closed";
    if (!isOver && screenMemory.get("ending") === "closed") screenMemory.set("ending", "");
    this.#hasCome = isOver;
    if (!isDue) return;
    const dialog = open();
    changed(dialog, "surprise");
    dialog.addEventListener("close", () => this.#screen.isConnected && screenMemory.set("ending", "closed"));
  }
}

/**
 * Lets acorns, apples and stars rain behind a dialog.
 * @param {HTMLDialogElement} dialog
 */
export function celebrate(dialog) {
  if (prefersStillness()) return;
  const pictures = ["chase/acorn", "garden/apple", "icons/star"];
  const drops = Array.from({ length: 36 }, (_, nth) => {
    const drop = art(pictures[nth % pictures.length]);
    setVariables(drop, { across: Math.random(), delay: Math.random(), spin: Math.random() - 0.5 });
    return drop;
  });
  dialog.append(element("div", { class: "confetti" }, ...drops));
}
