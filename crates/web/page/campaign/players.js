// The dialog that asks under which name the campaign is played.

/** @import { CampaignView } from "../messages" */

import { openDialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import { choosePlayer } from "./requests.js";

/** @param {CampaignView} view */
export function askWhoPlays({ players, longestName }) {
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
    element("p", {}, "Each name keeps its own stars and best times."),
    known.length > 0 && element("div", { class: "known-players" }, ...known),
    form,
  ]);
  name.focus();
}
