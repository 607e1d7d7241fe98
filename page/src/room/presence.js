// Who is in the room, and what can be done about a seat.

/** @import { RoomView, SeatView } from "../messages" */

import { send } from "../port.js";
import { closeDialogs, openDialog } from "../shared/dialog.js";
import { button, element, tool } from "../shared/dom.js";
import { command } from "./requests.js";

/** @param {SeatView} seat */
export function presenceBadge({ isHere, isYours }) {
  if (isHere === null) return null;
  return element(
    "span",
    { class: `presence ${isHere ? "here" : "away"}` },
    isYours ? "you" : isHere ? "here" : "away",
  );
}

/** @param {RoomView} room */
export function watchersLine({ watchers }) {
  return watchers > 0 && element("p", { class: "faint" }, `${watchers} watching`);
}

/**
 * What the host can do for those who have gone, and a player for a seat that the computer keeps warm.
 * @param {RoomView} room
 */
export function seatButtons({ seats, isHost }) {
  return seats.map(({ name, isHere, isYours, computer }) => {
    if (isYours && computer)
      return button("Take my seat back", () => command({ type: "return" }), { look: "primary" });
    const isAbsent = isHere === false && computer === null;
    return (
      isHost &&
      isAbsent &&
      button(`Let the computer play for ${name}`, () => command({ type: "unseat", name }))
    );
  });
}

/** The way back to the race that was finished last. */
export function lastRaceButtons() {
  return element(
    "div",
    { class: "toolbar", role: "group", "aria-label": "The last race" },
    button("Review the last race", () => send({ type: "review" }), { icon: "hint" }),
    tool("Download the last race's record", "download", () =>
      send({ type: "room", request: { type: "lastRecord" } }),
    ),
  );
}

export function closeRoomButton() {
  const confirm = () =>
    openDialog(
      "Close this room?",
      [element("p", {}, "It ends for everyone, and its link stops working.")],
      [
        button("Keep it", closeDialogs, { look: "primary" }),
        button("Close the room", () => command({ type: "close" })),
      ],
    );
  return button("Close the room", confirm);
}
