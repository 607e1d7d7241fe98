// The home screen: the three games, and the saved ones.

/** @import { HomeView, SaveView, Showing } from "../messages" */

import { playWorld, showCampaign } from "../campaign/requests.js";
import { makeYourOwn } from "../editor/entry.js";
import { showRaceSetup } from "../race/setup.js";
import { friendsPanel, showNewRoom } from "../room/friends.js";
import { closeDialogs, openDialog } from "../shared/dialog.js";
import { art, button, element, fill } from "../shared/dom.js";
import { openFileButton } from "../shared/files.js";
import { GAMES } from "../shared/games.js";
import { showHowToPlay } from "../shared/guides.js";
import { screenMemory } from "../shared/storage.js";
import { send } from "../socket.js";

const CARDS = /** @type {const} */ (["race", "chase", "garden"]);

export class HomeScreen extends HTMLElement {
  /** @type {HomeView | undefined} */
  #view;
  #saves = element("details", { class: "saves", open: screenMemory.get("saves") === "true" });

  connectedCallback() {
    this.#saves.addEventListener("toggle", () => screenMemory.set("saves", this.#saves.open));
  }

  offerRoom() {
    if (this.#view) showNewRoom(this.#view);
  }

  /** @param {Showing} showing */
  show({ view }) {
    if (view.screen !== "home") return;
    this.#view = view;
    fill(
      this.#saves,
      element("summary", {}, `Your games (${view.saves.length})`),
      view.saves.length > 0 && element("ul", {}, ...view.saves.map(saveRow)),
      element("p", {}, openFileButton("Open a record", "record")),
    );
    fill(
      this,
      element("p", { class: "tagline" }, "Three games from one garden"),
      element("div", { class: "cards" }, ...CARDS.map((name) => card(name, view))),
      friendsPanel(view),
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
  const latest = view.saves.find((save) => save.game === name && !save.isOver);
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
      name === "chase" && button("Puzzles", () => send({ type: "newPuzzle", number: null })),
      name === "garden" && button("Worlds", showCampaign),
      button("How to play", () => showHowToPlay(name), {
        icon: "help",
        look: name === "race" ? "plain" : "icon-only",
      }),
    ),
    latest &&
      element(
        "div",
        { class: "unfinished" },
        element("p", { class: "faint" }, latest.summary),
        button("Continue", () => send({ type: "resume", id: latest.id })),
      ),
  );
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
    button("Download the record", () => send({ type: "export", id }), {
      icon: "download",
      look: "icon-only",
    }),
    button("Delete", confirm, { icon: "close", look: "icon-only" }),
  );
}

customElements.define("home-screen", HomeScreen);
