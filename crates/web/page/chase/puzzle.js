// The controls of a puzzle, in which a person steers the squirrel.

/** @import { ChaseView, PuzzleView, Spot } from "../messages" */

import { celebrate, openDialog } from "../shared/dialog.js";
import { art, button, element } from "../shared/dom.js";
import { Listening, onGameKey } from "../shared/keys.js";
import { send } from "../socket.js";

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

/** @param {string} direction */
const steer = (direction) => send({ type: "steer", direction });

export class PuzzleBar extends Listening {
  /** @type {ChaseView | undefined} */
  #view;

  connectedCallback() {
    const undo = () => send({ type: "seek", to: Math.max(0, (this.#view?.round ?? 0) - 1) });
    this.className = "toolbar";
    this.append(
      button("Wait", () => steer("STAY"), { look: "primary" }),
      button("Undo", undo, { icon: "undo" }),
      button("Restart", () => send({ type: "seek", to: 0 }), { icon: "restart" }),
      element(
        "span",
        { class: "faint" },
        "Pick a marked cell",
        element("span", { class: "for-keys" }, ", or use the eight keys round S"),
        ".",
      ),
    );
    onGameKey(({ code }) => {
      const move = Object.entries(KEYS).find(([, codes]) => codes.includes(code));
      if (move) steer(move[0]);
      else if (code === "KeyU" || code === "Backspace") undo();
      else return false;
      return true;
    }, this.signal);
  }

  /** @param {ChaseView} view */
  show(view) {
    const { puzzle, news } = view;
    if (puzzle?.isSolved && !this.#view?.puzzle?.isSolved) {
      setTimeout(() => this.isConnected && showSolved(puzzle, news), BEFORE_CELEBRATION_MS);
    }
    this.#view = view;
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
function showSolved({ number, hasNext }, verdict) {
  const next = button("Next puzzle", () => send({ type: "newPuzzle", number: number + 1 }), {
    look: "primary",
  });
  const again = button("Try again", () => send({ type: "newPuzzle", number }), { icon: "restart" });
  const picture = element("div", { class: "hero" }, art("squirrels/squirrel"), art("squirrels/oak"));
  celebrate(
    openDialog(
      "Safe!",
      [picture, element("p", { class: "centred" }, verdict)],
      hasNext ? [next, again] : [again],
    ),
  );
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
