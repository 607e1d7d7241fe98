// A room: its lobby, or its race.

/** @import { RoomView, Showing } from "../messages" */

import { RaceScreen } from "../race/screen.js";
import { closeDialogs } from "../shared/dialog.js";
import { button, element, fill } from "../shared/dom.js";
import { Listening } from "../shared/keys.js";
import { changed } from "../shared/presses.js";
import { checkPulse } from "../socket.js";
import { RoomLobby } from "./lobby.js";
import { closeRoomButton, lastRaceButtons, seatButtons, watchersLine } from "./presence.js";
import { command } from "./requests.js";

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
    const isNewLobby = room.lobby && before?.isHost !== room.isHost;
    if (!before || isNewRace || isNewLobby || (before.race === null) !== (room.race === null)) {
      // Somebody else's press must not take away a review that is being read.
      if (!document.querySelector("dialog.review, dialog.quiz")) closeDialogs();
      fill(
        this,
        room.lobby ? new RoomLobby(room, room.lobby) : new RaceScreen(this.#seatActions, this.#footer),
      );
      if (before) {
        scrollTo(0, 0);
        this.parentElement?.scrollTo(0, 0);
        changed(this, "surprise");
      }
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
    for (const area of [this.#seatActions, this.#footer]) changed(area, "surprise");
    fill(
      this.#footer,
      watchersLine(room),
      isPlaying && button("Take a break", () => command({ type: "stand" })),
      room.mayClose && closeRoomButton(),
      room.hasLastRace && !room.race?.ranking && lastRaceButtons(),
    );
  }
}

/** @param {RoomView} room */
function people({ seats, watchers, isHost, hasLastRace, race }) {
  return JSON.stringify([seats, watchers, isHost, hasLastRace, Boolean(race?.ranking)]);
}

customElements.define("room-screen", RoomScreen);
