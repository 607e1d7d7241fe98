// A chase's board, with why each animal moved and a caption for the picked one.

/** @import { AnimalView, ChaseView, Spot } from "../messages" */
/** @import { Actor } from "../shared/motion.js" */

import { announce, button, element } from "../shared/dom.js";
import { FieldCanvas } from "../shared/field-canvas.js";
import { onGameKey } from "../shared/keys.js";
import { play } from "../shared/sound.js";
import { browserMemory, screenMemory } from "../shared/storage.js";
import { drawPicked, drawReason } from "./overlay.js";

const SQUIRREL_SPRITES = {
  running: "squirrel",
  hiding: "squirrel-hiding",
  safe: "squirrel-safe",
  eaten: "squirrel",
  munching: "squirrel",
};

export class ChaseField {
  canvas = new FieldCanvas();
  caption = element("p", { class: "caption" });
  #why = element("input", { type: "checkbox", checked: browserMemory.get("why") !== "no" });
  whySwitch = element("label", { class: "switch" }, this.#why, "Show why");
  nextButton = button("Next animal", () => this.#pickNext());
  /** @type {ChaseView | undefined} */
  #view;
  /** The index of the picked animal, squirrels first, or -1. */
  #picked = Number(screenMemory.get("picked") ?? -1);
  /** Milliseconds a round. */
  #pace = Infinity;
  #extras;

  /**
   * @param {{ isNumbered?: boolean, overlay?: (context: CanvasRenderingContext2D, view: ChaseView) => void }} extras
   * @param {AbortSignal} signal
   */
  constructor(extras, signal) {
    this.#extras = extras;
    this.canvas.preload(
      [...Object.values(SQUIRREL_SPRITES), "terrier-munching"].map((name) => `chase/${name}`),
    );
    this.#why.addEventListener("change", () => {
      browserMemory.set("why", this.#why.checked ? "yes" : "no");
      this.#draw(true);
    });
    onGameKey(({ code }) => {
      if (code === "KeyN") this.#pickNext();
      return code === "KeyN";
    }, signal);
  }

  /**
   * @param {ChaseView} view
   * @param {number} pace milliseconds a round
   */
  show(view, pace) {
    const before = this.#view;
    [this.#view, this.#pace] = [view, pace];
    // Pausing, or another speed, leaves the round as it is.
    if (JSON.stringify(before) === JSON.stringify(view)) return;
    const isNextRound = before?.round === view.round - 1 && before.title === view.title;
    this.#draw(!isNextRound);
    if (view.news) announce(`Round ${view.round}. ${view.news}`);
    if (isNextRound && view.eaten > before.eaten) this.#munch(view);
    if (isNextRound && view.safe > before.safe) play("good");
  }

  /** Milliseconds for each half of a round: the squirrels', and then the terriers'. */
  get #half() {
    return Math.min(280, this.#pace * 0.4);
  }

  /** @param {ChaseView} view */
  #munch({ terriers }) {
    setTimeout(() => play("munch"), 2 * this.#half);
    for (const { at } of terriers.filter(({ state }) => state === "munching")) {
      this.canvas.addEffect({ at, ring: "#ee8632" }, 2 * this.#half);
    }
  }

  #animals() {
    return this.#view ? [...this.#view.squirrels, ...this.#view.terriers] : [];
  }

  /** @param {Spot} spot */
  pickAt({ x, y }) {
    this.pick(
      this.#animals().findLastIndex(({ at, state }) => at.x === x && at.y === y && state !== "eaten"),
    );
  }

  #pickNext() {
    this.pick(this.#animals().findIndex(({ state }, nth) => nth > this.#picked && state !== "eaten"));
    announce(this.caption.textContent);
  }

  /** @param {number} index */
  pick(index) {
    this.#picked = index;
    screenMemory.set("picked", index);
    this.#draw(true);
  }

  /**
   * @param {AnimalView} animal
   * @param {number} index
   * @param {boolean} isSquirrel
   * @returns {Actor}
   */
  #actor({ at, state, intent }, index, isSquirrel) {
    // One that ran straight up or down, or not at all, looks at its enemy.
    const lookingTo = intent ? intent.dx || (intent.closest?.x ?? at.x) - at.x : 0;
    const terrier = state === "munching" ? "terrier-munching" : "terrier";
    return {
      id: String(index),
      at,
      sprite: `chase/${isSquirrel ? SQUIRREL_SPRITES[state] : terrier}`,
      glide: this.#half,
      delay: isSquirrel ? 0 : this.#half,
      hops: true,
      isMirrored: lookingTo < 0,
      leavesAfter: state === "eaten" ? 2 * this.#half : undefined,
    };
  }

  /** @param {boolean} isCut */
  #draw(isCut) {
    const [view, animals] = [this.#view, this.#animals()];
    if (!view) return;
    /** @param {number} index */
    const isSquirrel = (index) => index < view.squirrels.length;
    const picked = animals[this.#picked];
    const reason =
      picked?.intent && `${isSquirrel(this.#picked) ? "Squirrel" : "Terrier"}: ${picked.intent.why}`;
    const key = this.#why.checked ? "Dotted: the enemy that it took for the closest. Arrow: its move." : "";
    this.caption.textContent =
      [reason, view.news].filter(Boolean).join(" ") || (view.round > 0 ? key : view.title);

    this.canvas.show(
      {
        width: view.width,
        height: view.height,
        dirt: [],
        below: view.trees.map((spot) => [spot, "chase/oak"]),
        above: view.fences.map((spot) => [spot, "chase/fence"]),
        actors: animals.map((animal, index) => this.#actor(animal, index, isSquirrel(index))),
        focus: String(
          picked
            ? this.#picked
            : view.squirrels.findIndex(({ state }) => state === "running" || state === "hiding"),
        ),
        isNumbered: this.#extras.isNumbered,
        smallestCell: 14,
        mostCells: Infinity,
        description: `${view.title}, ${view.height} by ${view.width}, after round ${view.round}`,
        overlay: (context) => {
          this.#extras.overlay?.(context, view);
          if (picked) drawPicked(context, picked);
          for (const [index, animal] of animals.entries()) {
            if (picked ? animal === picked : this.#why.checked)
              drawReason(context, animal, isSquirrel(index) ? "#a9400f" : "#22529a");
          }
        },
      },
      isCut,
    );
  }
}
