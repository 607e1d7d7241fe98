// The home screen's way into rooms.

/** @import { HomeView, RoomListing } from "../messages" */

import { send } from "../port.js";
import { RulesChooser } from "../race/rules.js";
import { closeDialogs, openDialog } from "../shared/dialog.js";
import { art, button, element } from "../shared/dom.js";
import { SITE_VERSION } from "../site/version.js";
import { nameField } from "./requests.js";

/** @param {HomeView} home */
export function friendsPanel(home) {
  const { rooms } = home;
  /** @param {RoomListing} room */
  const wayBack = ({ code, summary }) =>
    button(`Back to ${summary}`, () => send({ type: "room", request: { type: "enter", code } }));
  return element(
    "section",
    { class: rooms ? "friends panel shared" : "friends panel", "aria-label": "Race your friends" },
    element("div", { class: "huddle" }, ...[1, 2, 3].map((number) => art(`race/hedgehog-${number}`))),
    element(
      "div",
      { class: "words" },
      element("h2", {}, "Race your friends"),
      element(
        "p",
        {},
        SITE_VERSION
          ? "Here you race round one screen. In a room, up to five friends join from their own phones."
          : "Make a room, and up to five friends join from their own phones.",
      ),
    ),
    wayIn(home),
    ...(rooms ?? []).map(wayBack),
  );
}

/** @param {HomeView} home */
function wayIn(home) {
  if (SITE_VERSION) return button("How to get a room", explainRooms);
  if (!home.rooms) return button("Start sharing", askToShare);
  return button("Make a room", () => showNewRoom(home), { look: "primary" });
}

function explainRooms() {
  openDialog(
    "Rooms need the hedgerow program",
    [
      element("p", {}, "A room runs on one of your computers, and this site has no server behind it."),
      element(
        "p",
        {},
        "One of you installs Hedgerow, which is free, from a release archive or its source, and runs ",
        element("code", {}, "hedgerow web --share"),
        ". Friends on the same network scan the code that it shows, and install nothing.",
      ),
      element("p", {}, "To race round this screen, choose Play, and give each friend a seat."),
    ],
    [button("Back", closeDialogs, { look: "primary" })],
  );
}

function askToShare() {
  const lines = [
    "Now only this computer can reach Hedgerow. Once it is shared, anyone on your network can open it and play, until you stop Hedgerow. They cannot see your saved games.",
    "Say yes at home or in a class, not on a café's network. Your firewall may ask too.",
  ];
  openDialog(
    "Share Hedgerow on your network?",
    lines.map((line) => element("p", {}, line)),
    [
      button("Not now", closeDialogs),
      button("Yes, share it", () => send({ type: "room", request: { type: "share" } }), { look: "primary" }),
    ],
  );
}

/** @param {HomeView} home */
export function showNewRoom({ longestName, rulebook }) {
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
