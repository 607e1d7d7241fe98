// The end of a race: its ranking, and what can be done next.

/** @import { RaceView, RoomView } from "../messages" */

import { send } from "../port.js";
import { celebrate, openDialog } from "../shared/dialog.js";
import { art, button, element, find } from "../shared/dom.js";
import { shareButton } from "../shared/links.js";
import { scoreBadge } from "./panels.js";
import { startQuiz } from "./quiz-place.js";

/** @param {RaceView} view */
export function againLabel({ hasSequel }) {
  return hasSequel ? "Next game" : "Rematch";
}

/**
 * Why somebody in a room cannot start the next race, if they cannot.
 * @param {RaceView} view
 * @param {RoomView} [room]
 */
export function waitingForHost({ hasSequel }, room) {
  if (!room || room.isHost) return undefined;
  const host = room.seats.find(({ isHost }) => isHost)?.name;
  return `${host ? `${host}, the host,` : "The host"} starts ${hasSequel ? "the next game" : "a rematch"}.`;
}

export function reviewButton() {
  return button("Review", () => send({ type: "review" }), { icon: "hint" });
}

export function tryAgainButton() {
  return button("Try again at mistakes", startQuiz, { icon: "undo" });
}

export function replayButton() {
  return button("Watch the replay", () => send({ type: "replay", id: null }));
}

/**
 * @param {RaceView} view
 * @param {RoomView | undefined} room
 * @param {() => void} rematch
 */
export function showRanking(view, room, rematch) {
  const { ranking, players, prompt, series, winningRule } = view;
  const rows = (ranking ?? []).map(([place, number]) =>
    element(
      "li",
      {},
      element("strong", {}, `${place}.`),
      art(`race/hedgehog-${number}`),
      element(
        "span",
        { class: "name" },
        players[number - 1].name,
        element("small", {}, `${players[number - 1].inGoal} in the goal`),
      ),
      scoreBadge(players[number - 1].seriesScore),
    ),
  );
  const waiting = waitingForHost(view, room);
  const again = button(againLabel(view), rematch, {
    icon: "restart",
    look: "primary",
  });
  const dialog = openDialog(
    prompt,
    [
      element("div", { class: "hero" }, art("race/trophy")),
      series && element("p", { class: "series" }, series),
      winningRule && element("p", { class: "centred" }, winningRule),
      element("ul", { class: "ranking" }, ...rows),
      waiting && element("p", { class: "centred" }, waiting),
    ],
    [!waiting && again, reviewButton(), tryAgainButton(), !room && replayButton(), shareButton(null)],
  );
  // Enter hurries the race on, so here it must find no button.
  find("#dialog-title", HTMLElement).focus();
  celebrate(dialog);
  return dialog;
}
