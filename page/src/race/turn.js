// The panel of the turn under way: the die, the question, and the buttons that answer it.

/** @import { MoveView, RaceRequest, RaceView, RoomView } from "../messages" */

import { announce, art, artAddress, button, element, flourish, relabel, tool } from "../shared/dom.js";
import { againLabel, waitingForHost } from "./ranking.js";

export class TurnPanel {
  element = element("div", { class: "turn panel" });
  /** The buttons whose meaning changes from step to step. */
  answers = element("div", { class: "answers" });
  #die = art("race/die-1");
  #prompt = element("p", { class: "prompt" });
  #detail = element("p", { class: "detail" });
  #main;
  #sidesteps;
  #hint;
  #undo;

  /**
   * @param {(request: RaceRequest) => void} request
   * @param {HTMLElement} [transport] a replay's, in place of the buttons
   */
  constructor(request, transport) {
    const goOn = () => request({ type: this.#main.dataset.phase === "over" ? "rematch" : "confirm" });
    this.#main = button("", goOn, { look: "primary" });
    this.#sidesteps = /** @type {const} */ (["up", "down"]).map((way) => {
      const made = tool("Sidestep", "arrow-up", () => request({ type: "go", way }));
      made.classList.add("sidestep", way);
      return { way, made };
    });
    this.#hint = tool("Hint", "hint", () => request({ type: "hint" }));
    this.#hint.classList.add("hint");
    this.#undo = tool("Undo", "undo", () => request({ type: "undo" }));
    this.#die.className = "die";
    this.answers.append(this.#sidesteps[0].made, this.#main, this.#sidesteps[1].made);
    this.element.append(
      this.#die,
      element("div", { class: "words" }, this.#prompt, this.#detail),
      transport ?? element("div", { class: "turn-actions" }, this.answers, this.#hint, this.#undo),
    );
  }

  /**
   * @param {RaceView} view
   * @param {{ isReplay: boolean, room?: RoomView }} setting
   */
  show(view, { isReplay, room }) {
    const { turns, roll, prompt, notice, lesson, hint, phase, mayConfirm, canUndo, moves } = view;
    const latest = turns.at(-1);
    this.#die.src = artAddress(`race/die-${latest?.roll ?? 1}`);
    this.#die.alt = latest?.roll ? `The die shows ${latest.roll}` : "";
    this.#die.classList.toggle("spent", roll === null && !isReplay);
    this.#prompt.textContent = isReplay ? `Turn ${turns.length}` : prompt;
    const recent = (roll === null ? latest : turns.at(-2))?.text ?? "";
    const waiting = phase === "over" ? waitingForHost(view, room) : undefined;
    this.#detail.textContent = notice ?? hint ?? lesson ?? waiting ?? recent;
    this.#detail.className = `detail ${notice ? "notice" : lesson || hint || waiting ? "lesson" : ""}`;
    announce(notice ?? hint ?? [latest?.text, lesson, prompt].filter(Boolean).join(" "));

    const label = {
      waiting: lesson ? "Next" : mayConfirm ? "Go on" : "Wait",
      place: "Place",
      sidestep: "No sidestep",
      advance: "Advance",
      over: waiting ? "Wait" : againLabel(view),
    }[phase];
    relabel(this.#main, label);
    this.#main.dataset.phase = phase;
    this.#main.ariaDisabled = String(phase === "over" ? Boolean(waiting) : !mayConfirm);
    this.#main.classList.toggle("quiet", phase === "waiting" && !lesson);
    this.element.classList.toggle("yours", Boolean(room) && moves.length > 0);
    this.element.classList.toggle("teaching", lesson !== null);
    this.#hint.hidden = room?.settings.allowsHints === false;
    this.#hint.ariaDisabled = String(!view.mayAskForHint);
    this.#undo.ariaDisabled = String(!canUndo);
    this.#showSidesteps(moves.filter(({ from }) => from === view.selected));
  }

  /** @param {MoveView[]} moves those of the selected hedgehog */
  #showSidesteps(moves) {
    for (const { way, made } of this.#sidesteps) {
      const move = moves.find((move) => move.way === way);
      relabel(made, move ? `Sidestep ${move.from} to ${move.to}` : `Sidestep ${way}`, "arrow-up");
      made.ariaDisabled = String(!move);
    }
  }

  tumbleDie() {
    const [rotate, scale] = [
      ["-400deg", "20deg", "0deg"],
      [0.5, 1.2, 1],
    ];
    flourish(this.#die, { rotate, scale, translate: ["-20px -30px", "0 0", "0 0"] }, 450);
  }

  shakeDie() {
    flourish(this.#die, { rotate: ["0deg", "-14deg", "14deg", "-8deg", "0deg"] }, 500);
  }
}
