// What stands beside the board: the players, the move list and the tally.

/** @import { RaceView, RoomView } from "../messages" */

import { presenceBadge } from "../room/presence.js";
import { art, element, fill, setVariables } from "../shared/dom.js";

/**
 * @param {RaceView} view
 * @param {boolean} withChances
 * @param {RoomView} [room]
 */
export function playerCards({ players, mover, phase, neededToWin }, withChances, room) {
  return players.map(({ name, inGoal, computer, chance, seriesScore }, index) => {
    const apples = Array.from({ length: neededToWin }, (_, nth) => {
      const apple = art("garden/apple");
      apple.classList.toggle("missing", nth >= inGoal);
      return apple;
    });
    return element(
      "li",
      { "aria-current": index + 1 === mover && phase !== "over" && "true" },
      art(`race/hedgehog-${index + 1}`),
      element("span", { class: "name" }, name),
      element(
        "small",
        { class: "about" },
        room && presenceBadge(room.seats[index]),
        [computer, withChances && `${Math.round((chance ?? 0) * 100)}%`].filter(Boolean).join(" · "),
      ),
      element("span", { class: "apples", role: "img", "aria-label": `${inGoal} in the goal` }, ...apples),
      scoreBadge(seriesScore),
    );
  });
}

/** @param {number | null} score in a series */
export function scoreBadge(score) {
  const attributes = { class: "score", role: "img", "aria-label": `Series score ${score}` };
  return score !== null && element("span", attributes, String(score));
}

/**
 * @param {HTMLElement} bar
 * @param {RaceView} view
 */
export function updateChances(bar, { players }) {
  for (const [index, { chance }] of players.entries()) {
    const part = bar.children[index] ?? bar.appendChild(element("span", { class: `player-${index + 1}` }));
    if (part instanceof HTMLElement) setVariables(part, { share: chance ?? 0 });
  }
}

/**
 * Puts the newest turn first, and redraws only the turns that have changed.
 * @param {HTMLOListElement} list
 * @param {RaceView} view
 */
export function updateMoveList(list, { turns }) {
  const oldestFirst = [...list.children].reverse();
  const changed = turns.findIndex(({ text }, nth) => oldestFirst[nth]?.textContent !== text);
  const kept = changed < 0 ? turns.length : changed;
  for (const item of oldestFirst.slice(kept)) item.remove();
  for (const { player, text } of turns.slice(kept)) {
    list.prepend(element("li", {}, art(`race/hedgehog-${player}`), text));
  }
}

/**
 * @param {HTMLElement} chart
 * @param {RaceView} view
 */
export function updateTally(chart, { tally }) {
  const bars = tally.map((count, index) => {
    const bar = element("span", { class: "bar" });
    setVariables(bar, { share: count / Math.max(1, ...tally) });
    return element("li", {}, String(count), bar, art(`race/die-${index + 1}`, `rolls of ${index + 1}`));
  });
  fill(chart, ...bars);
}
