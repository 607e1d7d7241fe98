// A room: its lobby, or its race.

/** @import { RoomView, Showing } from "../messages" */

import { RaceScreen } from "../race/screen.js";
import { closeDialogs } from "../shared/dialog.js";
import { button, element, fill } from "../shared/dom.js";
import { Listening } from "../shared/keys.js";
import { checkPulse } from "../socket.js";
import { RoomLobby } from "./lobby.js";
import { closeRoomButton, seatButtons, watchersLine } from "./presence.js";
import { wish } from "./requests.js";

const PULSE_MS = 5000;

export class RoomScreen extends Listening {
  /** @type {RoomView | undefined} */
  #room;
  #seatActions = element("div", { class: "seat-actions" });
  #footer = element("div", { class: "room-footer" });

  connectedCallback() {
    const pulse = setInterval(checkPulse, PULSE_MS);
    this.signal.addEventListener("abort", () => clearInterval(pulse));
  }

  /** @param {Showing} showing */
  show({ view: room }) {
    if (room.screen !== "room") return;
    const before = this.#room;
    this.#room = room;
    const isNewRace = Boolean(before?.race?.ranking) && !room.race?.ranking;
    if (!before || isNewRace || (before.race === null) !== (room.race === null)) {
      closeDialogs();
      fill(
        this,
        room.lobby ? new RoomLobby(room, room.lobby) : new RaceScreen(this.#seatActions, this.#footer),
      );
      scrollTo(0, 0);
    }
    const part = this.firstElementChild;
    if (part instanceof RoomLobby && room.lobby) part.show(room, room.lobby);
    if (part instanceof RaceScreen && room.race) part.showRace(room.race, { room });
    // Buttons that were rebuilt at every move would slip from under a finger.
    if (people(room) !== (before && people(before))) this.#showPeople(room);
  }

  /** @param {RoomView} room */
  #showPeople(room) {
    const isPlaying = room.seats.some(({ isYours, computer }) => isYours && !computer);
    fill(this.#seatActions, ...seatButtons(room));
    fill(
      this.#footer,
      watchersLine(room),
      isPlaying && button("Take a break", () => wish({ type: "stand" })),
      room.isHost && closeRoomButton(),
    );
  }
}

/** @param {RoomView} room */
function people({ seats, watchers }) {
  return JSON.stringify([seats, watchers]);
}

customElements.define("room-screen", RoomScreen);
