// Messages above the screen. They take room of their own, so they cover no control.

import { element, fill, find, tool } from "./dom.js";
import { changed } from "./presses.js";
import { tabMemory } from "./storage.js";

const TOAST_MS = 6000;

let toastTimer = 0;

/**
 * A passing message. While a dialog is open, it shows there.
 * @param {string} text
 */
export function toast(text) {
  const dialog = document.querySelector("dialog");
  if (dialog) {
    dialog.querySelector(".dialog-notice")?.replaceChildren(text);
    return changed(dialog, "answer");
  }
  find("#toast", HTMLElement).textContent = text;
  changed(find("main", HTMLElement), "slight");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, TOAST_MS);
}

export function clearToast() {
  const box = find("#toast", HTMLElement);
  if (box.textContent !== "") changed(find("main", HTMLElement), "slight");
  box.replaceChildren();
}

/**
 * A message that stays until it no longer holds, or is put away.
 * @param {"trouble" | "offline" | "blocked" | "busy" | "fault"} id
 * @param {string | null} text
 * @param {HTMLElement} [action] stands in place of the button that puts it away
 */
export function banner(id, text, action) {
  const box = find(`#${id}`, HTMLElement);
  if (text === null) tabMemory.remove(`put-away/${id}`);
  const shown = text === tabMemory.get(`put-away/${id}`) ? null : text;
  if (shown === (box.querySelector("span")?.textContent ?? null)) return;
  const putAway = () => {
    tabMemory.set(`put-away/${id}`, shown ?? "");
    banner(id, shown);
    changed(document.body, "answer");
  };
  fill(
    box,
    shown && element("span", {}, shown),
    shown && (action ?? tool("Put this away", "close", putAway)),
  );
  box.hidden = shown === null;
  changed(find("main", HTMLElement), "slight");
}
