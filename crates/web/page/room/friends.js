// The home screen's way into rooms.

/** @import { HomeView, RoomListing } from "../messages" */

import { RulesChooser } from "../race/rules.js";
import { openDialog } from "../shared/dialog.js";
import { art, button, element, fill } from "../shared/dom.js";
import { send } from "../socket.js";
import { nameField } from "./requests.js";

export class FriendsPanel extends HTMLElement {
  #home;

  /** @param {HomeView} home */
  constructor(home) {
    super();
    this.#home = home;
    send({ type: "room", request: { type: "list" } });
  }

  /** @param {RoomListing[] | null} rooms */
  show(rooms) {
    const line = rooms
      ? element("p", {}, "Make a room, and up to five friends join from their own phones.")
      : element(
          "p",
          {},
          "Start Hedgerow with ",
          element("code", {}, "hedgerow web --share"),
          ", and they can join from their own phones.",
        );
    /** @param {RoomListing} room */
    const wayBack = ({ code, summary }) =>
      button(`Back to ${summary}`, () => location.assign(`#room/${code}`));
    const panel = element(
      "section",
      { class: "panel", "aria-label": "Race your friends" },
      element("div", { class: "huddle" }, ...[1, 2, 3].map((number) => art(`race/hedgehog-${number}`))),
      element("div", { class: "words" }, element("h2", {}, "Race your friends"), line),
      rooms && button("Make a room", () => showNewRoom(this.#home), { look: "primary" }),
      ...(rooms ?? []).map(wayBack),
    );
    fill(this, panel);
    this.classList.toggle("shared", rooms !== null);
  }
}

/** @param {HomeView} home */
function showNewRoom({ longestName, rulebook }) {
  const rules = new RulesChooser(rulebook);
  const make = () => {
    name.required = true;
    if (name.reportValidity() && rules.isAllowed())
      send({ type: "room", request: { type: "make", name: name.value, rules: rules.choice } });
  };
  const name = nameField(longestName, make);
  openDialog(
    "A room for friends",
    [element("ul", { class: "seats" }, element("li", {}, art("race/hedgehog-1"), name)), rules],
    [button("Make the room", make, { look: "primary" })],
  );
  if (!name.value) name.focus();
}

/** @param {RoomListing[] | null} rooms */
export function showRooms(rooms) {
  const panel = document.querySelector("friends-panel");
  if (panel instanceof FriendsPanel) panel.show(rooms);
}

customElements.define("friends-panel", FriendsPanel);
