// The workshop: code on one side, and on the other what comes of running, grading or entering it.

/** @import { FailureView, Fault, Job, Timeline, WorkshopView } from "../messages" */

import { announce, button, element, fill } from "../shared/dom.js";
import { play } from "../shared/sound.js";
import { browserMemory } from "../shared/storage.js";
import { BoardPane } from "./board-pane.js";
import { HANDOUT } from "./bundle.js";
import { CodePane } from "./code-pane.js";
import { ContestPane, tellContest } from "./contest-pane.js";
import { tellFault } from "./fault.js";
import { GradePane } from "./grade-pane.js";
import { FULL_MARKS, recall, remember } from "./memory.js";
import { Python } from "./python.js";
import { Status } from "./status.js";
import { Tabs } from "./tabs.js";

const DOING = { run: "Running", grade: "Grading", contest: "Playing the contest" };

export class Workshop {
  #status = new Status({ stop: () => this.#python.stopJob(), retry: () => this.#python.start() });
  /** @type {Python} */
  #python = new Python((state) => this.#status.showPython(state));
  #isBusy = false;
  #starters = {
    run: button("Run", () => this.#run(), { icon: "play", look: "primary" }),
    grade: button("Grade", () => this.#grade(), { icon: "tick" }),
    contest: button("Play the contest", () => this.#contest(), { icon: "play", look: "primary" }),
  };
  #tabs = new Tabs();
  #code;
  #board;
  #gradePane;
  #contestPane;
  /** The code that the grade and the contest's result came from. */
  #sources = { grade: recall("grade")?.code, contest: recall("contest")?.code };

  /**
   * @param {HTMLElement} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    /** @param {number} line */
    const goToLine = (line) => this.#code.editor.goTo(line);
    this.#code = new CodePane(
      {
        run: () => this.#run(),
        grade: () => this.#grade(),
        edited: () => this.#markOutdated(),
        replaced: () => this.#forgetResults(),
      },
      signal,
    );
    this.#board = new BoardPane(goToLine, signal);
    this.#gradePane = new GradePane({
      watch: (failure) => this.#run(failure.board, failure),
      goToLine,
      download: () => this.#code.download(),
      contest: () => {
        this.#tabs.show("Contest");
        if (this.#sources.contest !== this.#code.editor.text) this.#contest();
      },
    });
    this.#contestPane = new ContestPane(this.#starters.contest, {
      watch: (board) => this.#run(board),
      goToLine,
    });

    this.#tabs.add("Board", this.#board.element);
    this.#tabs.add("Rules", handout());
    this.#tabs.add("Grade", this.#gradePane.element);
    if (browserMemory.get(FULL_MARKS) !== null) this.#tabs.add("Contest", this.#contestPane.element);
    const toolbar = element(
      "div",
      { class: "code-tools" },
      this.#starters.run,
      this.#starters.grade,
      this.#status.element,
      this.#code.editingTools(),
    );
    fill(
      screen,
      element("section", { class: "code", "aria-label": "Your code" }, toolbar, ...this.#code.parts()),
      this.#tabs.element,
    );

    this.#code.restorePlace();
    this.#gradePane.show(recall("grade")?.view);
    this.#contestPane.show(recall("contest")?.view);
    this.#markOutdated();
    const marked = recall("fault");
    if (marked) this.#markFault(marked.fault, marked.code);
    signal.addEventListener("abort", () => this.#python.close());
    this.#python.start();
  }

  /**
   * @param {WorkshopView} view
   * @param {Timeline} timeline
   */
  show(view, timeline) {
    const before = this.#board.kept;
    this.#board.show(view, timeline);
    if (before && before !== this.#board.kept) this.#tabs.show("Board");
    if (view.openedCode) this.#code.open(view.openedCode);
  }

  /**
   * @param {string | undefined} board
   * @param {FailureView} [watched]
   */
  async #run(board = this.#board.kept?.run, watched = undefined) {
    if (board === undefined) return;
    const { code, finished } = await this.#do({ type: "run", board });
    if (!finished || !("run" in finished)) return;
    const { run, stop } = finished.run;
    this.#board.play({ run, code, stop, watched });
    this.#present("Board", code, stop?.fault, stop ? `${stop.place}:` : "Your squirrel has run.");
  }

  async #grade() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { code, finished } = await this.#do({ type: "grade", seed });
    if (!finished || !("grade" in finished)) return;
    const view = finished.grade;
    remember("grade", { view, code });
    this.#sources.grade = code;
    this.#gradePane.show(view);
    if (view.score === view.most) {
      browserMemory.set(FULL_MARKS, code);
      this.#tabs.add("Contest", this.#contestPane.element);
      play("good");
    }
    const failed = view.tests.find(({ failure }) => failure);
    const cause = failed?.failure?.cause;
    const news = `${view.score} of ${view.most} points. ${failed ? `The first failed test: ${failed.title}.` : ""}`;
    this.#present(
      "Grade",
      code,
      view.notStarted ?? (cause?.type === "fault" ? cause.fault : undefined),
      news,
    );
    this.#gradePane.revealFailure();
  }

  async #contest() {
    const { code, finished } = await this.#do({ type: "contest" });
    if (!finished || !("contest" in finished)) return;
    const view = finished.contest;
    remember("contest", { view, code });
    this.#sources.contest = code;
    this.#contestPane.show(view);
    this.#present("Contest", code, view.type === "stopped" ? view.stop.fault : undefined, tellContest(view));
  }

  /**
   * One job at a time, with the code as it is at the press.
   * @param {Job} job
   */
  async #do(job) {
    const code = this.#code.editor.text;
    if (this.#isBusy) return { code };
    if (this.#status.isUnable) this.#python.start();
    this.#setBusy(DOING[job.type]);
    const finished = await this.#python.do(code, job);
    this.#setBusy(undefined);
    return { code, finished };
  }

  /** @param {string | undefined} doing */
  #setBusy(doing) {
    const hadFocus = this.#status.element.contains(document.activeElement);
    this.#isBusy = doing !== undefined;
    this.#status.showJob(doing);
    for (const starter of Object.values(this.#starters)) starter.ariaDisabled = String(this.#isBusy);
    if (hadFocus) this.#starters.run.focus();
  }

  /**
   * @param {string} tab
   * @param {string} code
   * @param {Fault | undefined} fault
   * @param {string} news
   */
  #present(tab, code, fault, news) {
    this.#tabs.show(tab);
    this.#markOutdated();
    remember("fault", fault ? { fault, code } : null);
    this.#markFault(fault, code);
    // The same news again must be read out again.
    announce("");
    setTimeout(() => announce(`${news} ${fault ? tellFault(fault) : ""}`), 100);
  }

  /**
   * @param {Fault | undefined} fault
   * @param {string} code
   */
  #markFault(fault, code) {
    const { editor } = this.#code;
    if (fault?.line && code === editor.text) editor.markFault(fault.line, fault.problem);
    else editor.clearFault();
  }

  #markOutdated() {
    const { text } = this.#code.editor;
    this.#board.outdated.hidden = this.#board.kept?.code === text;
    this.#gradePane.outdated.hidden = this.#sources.grade === text;
    this.#contestPane.outdated.hidden = this.#sources.contest === text;
  }

  /** Their Watch buttons would run code that has only just been opened. */
  #forgetResults() {
    if (this.#isBusy) this.#python.stopJob();
    this.#sources = { grade: undefined, contest: undefined };
    remember("grade", null);
    remember("contest", null);
    this.#gradePane.show(undefined);
    this.#contestPane.show(undefined);
  }
}

/** The site's build has made it from docs/students.md. */
function handout() {
  const { body } = new DOMParser().parseFromString(HANDOUT, "text/html");
  return element("div", { class: "handout scrolls" }, ...body.children);
}
