// The grade: each test, and for a failed one its board and what went wrong.

/** @import { FailureView, GradeView, TestView } from "../messages" */

import { art, button, element, fill } from "../shared/dom.js";
import { faultCard, prints } from "./fault.js";
import { figure } from "./figure.js";

/**
 * @typedef {object} GradeActs
 * @property {(failure: FailureView) => void} watch
 * @property {(line: number) => void} goToLine
 * @property {() => void} download
 * @property {() => void} contest
 */

export class GradePane {
  element = element("div", { class: "grade scrolls" });
  /** It shows once the code is no longer what was graded. */
  outdated = element("p", { class: "outdated" }, "You have changed the code since. Press Grade again.");
  #acts;

  /** @param {GradeActs} acts */
  constructor(acts) {
    this.#acts = acts;
  }

  /** @param {GradeView | undefined} grade */
  show(grade) {
    this.element.scrollTop = 0;
    if (!grade) {
      const invitation =
        "Press Grade for your points out of 100. It runs the same tests as your teacher will, and you may press it as often as you like.";
      return fill(
        this.element,
        element("div", { class: "verdict" }, art("chase/acorn"), element("p", {}, invitation)),
      );
    }
    const { score, most, seed, notStarted, tests } = grade;
    const firstFailed = tests.find(({ failure }) => failure);
    fill(
      this.element,
      element(
        "div",
        { class: "verdict" },
        art(score === most ? "chase/squirrel-safe" : "chase/acorn"),
        element("div", {}, element("h2", {}, `${score} of ${most} points`), this.outdated),
      ),
      score === most && this.#fullMarks(),
      notStarted &&
        faultCard(notStarted, this.#acts.goToLine, "No test could run, as Python stopped in your file"),
      element("ul", { class: "tests" }, ...tests.map((test) => this.#test(test, test === firstFailed))),
      element(
        "p",
        { class: "faint" },
        "Some boards are new each time. This grade again: ",
        element("code", {}, `hedgerow squirrels grade squirrel.py --lang python --seed ${seed}`),
      ),
    );
  }

  /** Where it has little room, the first failure matters more than what has passed. */
  revealFailure() {
    const [failure, score] = ["details[open]", ".verdict"].map((part) => this.element.querySelector(part));
    if (!failure || !score) return;
    const { top, bottom } = failure.getBoundingClientRect();
    const hidden = bottom - this.element.getBoundingClientRect().bottom;
    this.element.scrollBy(0, Math.min(hidden, top - score.getBoundingClientRect().bottom));
  }

  #fullMarks() {
    return element(
      "div",
      { class: "full-marks" },
      element(
        "p",
        {},
        "Every test passes. Download squirrel.py and hand it in. Then see how far a squirrel gets that breaks the rules.",
      ),
      button("Download to hand in", this.#acts.download, { icon: "download", look: "primary" }),
      button("On to the contest", this.#acts.contest),
    );
  }

  /**
   * @param {TestView} test
   * @param {boolean} open
   */
  #test({ name, title, score, most, wasRetried, failure }, open) {
    const heading = [
      element("strong", { class: "verdict-mark" }, failure ? "Failed" : "Passed"),
      " ",
      element("span", {}, element("small", { class: "faint" }, `${name} `), title),
      " ",
      element("strong", {}, `${score} of ${most}`),
    ];
    if (!failure) {
      const note = "It passed on a second try, with a faulty function left out.";
      return element(
        "li",
        { class: "passed" },
        element("div", { class: "test" }, ...heading),
        wasRetried && element("p", { class: "faint" }, note),
      );
    }
    const summary = element("summary", { class: "test" }, ...heading);
    return element("li", { class: "failed" }, element("details", { open }, summary, this.#failure(failure)));
  }

  /** @param {FailureView} failure */
  #failure(failure) {
    const { place, scene, cause } = failure;
    const words =
      cause.type === "fault"
        ? [faultCard(cause.fault, this.#acts.goToLine, place)]
        : wrongAnswer(cause, place);
    const watch = button("Watch it", () => this.#acts.watch(failure), { icon: "play" });
    return element(
      "div",
      { class: "failure" },
      element("div", {}, figure(scene), watch),
      element("div", {}, ...words),
    );
  }
}

/**
 * @param {Extract<FailureView["cause"], { type: "wrong" }>} cause
 * @param {string} place
 */
function wrongAnswer({ went, expected, got, rule, hint, printed }, place) {
  return [
    element("p", {}, `${place}. ${went ?? ""}`),
    element("p", { class: "expected" }, element("strong", {}, "Expected: "), expected),
    element("p", { class: "chosen" }, element("strong", {}, "Got: "), got),
    hint && element("p", { class: "hint" }, element("strong", {}, "Hint: "), hint),
    element("p", { class: "rule faint" }, rule),
    ...prints(printed),
  ];
}
