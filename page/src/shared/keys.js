// Game keys, by their place on the keyboard, so that WASD is the same shape on any layout.

/** @typedef {"up" | "down" | "left" | "right"} Heading */

/** @type {Record<string, Heading | undefined>} */
export const HEADINGS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};

/** @type {Record<Heading, [across: number, down: number]>} */
export const OFFSETS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/**
 * Hands `handle` each key press that no dialog or focused control has a use for.
 * @param {(event: KeyboardEvent) => boolean} handle tells whether it used the key
 * @param {AbortSignal} signal
 * @param {HTMLDialogElement | null} dialog the one that the game is in
 */
export function onGameKey(handle, signal, dialog = null) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    if (document.querySelector("dialog[open]") !== dialog) return;
    const focused = document.activeElement;
    const isPress = event.code === "Space" || event.key === "Enter";
    if (focused?.matches("select, input[type=text], .scrolls, .has-own-keys *")) return;
    if (focused?.matches("input[type=range]") && !isPress) return;
    if (focused?.matches("button, a, summary, input[type=checkbox]") && isPress) return;
    if (handle(event)) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal });
}

/** An element whose listeners on the window end when it leaves the page. */
export class Listening extends HTMLElement {
  #stopper = new AbortController();

  get signal() {
    return this.#stopper.signal;
  }

  disconnectedCallback() {
    this.#stopper.abort();
  }
}
