// The panel of the turn under way: the die, the question, and the buttons that answer it.

/** @import { MoveView, RaceView, RoomView } from "../messages" */

import { announce, art, button, element, flourish, relabel, tool } from "../shared/dom.js";
import { againLabel, waitingForHost } from "./ranking.js";

/** @typedef {{ confirm: () => void, sidestep: (way: MoveView["way"]) => void, hint: () => void, undo: () => void }} Actions */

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
   * @param {Actions} actions
   * @param {HTMLElement} [transport] a replay's, in place of the buttons
   */
  constructor({ confirm, sidestep, hint, undo }, transport) {
    this.#main = button("", confirm, { look: "primary" });
    this.#sidesteps = /** @type {const} */ (["up", "down"]).map((way) => {
      const made = tool("Sidestep", "arrow-up", () => sidestep(way));
      made.classList.add("sidestep", way);
      return { way, made };
    });
    this.#hint = tool("Hint", "hint", hint);
    this.#undo = tool("Undo", "undo", undo);
    this.#die.className = "die";
    this.answers.append(this.#sidesteps[0].made, this.#main, this.#sidesteps[1].made);
    this.element.append(
      this.#die,
      element("div", { class: "words" }, this.#prompt, this.#detail),
      transport ?? element("div", { class: "turn-actions" }, this.answers, this.#hint, this.#undo),
    );
  }

  get isOffered() {
    return this.#main.ariaDisabled !== "true";
  }

  /**
   * @param {RaceView} view
   * @param {{ isReplay: boolean, room?: RoomView }} setting
   */
  show(view, { isReplay, room }) {
    const { turns, roll, prompt, notice, lesson, hint, phase, mayDecline, canUndo, moves } = view;
    const latest = turns.at(-1);
    this.#die.src = `art/race/die-${latest?.roll ?? 1}.svg`;
    this.#die.alt = latest?.roll ? `The die shows ${latest.roll}` : "";
    this.#die.classList.toggle("spent", roll === null && !isReplay);
    this.#prompt.textContent = isReplay ? `Turn ${turns.length}` : prompt;
    const recent = (roll === null ? latest : turns.at(-2))?.text ?? "";
    const waiting = phase === "over" ? waitingForHost(view, room) : undefined;
    this.#detail.textContent = notice ?? hint?.text ?? lesson ?? waiting ?? recent;
    this.#detail.className = `detail ${notice ? "notice" : lesson || hint || waiting ? "lesson" : ""}`;
    announce(notice ?? hint?.text ?? [latest?.text, lesson, prompt].filter(Boolean).join(" "));

    const seat = room?.seats[view.mover - 1];
    const mayHurry = !seat || (seat.isYours && seat.computer === null);
    const [label, isOffered] = /** @type {Record<typeof phase, [string, boolean]>} */ ({
      waiting: [lesson ? "Next" : mayHurry ? "Go on" : "Wait", mayHurry],
      place: ["Place", true],
      sidestep: ["No sidestep", mayDecline],
      advance: ["Advance", moves.length > 0],
      over: waiting ? ["Wait", false] : [againLabel(view), true],
    })[phase];
    relabel(this.#main, label);
    this.#main.dataset.phase = phase;
    this.#main.ariaDisabled = String(!isOffered);
    this.#main.classList.toggle("quiet", phase === "waiting" && !lesson);
    this.element.classList.toggle("yours", Boolean(room) && moves.length > 0);
    this.element.classList.toggle("teaching", lesson !== null);
    this.#hint.hidden = room?.settings.allowsHints === false;
    this.#hint.ariaDisabled = String(moves.length === 0 || lesson !== null);
    this.#undo.ariaDisabled = String(!canUndo);
  }

  /** @param {MoveView[]} moves those of the selected hedgehog */
  showSidesteps(moves) {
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
