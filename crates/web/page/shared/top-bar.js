// The bar above every screen.

/** @import { Showing } from "../messages" */

import { send } from "../socket.js";
import { art, button, element, fill, relabel } from "./dom.js";
import { GAMES, showHowToPlay } from "./games.js";
import { isMuted, play, setMuted } from "./sound.js";

export class TopBar extends HTMLElement {
  /** @param {Showing} showing */
  show({ view, isReplay }) {
    const screen = view.screen === "room" ? "race" : view.screen === "campaign" ? "garden" : view.screen;
    const title = screen === "home" ? "Hedgerow" : `${isReplay ? "Replay: " : ""}${GAMES[screen].title}`;
    document.title = screen === "home" ? title : `${title} · Hedgerow`;
    const heading = element("h1", {}, title);
    if (screen === "home") return fill(this, art("logo"), heading, muteButton());

    /** @type {(label: string, icon: string, act: () => void) => HTMLElement} */
    const tool = (label, icon, act) => button(label, act, { icon, look: "icon-only" });
    fill(
      this,
      tool("Home", "home", () => send({ type: "home" })),
      heading,
      tool("How to play", "help", () => showHowToPlay(screen)),
      view.screen !== "campaign" &&
        tool("Download the record", "download", () => send({ type: "export", id: null })),
      muteButton(),
    );
  }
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
