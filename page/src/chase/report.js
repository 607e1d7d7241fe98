// What an outside bot answered and printed in the shown round.

/** @import { ChaseView } from "../messages" */

import { send } from "../port.js";
import { button, element, fill } from "../shared/dom.js";
import { stopAt } from "../shared/transport-bar.js";

/** More squirrels than this are read one at a time, by picking them. */
const MOST_LINES = 6;

/** Starts the chase again, and the bot's program with it. */
const runAgain = () => send({ type: "changeBot", bot: "outside" });

/**
 * What each squirrel answered, and what was printed.
 * @param {ChaseView} view
 * @param {string} ifSilent
 */
export function roundReport({ report, squirrels }, ifSilent) {
  const intents = squirrels.flatMap(({ intent }) => intent ?? []);
  const wrongFirst = [...intents].sort((one, other) => Number(other.isWrong) - Number(one.isWrong));
  const lines = wrongFirst
    .slice(0, MOST_LINES)
    .map(({ why, isWrong }) => element("li", { class: isWrong && "wrong" }, why));
  return [
    lines.length > 0 && element("ul", {}, ...lines),
    report?.printed ? element("pre", {}, report.printed) : element("p", { class: "faint" }, ifSilent),
  ];
}

export class BotReport {
  element = element("section", { class: "bot-report panel", "aria-label": "Your bot" });
  #heading = element("h2");
  #faults = button("", () => this.#toFirstFault());
  #body = element("div", { class: "scrolls", tabindex: 0 });
  #toFirstFault = () => {};

  /** @param {boolean} canRun whether the command line gave a bot */
  constructor(canRun) {
    const again = canRun && button("Run again", runAgain, { icon: "restart", look: "primary" });
    fill(
      this.element,
      element("div", { class: "report-top" }, this.#heading, again),
      this.#faults,
      this.#body,
    );
  }

  /** @param {ChaseView} view */
  show(view) {
    const { report, round } = view;
    this.element.hidden = report === null;
    if (!report) return;
    const { printed, hasFault, faults, firstFaultsRound } = report;
    this.#heading.textContent = round === 0 ? "Your bot" : `Your bot, round ${round}`;
    this.#faults.hidden = firstFaultsRound === null;
    this.#faults.textContent = `${faults} ${faults === 1 ? "fault" : "faults"} in this game, from round ${firstFaultsRound}`;
    this.#toFirstFault = () => stopAt(firstFaultsRound ?? 0);

    const hint =
      round === 0 ? "Each run starts your program afresh, as it is saved now." : "It printed nothing.";
    fill(this.#body, ...roundReport(view, hint));
    // A program that has crashed says why in its last lines.
    this.#body.scrollTop = hasFault && printed ? this.#body.scrollHeight : 0;
  }
}
