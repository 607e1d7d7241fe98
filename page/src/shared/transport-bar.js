// Play, pause, step, scrub and speed, for a chase or a replay.

/** @import { PlaybackRequest, Timeline } from "../messages" */

import { send } from "../port.js";
import { button, element, relabel } from "./dom.js";
import { HEADINGS, Listening, onGameKey } from "./keys.js";
import { changed } from "./presses.js";
import { screenMemory, tabMemory } from "./storage.js";

/** @param {PlaybackRequest} request */
const request = (request) => send({ type: "playback", request });

/** @param {number} to */
export const stopAt = (to) => request({ type: "seek", to });

const speedKey = () => `speed-percent/${document.body.dataset.screen}`;

export class TransportBar extends Listening {
  /** @type {Timeline | undefined} */
  #timeline;
  #playButton = button("", () => this.#toggle(), { look: "icon-only" });
  #slider = element("input", { type: "range", min: 0, "aria-label": "Position" });
  #speed = element("select", { "aria-label": "Speed" });

  connectedCallback() {
    /** @type {(label: string, icon: string, asked: PlaybackRequest) => HTMLElement} */
    const jump = (label, icon, asked) => button(label, () => request(asked), { icon, look: "icon-only" });
    this.#playButton.classList.add("primary");
    this.append(
      jump("To the start", "to-start", { type: "seek", to: 0 }),
      jump("Step back", "step-back", { type: "back" }),
      this.#playButton,
      jump("Step on", "step-forward", { type: "step" }),
      this.#slider,
      this.#speed,
    );
    this.#slider.addEventListener("input", () => stopAt(this.#slider.valueAsNumber));
    this.#speed.addEventListener("change", () => {
      tabMemory.set(speedKey(), this.#speed.value);
      request({ type: "speed", percent: Number(this.#speed.value) });
    });
    const pause = () => this.#timeline?.isPlaying && request({ type: "pause" });
    addEventListener("dialogopen", pause, { signal: this.signal });
    onGameKey(({ code, repeat }) => {
      if (code === "Space") {
        if (!repeat) this.#toggle();
      } else if (HEADINGS[code] === "left") request({ type: "back" });
      else if (HEADINGS[code] === "right") request({ type: "step" });
      else return false;
      return true;
    }, this.signal);
  }

  /** @param {Timeline} timeline */
  show(timeline) {
    const { at, last, isPlaying } = timeline;
    if (!this.#timeline) this.#restore(timeline);
    // Somebody who was reaching for Pause must not start it all again.
    if (this.#timeline?.isPlaying && at >= last) changed(this.#playButton, "surprise");
    this.#timeline = timeline;
    screenMemory.set("moment", at);
    screenMemory.set("playing", isPlaying);
    this.#slider.max = String(last);
    if (!this.#slider.matches(":active")) this.#slider.value = String(at);
    relabel(this.#playButton, isPlaying ? "Pause" : "Play", isPlaying ? "pause" : "play");
  }

  /**
   * Asks for the speed that this tab chose last, and for the place where a reload found it.
   * @param {Timeline} timeline
   */
  #restore({ speed, speeds }) {
    const percent = speeds.find((one) => one === Number(tabMemory.get(speedKey()))) ?? speed;
    this.#speed.append(...speeds.map((one) => element("option", { value: one }, `${one / 100}×`)));
    this.#speed.value = String(percent);
    if (percent !== speed) request({ type: "speed", percent });
    const [leftAt, isPlaying] = [screenMemory.get("moment"), screenMemory.get("playing") === "true"];
    if (leftAt !== null) request({ type: "restore", at: Number(leftAt), isPlaying });
  }

  #toggle() {
    changed(this.#playButton, "answer");
    request({ type: "toggle" });
  }
}

customElements.define("transport-bar", TransportBar);
