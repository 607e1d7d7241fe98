// What stands beside the board: the players, the move list, the tally, and the final ranking.

/** @import { RaceView, RoomView } from "../messages" */

import { presenceBadge } from "../room/presence.js";
import { celebrate, openDialog } from "../shared/dialog.js";
import { art, button, element, fill, setVariables } from "../shared/dom.js";
import { send } from "../socket.js";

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
      element(
        "span",
        { class: "name" },
        name,
        element(
          "small",
          {},
          room && presenceBadge(room.seats[index]),
          [computer, withChances && `${Math.round((chance ?? 0) * 100)}%`].filter(Boolean).join(" · "),
        ),
      ),
      element("span", { class: "apples", role: "img", "aria-label": `${inGoal} in the goal` }, ...apples),
      scoreBadge(seriesScore),
    );
  });
}

/** @param {number | null} score in a series */
function scoreBadge(score) {
  const attributes = { class: "score", role: "img", "aria-label": `Series score ${score}` };
  return score !== null && element("span", attributes, String(score));
}

/** @param {RaceView} view */
export function againLabel({ hasSequel }) {
  return hasSequel ? "Next game" : "Rematch";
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

export function reviewButton() {
  return button("Review", () => send({ type: "review" }), { icon: "hint" });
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

/**
 * @param {RaceView} view
 * @param {RoomView} [room]
 */
export function showRanking(view, room) {
  const { ranking, players, prompt, series } = view;
  const rows = (ranking ?? []).map(([place, number]) =>
    element(
      "li",
      {},
      element("strong", {}, `${place}.`),
      art(`race/hedgehog-${number}`),
      element("span", { class: "name" }, players[number - 1].name),
      `${players[number - 1].inGoal} in the goal`,
      scoreBadge(players[number - 1].seriesScore),
    ),
  );
  const again = button(againLabel(view), () => send({ type: "race", request: { type: "rematch" } }), {
    icon: "restart",
    look: "primary",
  });
  const replay = button("Watch the replay", () => send({ type: "replay", id: null }));
  const dialog = openDialog(
    prompt,
    [
      element("div", { class: "hero" }, art("race/trophy")),
      series && element("p", { class: "series" }, series),
      element("ul", { class: "ranking" }, ...rows),
    ],
    [(room?.isHost ?? true) && again, reviewButton(), !room && replay],
  );
  celebrate(dialog);
}
