// The bar above every screen.

/** @import { Showing, View } from "../messages" */

import { backToEditor, EDITOR_TITLES, showEditorGuide } from "../editor/entry.js";
import { send } from "../port.js";
import { art, button, element, fill, relabel, tool } from "./dom.js";
import { GAMES } from "./games.js";
import { showHowToPlay } from "./guides.js";
import { shareButton } from "./links.js";
import { changed } from "./presses.js";
import { isMuted, play, setMuted } from "./sound.js";

export class TopBar extends HTMLElement {
  #shown = "";

  /** @param {Showing} showing */
  show({ view, opening, isReplay, replayed, trial }) {
    const hasRecord = view.screen === "room" ? view.race !== null : view.screen !== "campaign";
    const shown = JSON.stringify([view.screen, opening, isReplay, hasRecord]);
    if (shown === this.#shown) return;
    this.#shown = shown;

    const title = `${isReplay ? "Replay: " : ""}${titleOf(view)}`;
    document.title = view.screen === "home" ? title : `${title} · Hedgerow`;
    const heading = element("h1", {}, title);
    if (view.screen === "home") return fill(this, art("logo"), heading, muteButton());

    const home = tool("Home", "home", () => send({ type: "home" }));
    if (view.screen === "editor") {
      return fill(
        this,
        home,
        heading,
        tool("Share by link", "link", () => dispatchEvent(new Event("sharedraft"))),
        tool("How to draw", "help", () => showEditorGuide(view.kind)),
      );
    }
    if (view.screen === "workshop") return fill(this, home, heading, muteButton());
    const game = view.screen === "chase" && view.puzzle ? "puzzle" : gameOf(view);
    const controls = isReplay ? "replay" : view.screen === "garden" && view.demo ? "demo" : game;
    fill(
      this,
      trial ? backToEditor(trial) : home,
      replayed !== null && backToGame(replayed),
      heading,
      tool("How to play", "help", () => showHowToPlay(game, controls)),
      hasRecord && shareButton(null),
      hasRecord && tool("Download the record", "download", () => send({ type: "export", id: null })),
      muteButton(),
    );
  }
}

/** @param {number} id */
function backToGame(id) {
  const back = button("Back to the game", () => send({ type: "resume", id }));
  back.classList.add("back-to-game");
  return back;
}

/** @param {View} view */
function titleOf(view) {
  if (view.screen === "editor") return EDITOR_TITLES[view.kind];
  if (view.screen === "workshop") return "Squirrel workshop";
  if (view.screen === "garden" && view.heading) return view.heading;
  return view.screen === "home" ? "Hedgerow" : GAMES[gameOf(view)].title;
}

/** @param {Exclude<View, { screen: "home" | "editor" | "workshop" }>} view */
function gameOf({ screen }) {
  return screen === "room" ? "race" : screen === "campaign" ? "garden" : screen;
}

function muteButton() {
  const update = () =>
    relabel(mute, isMuted() ? "Turn sound on" : "Turn sound off", isMuted() ? "sound-off" : "sound-on");
  const toggle = () => {
    setMuted(!isMuted());
    play("pick");
    update();
    changed(mute, "answer");
  };
  const mute = button("", toggle, { look: "icon-only" });
  update();
  return mute;
}

customElements.define("top-bar", TopBar);
