// The home screen's list of saved games, and the ways in and out of it.

/** @import { SaveView } from "../messages" */

import { send } from "../port.js";
import { closeDialogs, openDialog } from "../shared/dialog.js";
import { art, button, element } from "../shared/dom.js";
import { openFileButton } from "../shared/files.js";
import { GAMES } from "../shared/games.js";
import { askForLink, shareButton } from "../shared/links.js";
import { SITE_VERSION } from "../site/version.js";

/** @param {SaveView[]} saves */
export function savedGames(saves) {
  const where = SITE_VERSION
    ? "Games and stars are kept in this browser alone. A backup takes them to another, or to the hedgerow program."
    : "A backup takes your games and stars to another computer, or to a Hedgerow site.";
  return [
    element("summary", {}, `Your games (${saves.length})`),
    element(
      "div",
      { class: "transfers" },
      openFileButton("Open a record", "record"),
      button("Open a link", askForLink, { icon: "link" }),
      button("Download a backup", () => send({ type: "backup" }), { icon: "download" }),
      openFileButton("Restore a backup", "backup"),
      element("p", { class: "faint" }, where),
    ),
    saves.length > 0 && element("ul", {}, ...saves.map(saveRow)),
  ];
}

/** @param {SaveView} save */
function saveRow({ id, game, summary, savedAt, isOver }) {
  const picture = { race: "race/hedgehog-1", chase: "chase/squirrel", garden: "garden/gardener-down" };
  const forget = () => {
    send({ type: "forget", id });
    closeDialogs();
  };
  const confirm = () =>
    openDialog(
      "Delete this game?",
      [element("p", {}, summary)],
      [button("Keep it", closeDialogs, { look: "primary" }), button("Delete", forget)],
    );
  return element(
    "li",
    {},
    game ? art(picture[game], GAMES[game].title) : art("garden/unknown"),
    element("span", { class: "summary" }, summary, element("small", { class: "faint" }, savedAt)),
    game && !isOver && button("Continue", () => send({ type: "resume", id })),
    button("Replay", () => send({ type: "replay", id })),
    game && shareButton(id),
    button("Download the record", () => send({ type: "export", id }), {
      icon: "download",
      look: "icon-only",
    }),
    button("Delete", confirm, { icon: "close", look: "icon-only" }),
  );
}
