// Works out which way the player wants to go, from held keys, the pad, or a pointer on the garden.

/** @import { Spot } from "../messages" */
/** @import { FieldCanvas } from "../shared/field-canvas.js" */
/** @import { Heading } from "../shared/keys.js" */

import { send } from "../port.js";
import { element, icon } from "../shared/dom.js";
import { HEADINGS, onGameKey } from "../shared/keys.js";

export class Steering {
  pad = element("div", { class: "pad", role: "group", "aria-label": "Walk" });
  /** What is held, in the order of pressing. The latest wins. @type {Map<string, Heading>} */
  #held = new Map();
  /** @type {Heading | null} */
  #sent = null;
  /** @type {PointerEvent | undefined} */
  #pointer;
  /** @type {Spot} */
  #gardener = { x: 0, y: 0 };
  #field;

  /**
   * @param {FieldCanvas} field
   * @param {AbortSignal} signal
   */
  constructor(field, signal) {
    this.#field = field;
    onGameKey(({ code, repeat }) => {
      if (HEADINGS[code] && !repeat) this.#set(code, HEADINGS[code]);
      return code in HEADINGS;
    }, signal);
    addEventListener("keyup", ({ code }) => this.#set(code), { signal });
    addEventListener("blur", () => this.letGo(), { signal });

    for (const heading of /** @type {const} */ (["up", "left", "right", "down"])) {
      const key = element(
        "button",
        { type: "button", class: heading, "aria-label": `Walk ${heading}` },
        icon("arrow-up"),
      );
      whileHeld(key, (event) => this.#set(heading, event && heading));
      // A screen reader's click comes with no pointer.
      key.addEventListener("click", ({ detail }) => detail === 0 && this.#tap(heading));
      this.pad.append(key);
    }
    whileHeld(field, (event) => {
      this.#pointer = event;
      this.#followPointer();
    });
  }

  /** @param {Spot} gardener */
  moved(gardener) {
    this.#gardener = gardener;
    if (this.#pointer) this.#followPointer();
  }

  letGo() {
    this.#held.clear();
    this.#pointer = undefined;
    this.#set("pointer");
  }

  #followPointer() {
    const goal = this.#pointer ? this.#field.cellAt(this.#pointer) : this.#gardener;
    const [dx, dy] = [goal.x - this.#gardener.x, goal.y - this.#gardener.y];
    const across = dx < 0 ? "left" : "right";
    const heading = Math.abs(dx) > Math.abs(dy) ? across : dy < 0 ? "up" : "down";
    this.#set("pointer", dx === 0 && dy === 0 ? undefined : heading);
  }

  /** @param {Heading} heading */
  #tap(heading) {
    this.#set("tap", heading);
    this.#set("tap");
  }

  /**
   * @param {string} source
   * @param {Heading} [heading] none when it has been let go
   */
  #set(source, heading) {
    this.#held.delete(source);
    if (heading) this.#held.set(source, heading);
    const wanted = [...this.#held.values()].at(-1) ?? null;
    if (wanted !== this.#sent) send({ type: "garden", request: { type: "hold", heading: wanted } });
    this.#sent = wanted;
  }
}

/**
 * Reports a pointer as it is pressed and moved on `target`, and nothing when it is lifted.
 * @param {HTMLElement} target
 * @param {(event?: PointerEvent) => void} report
 */
function whileHeld(target, report) {
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    target.setPointerCapture(event.pointerId);
    report(event);
  });
  target.addEventListener(
    "pointermove",
    (event) => target.hasPointerCapture(event.pointerId) && report(event),
  );
  for (const ending of ["pointerup", "pointercancel"]) target.addEventListener(ending, () => report());
  target.addEventListener("contextmenu", (event) => event.preventDefault());
}
