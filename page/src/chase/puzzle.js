// The controls of a puzzle, in which a person steers the squirrel.

/** @import { ChaseView, PuzzleRequest, PuzzleView, Spot } from "../messages" */

import { send } from "../port.js";
import { celebrate, Ending, openDialog } from "../shared/dialog.js";
import { art, button, element, relabel } from "../shared/dom.js";
import { Listening, onGameKey } from "../shared/keys.js";
import { changed, isMeant } from "../shared/presses.js";
import { openPuzzle, showPuzzles } from "./choosers.js";

/** Each move's keys: the block round S, the number pad, and an arrow. */
const KEYS = {
  UP_LEFT: ["KeyQ", "Numpad7"],
  UP: ["KeyW", "Numpad8", "ArrowUp"],
  UP_RIGHT: ["KeyE", "Numpad9"],
  LEFT: ["KeyA", "Numpad4", "ArrowLeft"],
  STAY: ["KeyS", "Numpad5", "Space"],
  RIGHT: ["KeyD", "Numpad6", "ArrowRight"],
  DOWN_LEFT: ["KeyZ", "Numpad1"],
  DOWN: ["KeyX", "Numpad2", "ArrowDown"],
  DOWN_RIGHT: ["KeyC", "Numpad3"],
};

/** Long enough to see the squirrel arrive. */
const BEFORE_CELEBRATION_MS = 500;

/** @param {PuzzleRequest} request */
const request = (request) => send({ type: "puzzle", request });

/** @param {string} direction */
const steer = (direction) => request({ type: "steer", direction });

export class PuzzleBar extends Listening {
  /** @type {ChaseView | undefined} */
  #view;
  #ending = new Ending(this);
  #first = button("", () => this.#waitOrGoOn(), { look: "primary" });

  connectedCallback() {
    const undo = () => request({ type: "undo" });
    this.className = "toolbar";
    this.append(
      this.#first,
      button("Undo", undo, { icon: "undo" }),
      button("Restart", () => request({ type: "restart" }), { icon: "restart" }),
      element(
        "span",
        { class: "faint" },
        "Pick a marked cell",
        element("span", { class: "for-keys" }, ", or use the eight keys round S"),
        ".",
      ),
    );
    onGameKey(({ code, repeat }) => {
      const move = Object.entries(KEYS).find(([, codes]) => codes.includes(code));
      if (move) {
        if (!repeat && isMeant(this)) steer(move[0]);
      } else if (code === "KeyU" || code === "Backspace") undo();
      else return false;
      return true;
    }, this.signal);
  }

  /** @param {ChaseView} view */
  show(view) {
    const [{ puzzle, news }, before] = [view, this.#view];
    this.#view = view;
    if (!puzzle) return;
    relabel(this.#first, puzzle.isSolved ? (puzzle.next === null ? "Puzzles" : "Next") : "Wait");
    if (before && before.puzzle?.isSolved !== puzzle.isSolved) changed(this.#first, "surprise");
    const showEnding = () =>
      this.isConnected &&
      this.#ending.show(this.#view?.puzzle?.isSolved ?? false, () => showSolved(puzzle, news));
    if (before && puzzle.isSolved) setTimeout(showEnding, BEFORE_CELEBRATION_MS);
    else showEnding();
  }

  #waitOrGoOn() {
    const puzzle = this.#view?.puzzle;
    if (!puzzle?.isSolved) steer("STAY");
    else if (puzzle.next === null) showPuzzles(puzzle);
    else openPuzzle(puzzle.next);
  }

  /** @param {Spot} spot */
  pointAt({ x, y }) {
    const option = this.#view?.puzzle?.options.find(([, at]) => at.x === x && at.y === y);
    if (option) steer(option[0]);
  }
}

/**
 * @param {PuzzleView} puzzle
 * @param {string} verdict
 */
function showSolved(puzzle, verdict) {
  const { number, next, players, tally } = puzzle;
  const dialog = openDialog(
    "Safe!",
    [
      element("div", { class: "hero" }, art("chase/squirrel"), art("chase/oak")),
      element("p", { class: "centred" }, verdict, element("br"), `${players.present}: ${tally}.`),
    ],
    [
      next !== null && button("Next puzzle", () => openPuzzle(next), { look: "primary" }),
      button("Try again", () => openPuzzle(number), { icon: "restart" }),
      button("All puzzles", () => showPuzzles(puzzle), { icon: "map" }),
    ],
  );
  celebrate(dialog);
  return dialog;
}

/**
 * @param {CanvasRenderingContext2D} context with a cell as its unit
 * @param {PuzzleView} puzzle
 */
export function drawOptions(context, { options }) {
  Object.assign(context, { fillStyle: "#fffdf655", strokeStyle: "#fffdf6", lineWidth: 0.035 });
  context.beginPath();
  for (const [, { x, y }] of options) context.roundRect(x + 0.06, y + 0.06, 0.88, 0.88, 0.2);
  context.fill();
  context.stroke();
}

customElements.define("puzzle-bar", PuzzleBar);
