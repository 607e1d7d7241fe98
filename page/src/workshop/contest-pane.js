// The student's total on the contest's boards, beside the built-in squirrels'.

/** @import { ContestView, Entrant, Ranking } from "../messages" */

import { button, element, fill, setVariables, tool } from "../shared/dom.js";
import { faultCard } from "./fault.js";

const ADVICE =
  "Here any move is allowed. Some boards have a tree (Y), where a squirrel is safe and scores 100, or a fence (F), where no terrier sees it. Otherwise each round that a squirrel lasts is a point. Your grade may drop as you change the code, so Download also offers the code that earned 100.";

/** @param {Entrant} entrant */
const nameOf = ({ name }) => name ?? "yours";

export class ContestPane {
  outdated = element("p", { class: "outdated" }, "You have changed the code since.");
  #result = element("div", { class: "standings" });
  element = element("div", { class: "contest scrolls" });
  #acts;

  /**
   * @param {HTMLElement} start its button
   * @param {{ watch: (board: string) => void, goToLine: (line: number) => void }} acts
   */
  constructor(start, acts) {
    this.#acts = acts;
    const top = element("div", { class: "report-top" }, element("h2", {}, "Can you beat clever?"), start);
    fill(this.element, top, this.#result);
  }

  /** @param {ContestView | undefined} contest */
  show(contest) {
    const advice = element("p", {}, ADVICE);
    if (!contest) return fill(this.#result, advice);
    if (contest.type === "ranked") {
      return fill(this.#result, this.outdated, totals(contest), advice, this.#byBoard(contest));
    }
    const { board, stop } = contest;
    fill(
      this.#result,
      this.outdated,
      element("p", {}, `Your squirrel was stopped on ${board.title}.`),
      faultCard(stop.fault, this.#acts.goToLine, stop.place),
      button("Watch it", () => this.#acts.watch(board.board), { icon: "play" }),
      advice,
    );
  }

  /** @param {Ranking} ranking */
  #byBoard({ seed, boards, entrants }) {
    const rows = boards.map(({ title, board }, nth) => [
      title,
      ...entrants.map(({ scores }) => String(scores[nth])),
      tool(`Watch yours on ${title}`, "play", () => this.#acts.watch(board)),
    ]);
    return element(
      "details",
      {},
      element("summary", {}, "Each board"),
      table(["Board", ...entrants.map(nameOf), "Watch"], rows),
      element(
        "p",
        { class: "faint" },
        "They are the boards of ",
        element("code", {}, `hedgerow squirrels contest --seed ${seed}`),
        ".",
      ),
    );
  }
}

/** @param {Ranking} ranking */
function totals({ boards, entrants }) {
  const rows = entrants.map((entrant) => {
    const bar = element(
      "span",
      { class: `total ${entrant.name === null ? "own" : ""}` },
      String(entrant.score),
    );
    setVariables(bar, { share: entrant.score / entrants[0].score });
    return [`${entrant.place}. ${nameOf(entrant)}`, bar, String(entrant.eaten)];
  });
  const made = table(["Squirrel", `Total on ${boards.length} boards`, "Eaten"], rows);
  made.className = "totals";
  return made;
}

/**
 * @param {string[]} headings
 * @param {(string | HTMLElement)[][]} rows
 */
function table(headings, rows) {
  const lines = rows.map(([first, ...rest]) =>
    element("tr", {}, element("th", { scope: "row" }, first), ...rest.map((cell) => element("td", {}, cell))),
  );
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...lines));
}

/** @param {ContestView} contest */
export function tellContest(contest) {
  if (contest.type === "stopped") return `Your squirrel was stopped on ${contest.board.title}.`;
  return `The contest: ${contest.entrants.map((entrant) => `${nameOf(entrant)} ${entrant.score}`).join(", ")}.`;
}
