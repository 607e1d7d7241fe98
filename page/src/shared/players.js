// The dialog that asks under which name stars and solved puzzles are kept.

/** @import { PlayersView } from "../messages" */

import { send } from "../port.js";
import { openDialog } from "./dialog.js";
import { button, element } from "./dom.js";

/** @param {string} name */
const choosePlayer = (name) => send({ type: "choosePlayer", name });

/** @param {PlayersView} view */
export function askWhoPlays({ known: players, longestName }) {
  const name = element("input", { type: "text", maxlength: longestName, required: true });
  const form = element(
    "form",
    { class: "new-player" },
    element("label", {}, "Your name", name),
    element("button", { class: "primary" }, "That's me"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choosePlayer(name.value);
  });
  const known = players.map((player) => button(player, () => choosePlayer(player)));
  openDialog("Who is playing?", [
    element("p", {}, "Each name keeps its own stars, best times and solved puzzles."),
    known.length > 0 && element("div", { class: "known-players" }, ...known),
    form,
  ]);
  name.focus();
}
