// The home screen: the three games, and the saved ones.

/** @import { HomeView, SaveView, Showing } from "../messages" */

import { playWorld, showCampaign } from "../campaign/requests.js";
import { makeYourOwn } from "../editor/entry.js";
import { showRaceSetup } from "../race/setup.js";
import { FriendsPanel } from "../room/friends.js";
import { closeDialogs, openDialog } from "../shared/dialog.js";
import { art, button, element, fill } from "../shared/dom.js";
import { openFileButton } from "../shared/files.js";
import { GAMES, showHowToPlay } from "../shared/games.js";
import { send } from "../socket.js";

/** The screen of each game, by its name in the store. */
const SCREEN_OF = /** @type {const} */ ({ hedgehogs: "race", squirrels: "chase", garden: "garden" });

export class HomeScreen extends HTMLElement {
  #saves = element("details", { class: "saves" });

  /** @param {Showing} showing */
  show({ view }) {
    if (view.screen !== "home") return;
    fill(
      this.#saves,
      element("summary", {}, `Your games (${view.saves.length})`),
      view.saves.length > 0 && element("ul", {}, ...view.saves.map(saveRow)),
      element("p", {}, openFileButton("Open a record", "record")),
    );
    fill(
      this,
      element("p", { class: "tagline" }, "Three games from one garden"),
      element("div", { class: "cards" }, ...Object.values(SCREEN_OF).map((name) => card(name, view))),
      new FriendsPanel(view),
      makeYourOwn(),
      this.#saves,
    );
  }
}

/**
 * @param {keyof typeof GAMES} name
 * @param {HomeView} view
 */
function card(name, view) {
  const { title, line, cover } = GAMES[name];
  const start = {
    race: () => showRaceSetup(view),
    chase: () => send({ type: "newChase", board: null }),
    garden: () => playWorld(null),
  }[name];
  const latest = view.saves.find((save) => SCREEN_OF[save.game] === name && !save.isOver);
  const picture = art(cover);
  picture.addEventListener("click", start);
  return element(
    "section",
    { class: "card", "aria-label": title },
    picture,
    element("h2", {}, title),
    element("p", {}, line),
    element(
      "div",
      { class: "card-actions" },
      button("Play", start, { icon: "play", look: "primary" }),
      name === "chase" && button("Puzzles", () => send({ type: "newPuzzle", number: 1 })),
      name === "garden" && button("Worlds", showCampaign),
      latest && button("Continue", () => send({ type: "resume", id: latest.id })),
      button("How to play", () => showHowToPlay(name), {
        icon: "help",
        look: latest || name !== "race" ? "icon-only" : "plain",
      }),
    ),
    latest && element("p", { class: "faint" }, latest.summary),
  );
}

/** @param {SaveView} save */
function saveRow({ id, game, summary, savedAt, isOver }) {
  const picture = {
    hedgehogs: "race/hedgehog-1",
    squirrels: "squirrels/squirrel",
    garden: "garden/gardener-down",
  };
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
    art(picture[game], GAMES[SCREEN_OF[game]].title),
    element("span", { class: "summary" }, summary, element("small", { class: "faint" }, savedAt)),
    !isOver && button("Continue", () => send({ type: "resume", id })),
    button("Replay", () => location.assign(`#replay/${id}`)),
    button("Download the record", () => send({ type: "export", id }), {
      icon: "download",
      look: "icon-only",
    }),
    button("Delete", confirm, { icon: "close", look: "icon-only" }),
  );
}

customElements.define("home-screen", HomeScreen);
