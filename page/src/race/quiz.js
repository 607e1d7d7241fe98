// "Try again": a race's costly mistakes as questions.

/** @import { QuizView, RaceRequest } from "../messages" */

import { send } from "../port.js";
import { closeDialogs, openDialog } from "../shared/dialog.js";
import { art, button, element, fill, find, relabel } from "../shared/dom.js";
import { Listening, onGameKey } from "../shared/keys.js";
import { changed } from "../shared/presses.js";
import { play } from "../shared/sound.js";
import { RaceBoard } from "./board.js";
import { connectControls } from "./controls.js";
import { keepPlace, noteClosed, startQuiz } from "./quiz-place.js";
import { TurnPanel } from "./turn.js";

class RaceQuiz extends Listening {
  /** @type {QuizView | undefined} */
  #view;
  #board = new RaceBoard();
  #turn = new TurnPanel((request) => this.#play(request));
  #steps = element("ol", { class: "quiz-steps", "aria-label": "Questions" });
  #question = element("p", { class: "question", role: "status" });
  #remark = element("p", { class: "remark", role: "status" });
  #goOn = button("", () => this.#play({ type: "hint" }));

  connectedCallback() {
    const words = element("div", { class: "quiz-words" }, this.#steps, this.#question, this.#remark);
    this.append(
      words,
      this.#board,
      element("div", { class: "quiz-answers" }, this.#turn.element, this.#goOn),
    );
    const press = connectControls(this.#board, this.#turn.answers, (request) => this.#play(request));
    onGameKey(press, this.signal, this.closest("dialog"));
  }

  /** @param {QuizView} view */
  show(view) {
    const { stage, board, found, count, question, remark, moment } = view;
    const before = this.#view;
    this.#view = view;
    this.dataset.stage = stage;
    this.dataset.moment = String(moment);
    if (before?.moment !== moment) changed(this, "answer");
    const results = Array.from({ length: count }, (_, nth) => {
      const result =
        nth === found.length ? "now" : nth > found.length ? "to come" : found[nth] ? "found" : "shown";
      return element(
        "li",
        { class: result, "aria-label": `${nth + 1}: ${result}` },
        result === "found" ? "✓" : `${nth + 1}`,
      );
    });
    fill(this.#steps, ...results);
    if (before?.question !== question) this.#question.textContent = question;
    if (before?.remark !== remark) this.#remark.textContent = remark;
    if (!board) return this.#showEnd(view);

    const isAsking = stage === "asking" || stage === "wrong";
    this.#board.show(board);
    this.#board.inert = !isAsking;
    this.#turn.show(board, { isReplay: false });
    this.#turn.element.inert = !isAsking;
    relabel(this.#goOn, isAsking ? "Show the answer" : "Next");
    this.#goOn.classList.toggle("primary", !isAsking);
    if (before?.remark !== remark || before.question !== question) {
      if (stage === "right" || stage === "wrong") play(stage === "right" ? "good" : "bad");
      (isAsking ? find("#dialog-title", HTMLElement) : this.#goOn).focus();
    }
  }

  /** @param {QuizView} view */
  #showEnd({ count, found }) {
    const done = button("Done", closeDialogs, { look: "primary" });
    fill(
      this,
      found.every(Boolean) && element("div", { class: "hero" }, art("race/trophy")),
      this.#steps,
      this.#question,
      element(
        "div",
        { class: "toolbar" },
        done,
        count > 0 && button("Once more", startQuiz, { icon: "restart" }),
      ),
    );
    done.focus();
  }

  get isOver() {
    return this.#view?.stage === "over";
  }

  /** A hint here is the answer, or after that the next question. @param {RaceRequest} request */
  #play(request) {
    const moment = this.#view?.moment ?? 0;
    send({
      type: "tryAgain",
      request: request.type === "hint" ? { type: "goOn", moment } : { type: "play", request, moment },
    });
  }
}

customElements.define("race-quiz", RaceQuiz);

/** @param {QuizView} view */
export function showQuiz(view) {
  let quiz = document.querySelector("race-quiz");
  if (!(quiz instanceof RaceQuiz) || quiz.isOver) {
    // The answer to a press may come after its dialog was closed.
    if (!view.isStart) return;
    const opened = new RaceQuiz();
    const dialog = openDialog("Try again", [opened]);
    dialog.classList.add("quiz");
    dialog.addEventListener("close", () => document.querySelector("race-quiz") || noteClosed());
    quiz = opened;
  }
  keepPlace(view);
  if (quiz instanceof RaceQuiz) quiz.show(view);
}
