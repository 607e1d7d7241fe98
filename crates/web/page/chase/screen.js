// The chase's screen: the board, the score, and why each animal moved.

/** @import { AnimalView, ChaseView, Showing, Spot } from "../messages" */
/** @import { Actor } from "../shared/motion.js" */

import { openDialog } from "../shared/dialog.js";
import { announce, button, element, fill } from "../shared/dom.js";
import { FieldCanvas } from "../shared/field-canvas.js";
import { openFileButton } from "../shared/files.js";
import { Listening, onGameKey } from "../shared/keys.js";
import { play } from "../shared/sound.js";
import { stat } from "../shared/stat.js";
import { TransportBar } from "../shared/transport-bar.js";
import { send } from "../socket.js";
import { drawPicked, drawReason } from "./overlay.js";
import { drawOptions, PuzzleBar } from "./puzzle.js";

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
  /** The index of the picked animal, squirrels first. @type {number | undefined} */
  #picked;
  /** The animals that last ran to the left. @type {Set<number>} */
  #facingLeft = new Set();
  #field = new FieldCanvas();
  #transport = new TransportBar();
  #puzzleBar = new PuzzleBar();
  #isSteered = false;
  #stats = element("ul", { class: "stats panel" });
  #caption = element("p", { class: "caption" });
  #why = element("input", { type: "checkbox", checked: localStorage.getItem("why") !== "no" });

  /**
   * @param {ChaseView} view
   * @param {Showing} showing
   */
  #build(view, { isReplay, hasBot, timeline }) {
    this.#isSteered = timeline === null;
    this.#field.preload(
      [...Object.values(SQUIRREL_SPRITES), "terrier-munching"].map((name) => `squirrels/${name}`),
    );
    this.#field.addEventListener("click", (event) => {
      const spot = this.#field.cellAt(event);
      if (this.#isSteered) this.#puzzleBar.pointAt(spot);
      else this.#pickAt(spot);
    });
    this.#why.addEventListener("change", () => {
      localStorage.setItem("why", this.#why.checked ? "yes" : "no");
      this.#draw(true);
    });
    const reasons = [
      element("label", { class: "switch" }, this.#why, "Show why"),
      button("Next animal", () => this.#pickNext()),
    ];
    this.append(
      element(
        "div",
        { class: "toolbar" },
        ...(isReplay ? [] : choosers(view, hasBot)),
        ...reasons.slice(0, this.#isSteered ? 1 : 2),
      ),
      this.#stats,
      this.#field,
      this.#caption,
      element("div", { class: "panel" }, this.#isSteered ? this.#puzzleBar : this.#transport),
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
    if (timeline) this.#transport.show(timeline);
    else this.#puzzleBar.show(view);
    const figures = view.puzzle
      ? [stat("icons/star", "Par", String(view.puzzle.par))]
      : [
          stat("squirrels/squirrel", "Running", String(view.running)),
          stat("squirrels/oak", "Safe", String(view.safe)),
          stat("squirrels/terrier-munching", "Eaten", String(view.eaten)),
          stat("squirrels/acorn", "Score", String(view.score)),
        ];
    fill(this.#stats, stat("icons/clock", "Round", String(view.round)), ...figures);
    const isNextRound = before?.round === view.round - 1;
    this.#draw(!isNextRound);
    if (view.news) announce(`Round ${view.round}. ${view.news}`);
    if (isNextRound && view.eaten > before.eaten) this.#munch(view);
    if (isNextRound && view.safe > before.safe) play("good");
  }

  /** Milliseconds for each half of a round: the squirrels', and then the terriers'. */
  get #half() {
    return Math.min(280, this.#transport.pace * 0.4);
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
    const index = this.#animals().findLastIndex(
      ({ at, state }) => at.x === x && at.y === y && state !== "eaten",
    );
    this.#picked = index < 0 ? undefined : index;
    this.#draw(true);
  }

  #pickNext() {
    const index = this.#animals().findIndex(
      ({ state }, nth) => nth > (this.#picked ?? -1) && state !== "eaten",
    );
    this.#picked = index < 0 ? undefined : index;
    this.#draw(true);
    announce(this.#caption.textContent);
  }

  /**
   * @param {AnimalView} animal
   * @param {number} index
   * @param {boolean} isSquirrel
   * @returns {Actor}
   */
  #actor({ at, state, intent }, index, isSquirrel) {
    if (intent && intent.dx < 0) this.#facingLeft.add(index);
    if (intent && intent.dx > 0) this.#facingLeft.delete(index);
    const terrier = state === "munching" ? "terrier-munching" : "terrier";
    return {
      id: String(index),
      at,
      sprite: `squirrels/${isSquirrel ? SQUIRREL_SPRITES[state] : terrier}`,
      glide: this.#half,
      delay: isSquirrel ? 0 : this.#half,
      hops: true,
      isMirrored: this.#facingLeft.has(index),
      leavesAfter: state === "eaten" ? 2 * this.#half : undefined,
    };
  }

  /** @param {boolean} isCut */
  #draw(isCut) {
    const [view, animals] = [this.#view, this.#animals()];
    if (!view) return;
    /** @param {number} index */
    const isSquirrel = (index) => index < view.squirrels.length;
    const picked = animals[this.#picked ?? -1];
    const reason =
      picked?.intent && `${isSquirrel(this.#picked ?? 0) ? "Squirrel" : "Terrier"}: ${picked.intent.why}`;
    const key = this.#why.checked
      ? "Dotted: to the closest enemy, as it stood then. Arrow: the move that was chosen."
      : "";
    this.#caption.textContent = reason || view.news || (view.round > 0 ? key : view.title);
    if (view.complaint) {
      const [summary, first] = view.complaint;
      const explain = () => openDialog("The bot's first fault", [element("pre", { class: "fault" }, first)]);
      fill(this.#caption, element("span", {}, summary), button("Details", explain));
    }

    this.#field.show(
      {
        width: view.width,
        height: view.height,
        dirt: [],
        below: view.trees.map((spot) => [spot, "squirrels/oak"]),
        above: view.fences.map((spot) => [spot, "squirrels/fence"]),
        actors: animals.map((animal, index) => this.#actor(animal, index, isSquirrel(index))),
        focus: String(
          this.#picked ?? view.squirrels.findIndex(({ state }) => state === "running" || state === "hiding"),
        ),
        smallestCell: 18,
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

/**
 * @param {ChaseView} view
 * @param {boolean} hasBot
 */
function choosers({ boards, bots, title, bot, puzzles, puzzle }, hasBot) {
  /** @type {(label: string, options: [value: string, text: string][], current: string, choose: (value: string) => void) => HTMLElement} */
  const chooser = (label, options, current, choose) => {
    const select = element(
      "select",
      {},
      ...options.map(([value, text]) => element("option", { value, selected: text === current }, text)),
    );
    if (!options.some(([, text]) => text === current))
      select.append(element("option", { selected: true, disabled: true }, current));
    select.addEventListener("change", () => choose(select.value));
    return element("label", {}, element("span", {}, label), select);
  };
  if (puzzle) {
    /** @type {[string, string][]} */
    const numbered = puzzles.map((name, index) => [String(index + 1), `${index + 1}. ${name}`]);
    return [
      chooser("Puzzle", numbered, numbered[puzzle.number - 1][1], (number) =>
        send({ type: "newPuzzle", number: Number(number) }),
      ),
    ];
  }
  return [
    chooser("Board", boards, title, (board) => send({ type: "newChase", board })),
    chooser(
      "Squirrel",
      [...(hasBot ? ["outside"] : []), ...bots].map((name) => [name, name]),
      bot,
      (bot) => send({ type: "changeBot", bot }),
    ),
    openFileButton("Open a board", "board"),
  ];
}

customElements.define("chase-screen", ChaseScreen);
