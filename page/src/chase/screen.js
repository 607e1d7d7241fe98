// The chase's screen: the board, the score, and why each animal moved.

/** @import { AnimalView, ChaseView, Showing, Spot } from "../messages" */
/** @import { Actor } from "../shared/motion.js" */

import { announce, button, element, fill } from "../shared/dom.js";
import { FieldCanvas } from "../shared/field-canvas.js";
import { Listening, onGameKey } from "../shared/keys.js";
import { changed } from "../shared/presses.js";
import { play } from "../shared/sound.js";
import { stat } from "../shared/stat.js";
import { browserMemory, screenMemory } from "../shared/storage.js";
import { TransportBar } from "../shared/transport-bar.js";
import { chaseChoosers, showPuzzles } from "./choosers.js";
import { drawPicked, drawReason } from "./overlay.js";
import { drawOptions, PuzzleBar } from "./puzzle.js";
import { BotReport } from "./report.js";

const SQUIRREL_SPRITES = {
  running: "squirrel",
  hiding: "squirrel-hiding",
  safe: "squirrel-safe",
  eaten: "squirrel",
  munching: "squirrel",
};

export class ChaseScreen extends Listening {
  /** @type {ChaseView | undefined} */
  #view;
  /** The index of the picked animal, squirrels first, or -1. */
  #picked = Number(screenMemory.get("picked") ?? -1);
  /** @type {BotReport | undefined} */
  #report;
  #field = new FieldCanvas();
  #transport = new TransportBar();
  #puzzleBar = new PuzzleBar();
  #isSteered = false;
  /** Milliseconds a round. */
  #pace = Infinity;
  #stats = element("ul", { class: "stats panel" });
  #caption = element("p", { class: "caption" });
  #why = element("input", { type: "checkbox", checked: browserMemory.get("why") !== "no" });

  /**
   * @param {ChaseView} view
   * @param {Showing} showing
   */
  #build(view, { isReplay, hasBot, timeline }) {
    this.#isSteered = timeline === null;
    this.#field.preload(
      [...Object.values(SQUIRREL_SPRITES), "terrier-munching"].map((name) => `chase/${name}`),
    );
    this.#field.addEventListener("click", (event) => {
      const spot = this.#field.cellAt(event);
      if (this.#isSteered) this.#puzzleBar.pointAt(spot);
      else this.#pickAt(spot);
    });
    this.#why.addEventListener("change", () => {
      browserMemory.set("why", this.#why.checked ? "yes" : "no");
      this.#draw(true);
    });
    const reasons = [
      element("label", { class: "switch" }, this.#why, "Show why"),
      button("Next animal", () => this.#pickNext()),
    ];
    const allPuzzles = button(view.title, () => this.#view?.puzzle && showPuzzles(this.#view.puzzle), {
      icon: "map",
    });
    allPuzzles.classList.add("all-puzzles");
    allPuzzles.title = "All puzzles";
    this.#report = new BotReport(hasBot && !isReplay);
    this.append(
      element(
        "div",
        { class: "toolbar" },
        ...(isReplay ? [] : view.puzzle ? [allPuzzles] : chaseChoosers(view, hasBot)),
        ...reasons.slice(0, this.#isSteered ? 1 : 2),
      ),
      this.#stats,
      this.#field,
      this.#caption,
      this.#report.element,
      element("div", { class: "panel chase-controls" }, this.#isSteered ? this.#puzzleBar : this.#transport),
    );
    onGameKey(({ code }) => {
      if (code === "KeyN") this.#pickNext();
      return code === "KeyN";
    }, this.signal);
  }

  /** @param {Showing} showing */
  show(showing) {
    const { view, timeline } = showing;
    if (view.screen !== "chase") return;
    const before = this.#view;
    if (!before) this.#build(view, showing);
    this.#view = view;
    this.#pace = timeline?.pace ?? Infinity;
    if (timeline) this.#transport.show(timeline);
    else this.#puzzleBar.show(view);
    const figures = view.puzzle
      ? [
          stat("icons/star", "Par", String(view.puzzle.par)),
          stat("chase/acorn", "Best", String(view.puzzle.best ?? "–")),
        ]
      : [
          stat("chase/squirrel", "Running", String(view.running)),
          stat("chase/oak", "Safe", String(view.safe)),
          stat("chase/terrier-munching", "Eaten", String(view.eaten)),
          stat("chase/acorn", "Score", String(view.score)),
        ];
    fill(this.#stats, stat("icons/clock", "Round", String(view.round)), ...figures);
    this.#report?.show(view);
    // The cell that was just tapped is now the squirrel's own, where a tap would wait.
    if (this.#isSteered) changed(this.#field, "answer");
    const isNextRound = before?.round === view.round - 1;
    // Pausing, or another speed, leaves the round as it is.
    if (timeline && before?.round === view.round) return;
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
      this.#field.addEffect({ at, ring: "#ee8632" }, 2 * this.#half);
    }
  }

  #animals() {
    return this.#view ? [...this.#view.squirrels, ...this.#view.terriers] : [];
  }

  /** @param {Spot} spot */
  #pickAt({ x, y }) {
    this.#pick(
      this.#animals().findLastIndex(({ at, state }) => at.x === x && at.y === y && state !== "eaten"),
    );
  }

  #pickNext() {
    this.#pick(this.#animals().findIndex(({ state }, nth) => nth > this.#picked && state !== "eaten"));
    announce(this.#caption.textContent);
  }

  /** @param {number} index */
  #pick(index) {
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
    this.#caption.textContent =
      [reason, view.news].filter(Boolean).join(" ") || (view.round > 0 ? key : view.title);

    this.#field.show(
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
        smallestCell: 14,
        mostCells: Infinity,
        description: `${view.title}, ${view.height} by ${view.width}, after round ${view.round}`,
        overlay: (context) => {
          if (view.puzzle && this.#isSteered) drawOptions(context, view.puzzle);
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

customElements.define("chase-screen", ChaseScreen);
