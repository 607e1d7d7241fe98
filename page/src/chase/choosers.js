// Choosing a board and a squirrel, or a puzzle.

/** @import { ChaseView, PuzzleListing, PuzzleView } from "../messages" */

import { send } from "../port.js";
import { chooser } from "../shared/chooser.js";
import { openDialog } from "../shared/dialog.js";
import { art, button, element } from "../shared/dom.js";
import { openFileButton } from "../shared/files.js";
import { askWhoPlays } from "../shared/players.js";

/** @type {Record<PuzzleListing["mark"], string>} */
const MARKS = { unsolved: "chase/acorn", solved: "chase/acorn", inPar: "icons/star" };

/**
 * @param {ChaseView} view
 * @param {boolean} hasBot
 */
export function chaseChoosers({ boards, bots, title, bot }, hasBot) {
  /** @type {[string, string][]} */
  const squirrels = bots.map((name) => [name, name]);
  if (hasBot) squirrels.unshift(["outside", "your bot"]);
  const open = openFileButton("Open a board", "board");
  open.classList.add("open-board");
  return [
    chooser("Board", boards, title, (board) => send({ type: "newChase", board })),
    chooser("Squirrel", squirrels, bot === "outside" ? "your bot" : bot, (bot) =>
      send({ type: "changeBot", bot }),
    ),
    open,
  ];
}

/** @param {number} number */
export const openPuzzle = (number) => send({ type: "newPuzzle", number });

/** @param {PuzzleView} puzzle */
export function showPuzzles({ all, number: open, players, tally }) {
  const tiles = all.map(({ number, title, mark, result }) => {
    const words = element(
      "span",
      {},
      element("strong", {}, `${number}. ${title}`),
      " ",
      element("small", {}, result ?? "unsolved"),
    );
    const tile = element(
      "button",
      { type: "button", class: mark, "aria-current": number === open && "true" },
      art(MARKS[mark]),
      words,
    );
    tile.addEventListener("click", () => openPuzzle(number));
    return element("li", {}, tile);
  });
  openDialog("Puzzles", [
    element(
      "div",
      { class: "whose" },
      element("p", {}, element("strong", {}, players.present), `: ${tally}`),
      button("Change player", () => askWhoPlays(players)),
    ),
    element("ol", { class: "puzzles" }, ...tiles),
  ]);
}
