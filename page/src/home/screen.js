// The home screen: the three games, and the saved ones.

/** @import { HomeView, Showing } from "../messages" */

import { gardensWithoutEnd } from "../campaign/entry.js";
import { playWorld, showCampaign } from "../campaign/requests.js";
import { makeYourOwn } from "../editor/entry.js";
import { send } from "../port.js";
import { showRaceSetup } from "../race/setup.js";
import { friendsPanel, showNewRoom } from "../room/friends.js";
import { art, button, element, fill } from "../shared/dom.js";
import { GAMES } from "../shared/games.js";
import { showHowToPlay } from "../shared/guides.js";
import { screenMemory } from "../shared/storage.js";
import { writeYourOwn } from "../workshop/entry.js";
import { savedGames } from "./saves.js";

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
    fill(this.#saves, ...savedGames(view.saves));
    fill(
      this,
      element("p", { class: "tagline" }, "Three games from one garden"),
      element("div", { class: "cards" }, ...CARDS.map((name) => card(name, view))),
      gardensWithoutEnd(),
      writeYourOwn(),
      friendsPanel(view),
      makeYourOwn(),
      this.#saves,
      element(
        "p",
        { class: "offline-note faint" },
        "Hedgerow is on this device now, and plays offline. Your browser's menu can add it to the home screen.",
      ),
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

customElements.define("home-screen", HomeScreen);
