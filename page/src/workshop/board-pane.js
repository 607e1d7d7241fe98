// The board with the squirrel's latest run, and beside each round what it answered and printed.

/** @import { ChaseView, Timeline, WorkshopView } from "../messages" */
/** @import { Results } from "./memory.js" */

import { ChaseField } from "../chase/field.js";
import { roundReport } from "../chase/report.js";
import { uploadText } from "../port.js";
import { announce, button, element, fill } from "../shared/dom.js";
import { stopAt, TransportBar } from "../shared/transport-bar.js";
import { BoardChooser } from "./board-chooser.js";
import { faultCard } from "./fault.js";
import { recall, remember } from "./memory.js";

/** Long enough to take in the board. */
const BEFORE_THE_MOVE_MS = 800;
const FIRST_STEPS =
  "The terriers chase, and you program the squirrel. Read the Rules, fill in the three functions, and press Run. What you print shows here, round by round.";

export class BoardPane {
  element = element("div", { class: "board-pane" });
  outdated = element("p", { class: "outdated" }, "You have changed the code since this run.");
  #transport = new TransportBar();
  #report = element("section", { class: "bot-report scrolls", tabindex: 0, "aria-label": "This round" });
  #kept = recall("board");
  /** What the report shows, so that it keeps its scroll and focus while that stays the same. */
  #reported = "";
  #hasShown = false;
  #move = 0;
  #field;
  #chooser;
  #goToLine;

  /**
   * @param {(line: number) => void} goToLine
   * @param {AbortSignal} signal
   */
  constructor(goToLine, signal) {
    this.#goToLine = goToLine;
    this.#chooser = new BoardChooser(signal);
    this.#field = new ChaseField({ isNumbered: true }, signal);
    const { canvas, caption, whySwitch, nextButton } = this.#field;
    canvas.addEventListener("click", (event) => this.#field.pickAt(canvas.cellAt(event)));
    const toolbar = element("div", { class: "toolbar" }, ...this.#chooser.parts, whySwitch, nextButton);
    fill(
      this.element,
      toolbar,
      element("div", { class: "played" }, canvas, caption, this.#transport),
      this.#report,
    );
  }

  /** The board, with the run on it if there is one. */
  get kept() {
    return this.#kept;
  }

  /**
   * A failed test's run makes the one move, one that was stopped is shown there, and any other plays.
   * @param {Results["board"]} board
   */
  play(board) {
    const { stop, watched } = board;
    this.#keep(board);
    this.#field.pick(stop?.squirrel ?? -1);
    const at = stop && !watched ? Number.MAX_SAFE_INTEGER : (watched?.round ?? 1) - 1;
    if (watched)
      this.#move = setTimeout(() => this.element.isConnected && stopAt(watched.round), BEFORE_THE_MOVE_MS);
    uploadText("run", board.run, { run: { at, isPlaying: !stop && !watched } });
  }

  /**
   * @param {WorkshopView} view
   * @param {Timeline} timeline
   */
  show({ chase, newBoard }, timeline) {
    const earlier = this.#hasShown ? null : this.#kept;
    this.#hasShown = true;
    // The session begins with the first board, and knows nothing of what was here before a reload.
    if (earlier) return uploadText("run", earlier.run, { run: { at: 0, isPlaying: false } });
    if (newBoard !== null) {
      this.#keep({ run: newBoard });
      this.#field.pick(-1);
    }
    this.#chooser.show(chase);
    this.#field.show(chase, timeline.pace);
    this.#transport.show(timeline);
    this.#transport.hidden = timeline.last === 0;
    this.#showReport(chase, timeline);
  }

  /** @param {Results["board"]} board */
  #keep(board) {
    clearTimeout(this.#move);
    [this.#kept, this.#reported] = [board, ""];
    remember("board", board);
  }

  /**
   * @param {ChaseView} chase
   * @param {Timeline} timeline
   */
  #showReport(chase, { at, last, isPlaying }) {
    const reported = JSON.stringify([chase, last]);
    if (reported === this.#reported) return;
    const isStep = this.#reported !== "" && !isPlaying && !chase.news && at > 0;
    this.#reported = reported;
    const { code, stop, watched } = this.#kept ?? {};
    if (code === undefined) return fill(this.#report, element("p", {}, FIRST_STEPS));

    const round = at > 0 ? roundReport(chase, "It printed nothing.") : [];
    const expected =
      watched?.round === at &&
      watched.cause.type === "wrong" &&
      `${watched.place}, the grader expected ${watched.cause.expected}.`;
    fill(
      this.#report,
      this.outdated,
      stop && at === last && faultCard(stop.fault, this.#goToLine, stop.place),
      stop && at < last && button(`It was stopped in round ${last + 1}`, () => stopAt(last)),
      (at > 0 || last > 0) &&
        element("h2", {}, at > 0 ? `Round ${at} of ${last}, score ${chase.score}` : "Before round 1"),
      expected && element("p", { class: "expected" }, expected),
      ...round,
    );
    this.#report.scrollTop = 0;
    if (isStep) announce(`Round ${at}. ${round.map((part) => (part ? part.textContent : "")).join(" ")}`);
  }
}
