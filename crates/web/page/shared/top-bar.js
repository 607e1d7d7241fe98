// The bar above every screen.

/** @import { Showing, View } from "../messages" */

import { backToEditor, EDITOR_TITLES, showEditorGuide } from "../editor/entry.js";
import { send } from "../socket.js";
import { art, button, element, fill, relabel, tool } from "./dom.js";
import { GAMES, showHowToPlay } from "./games.js";
import { isMuted, play, setMuted } from "./sound.js";

export class TopBar extends HTMLElement {
  /** @param {Showing} showing */
  show({ view, isReplay, trial }) {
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
        tool("How to draw", "help", () => showEditorGuide(view.kind)),
      );
    }
    fill(
      this,
      trial ? backToEditor(trial) : home,
      heading,
      tool("How to play", "help", () => showHowToPlay(gameOf(view))),
      view.screen !== "campaign" &&
        tool("Download the record", "download", () => send({ type: "export", id: null })),
      muteButton(),
    );
  }
}

/** @param {View} view */
function titleOf(view) {
  if (view.screen === "editor") return EDITOR_TITLES[view.kind];
  return view.screen === "home" ? "Hedgerow" : GAMES[gameOf(view)].title;
}

/** @param {Exclude<View, { screen: "home" | "editor" }>} view */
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
  };
  const mute = button("", toggle, { look: "icon-only" });
  update();
  return mute;
}

customElements.define("top-bar", TopBar);
