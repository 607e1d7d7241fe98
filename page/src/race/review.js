// The review after a race: a chart of the chances, luck against skill, and the costliest mistakes.

/** @import { DrawnTurnView, MistakeView, ReviewView } from "../messages" */

import { openDialog } from "../shared/dialog.js";
import { art, button, element, fill, shape } from "../shared/dom.js";
import { RaceBoard } from "./board.js";
import { startQuiz } from "./quiz-place.js";

const CHART = { width: 600, height: 150 };

/** @param {ReviewView} review */
export function showReview(review) {
  const { players, mistakes } = review;
  const marker = shape("line", { y2: CHART.height, class: "marker" });
  const [played, better] = [drawnTurn("played"), drawnTurn("better")];
  const caption = element("p", { role: "status" }, "No mistake worth a mention. Well played!");

  const tabs = mistakes.map((mistake) =>
    button(`Turn ${mistake.turn}`, () => {
      pick(mistake);
      caption.scrollIntoView();
    }),
  );
  /** @param {MistakeView} picked */
  const pick = (picked) => {
    for (const [nth, tab] of tabs.entries()) tab.ariaPressed = String(mistakes[nth] === picked);
    for (const end of ["x1", "x2"]) marker.setAttribute(end, String(across(picked.turn, review)));
    caption.textContent = picked.why.join(" ");
    played.show(`${picked.name} played`, picked.played);
    better.show("Better was", picked.better);
  };

  const tryAgain = button("Try again", startQuiz, { icon: "undo", look: "primary" });
  const rows = players.map(({ name, luck, mistakes }, index) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, art(`race/hedgehog-${index + 1}`), name),
      element("td", {}, luck),
      element("td", {}, mistakes),
    ),
  );
  const headings = ["Player", "Luck", "Mistakes"].map((text) => element("th", { scope: "col" }, text));
  const dialog = openDialog("How it went", [
    element("section", {}, element("h3", {}, "Chances of winning"), chart(review, marker)),
    element(
      "section",
      {},
      element(
        "table",
        {},
        element("thead", {}, element("tr", {}, ...headings)),
        element("tbody", {}, ...rows),
      ),
      element(
        "p",
        { class: "faint" },
        "In points of winning chance: what all the rolls gave or took, and what the player's own choices threw away.",
      ),
    ),
    element(
      "section",
      { class: "mistakes" },
      element(
        "div",
        { class: "toolbar" },
        element("h3", {}, "The costliest mistakes"),
        ...tabs,
        mistakes.length > 0 && tryAgain,
      ),
      caption,
      mistakes.length > 0 && element("div", { class: "both-turns" }, played.figure, better.figure),
    ),
  ]);
  dialog.classList.add("review");
  if (mistakes.length > 0) pick(mistakes[0]);
}

/** @param {"played" | "better"} kind */
function drawnTurn(kind) {
  const [caption, board] = [element("figcaption", { "aria-live": "polite" }), new RaceBoard()];
  board.inert = true;
  return {
    figure: element("figure", { class: kind }, caption, board),
    /** @type {(lead: string, turn: DrawnTurnView) => void} */
    show(lead, turn) {
      fill(caption, element("strong", {}, `${lead}: `), `${turn.text}.`);
      board.show(turn.board);
    },
  };
}

/**
 * @param {number} turn
 * @param {ReviewView} review
 */
function across(turn, { players }) {
  return (turn / Math.max(1, players[0].chances.length - 1)) * CHART.width;
}

/**
 * A band for each player, as tall as their chance.
 * @param {ReviewView} review
 * @param {SVGElement} marker
 */
function chart(review, marker) {
  const picture = shape("svg", {
    viewBox: `0 0 ${CHART.width} ${CHART.height}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": "Each player's chance from the first turn to the last, player 1 at the top",
  });
  const above = review.players[0].chances.map(() => 0);
  for (const [index, { chances }] of review.players.entries()) {
    const edge = above.map((share, turn) => `${across(turn, review)},${share * CHART.height}`);
    const points = `${edge.join(" ")} ${CHART.width},${CHART.height} 0,${CHART.height}`;
    picture.append(shape("polygon", { points, class: `player-${index + 1}` }));
    for (const [turn, chance] of chances.entries()) above[turn] += chance;
  }
  picture.append(marker);
  return picture;
}
