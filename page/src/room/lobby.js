// A room before its race: the invitation, the seats, and the host's settings.

/** @import { LobbyView, RoomView, SeatView, Settings } from "../messages" */

import { ruleList } from "../race/rules.js";
import { announce, art, button, element, fill, tool } from "../shared/dom.js";
import { changed } from "../shared/presses.js";
import { play } from "../shared/sound.js";
import { invitation } from "./invitation.js";
import { closeRoomButton, lastRaceButtons, presenceBadge, watchersLine } from "./presence.js";
import { command, nameField } from "./requests.js";

/** Its controls are built once, so that somebody's arrival takes neither the focus nor typed text. */
export class RoomLobby extends HTMLElement {
  #seats = element("ol", { class: "seats", "aria-label": "Seats" });
  #joining = element("div", { class: "joining" });
  #status = element("div", { class: "centred" });
  #count = element("select");
  #level = element("select");
  #hints = element("input", { type: "checkbox" });
  #stand = button("Only watch", () => command({ type: "stand" }));
  #buttons = element("div", { class: "toolbar" });
  #people = 0;

  /**
   * @param {RoomView} room
   * @param {LobbyView} lobby
   */
  constructor(room, lobby) {
    super();
    const sit = () => command({ type: "sit", name: name.value });
    const name = nameField(lobby.longestName, sit);
    fill(this.#joining, name, button("Take a seat", sit, { look: "primary" }));
    fill(this.#level, ...lobby.levels.map((level) => element("option", {}, level)));
    const settings = element(
      "div",
      { class: "toolbar" },
      element("label", {}, "Players", this.#count),
      element("label", {}, "Computer", this.#level),
      element("label", { class: "switch" }, this.#hints, "Allow hints"),
    );
    settings.addEventListener("change", () => command({ type: "arrange", settings: this.#settings() }));
    const start = button("Start the race", () => command({ type: "start" }), {
      icon: "play",
      look: "primary",
    });
    fill(this.#buttons, room.isHost && start, this.#stand, room.mayClose && closeRoomButton());
    const seating = element(
      "section",
      { class: "panel seating", "aria-label": "Who is racing?" },
      element("h2", {}, "Who is racing?"),
      this.#joining,
      this.#seats,
      ruleList(lobby.rules),
      room.isHost && settings,
      this.#status,
      this.#buttons,
      room.hasLastRace && lastRaceButtons(),
    );
    const parts = [invitation(room.link, lobby.qr), seating];
    this.append(...(room.isHost ? parts : parts.reverse()));
  }

  /**
   * @param {RoomView} room
   * @param {LobbyView} lobby
   */
  show(room, { seatCounts, hasFreeSeat }) {
    const [{ seats, settings, isHost }, top] = [room, this.#buttons.offsetTop];
    const isSeated = seats.some(({ isYours }) => isYours);
    fill(this.#seats, ...seats.map((seat, index) => seatRow(seat, index, isHost)));
    this.#joining.hidden = isSeated || !hasFreeSeat;
    this.#stand.hidden = !isSeated;
    const waiting =
      isSeated || hasFreeSeat ? "The host will start the race." : "The seats are taken, but you can watch.";
    fill(this.#status, !isHost && element("p", {}, waiting), watchersLine(room));
    if (this.#count.length !== seatCounts.length)
      fill(this.#count, ...seatCounts.map((count) => element("option", {}, String(count))));
    this.#count.value = String(settings.seats);
    this.#level.value = settings.computer;
    this.#hints.checked = settings.allowsHints;

    const people = seats.filter(({ isHere }) => isHere !== null);
    if (this.#people > 0 && people.length > this.#people) {
      play("pick");
      announce(`${people.at(-1)?.name} has taken a seat.`);
    }
    this.#people = people.length;
    // The buttons lie under the seats, and move with them.
    if (this.#buttons.offsetTop !== top) changed(this.#buttons, "surprise");
  }

  /** @returns {Settings} */
  #settings() {
    return {
      seats: Number(this.#count.value),
      computer: this.#level.value,
      allowsHints: this.#hints.checked,
    };
  }
}

/**
 * @param {SeatView} seat
 * @param {number} index
 * @param {boolean} mayUnseat
 */
function seatRow(seat, index, mayUnseat) {
  const { name, computer, isHost, isHere } = seat;
  const note = computer ? `${computer}, unless a friend sits here` : isHost && "host";
  return element(
    "li",
    { class: computer ? "vacant" : "taken" },
    art(`race/hedgehog-${index + 1}`),
    element("span", { class: "name" }, name, note && element("small", {}, note)),
    presenceBadge(seat),
    mayUnseat &&
      isHere === false &&
      tool(`Free ${name}'s seat`, "close", () => command({ type: "unseat", name })),
  );
}

customElements.define("room-lobby", RoomLobby);
