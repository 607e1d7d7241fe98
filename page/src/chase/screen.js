// The chase's screen: the board, the score, and why each animal moved.

/** @import { ChaseView, Showing } from "../messages" */

import { button, element, fill } from "../shared/dom.js";
import { Listening } from "../shared/keys.js";
import { changed } from "../shared/presses.js";
import { stat } from "../shared/stat.js";
import { TransportBar } from "../shared/transport-bar.js";
import { chaseChoosers, showPuzzles } from "./choosers.js";
import { ChaseField } from "./field.js";
import { drawOptions, PuzzleBar } from "./puzzle.js";
import { BotReport } from "./report.js";

export class ChaseScreen extends Listening {
  /** @type {ChaseView | undefined} */
  #view;
  /** @type {BotReport | undefined} */
  #report;
  #isSteered = false;
  #field = new ChaseField(
    { overlay: (context, { puzzle }) => puzzle && this.#isSteered && drawOptions(context, puzzle) },
    this.signal,
  );
  #transport = new TransportBar();
  #puzzleBar = new PuzzleBar();
  #stats = element("ul", { class: "stats panel" });

  /**
   * @param {ChaseView} view
   * @param {Showing} showing
   */
  #build(view, { isReplay, hasBot, timeline }) {
    const { canvas, caption, whySwitch, nextButton } = this.#field;
    this.#isSteered = timeline === null;
    canvas.addEventListener("click", (event) => {
      const spot = canvas.cellAt(event);
      if (this.#isSteered) this.#puzzleBar.pointAt(spot);
      else this.#field.pickAt(spot);
    });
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
        whySwitch,
        !this.#isSteered && nextButton,
      ),
      this.#stats,
      canvas,
      caption,
      this.#report.element,
      element("div", { class: "panel chase-controls" }, this.#isSteered ? this.#puzzleBar : this.#transport),
    );
  }

  /** @param {Showing} showing */
  show(showing) {
    const { view, timeline } = showing;
    if (view.screen !== "chase") return;
    if (!this.#view) this.#build(view, showing);
    this.#view = view;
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
    if (this.#isSteered) changed(this.#field.canvas, "answer");
    this.#field.show(view, timeline?.pace ?? Infinity);
  }
}

customElements.define("chase-screen", ChaseScreen);
