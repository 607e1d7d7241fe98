// Play, pause, step, scrub and speed, for a chase or a replay.

/** @import { Timeline } from "../messages" */

import { send } from "../socket.js";
import { button, element, relabel } from "./dom.js";
import { HEADINGS, Listening, onGameKey } from "./keys.js";
import { changed } from "./presses.js";
import { screenMemory, tabMemory } from "./storage.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 20];

export class TransportBar extends Listening {
  /** What Play does at either end, in place of showing the same again. @type {(() => void) | undefined} */
  runAgain;
  /** Where a reload found it, until it is back there. */
  #leftAt = screenMemory.get("moment");
  /** @type {Timeline} */
  #timeline = { at: 0, last: 0, pace: 1000 };
  #isPlaying = screenMemory.get("playing") !== "false";
  #timer = 0;
  #playButton = button("", () => this.#toggle(), { look: "icon-only" });
  #slider = element("input", { type: "range", min: 0, "aria-label": "Position" });
  #speed = element(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((speed) => element("option", { value: speed }, `${speed}×`)),
  );

  /** Milliseconds a step at the chosen speed. */
  get pace() {
    return this.#timeline.pace / Number(this.#speed.value);
  }

  connectedCallback() {
    /** @type {(label: string, icon: string, to: () => number) => HTMLElement} */
    const jump = (label, icon, to) => button(label, () => this.stopAt(to()), { icon, look: "icon-only" });
    const speedKey = `speed/${document.body.dataset.screen}`;
    this.#speed.value = tabMemory.get(speedKey) ?? "1";
    this.#playButton.classList.add("primary");
    this.append(
      jump("To the start", "to-start", () => 0),
      jump("Step back", "step-back", () => this.#timeline.at - 1),
      this.#playButton,
      jump("Step on", "step-forward", () => this.#timeline.at + 1),
      this.#slider,
      this.#speed,
    );
    this.#slider.addEventListener("input", () => this.stopAt(this.#slider.valueAsNumber));
    this.#speed.addEventListener("change", () => {
      tabMemory.set(speedKey, this.#speed.value);
      this.#schedule();
    });
    addEventListener("dialogopen", () => this.#setPlaying(false), { signal: this.signal });
    this.signal.addEventListener("abort", () => clearTimeout(this.#timer));
    onGameKey(({ code, repeat }) => {
      if (code === "Space") {
        if (!repeat) this.#toggle();
      } else if (HEADINGS[code] === "left") this.stopAt(this.#timeline.at - 1);
      else if (HEADINGS[code] === "right") this.stopAt(this.#timeline.at + 1);
      else return false;
      return true;
    }, this.signal);
  }

  /** @param {Timeline} timeline */
  show(timeline) {
    const leftAt = Number(this.#leftAt ?? timeline.at);
    this.#leftAt = null;
    if (leftAt !== timeline.at) send({ type: "seek", to: leftAt });
    screenMemory.set("moment", timeline.at);
    // Somebody who was reaching for Pause must not start it all again.
    if (this.#isPlaying && timeline.at >= timeline.last) changed(this.#playButton, "surprise");
    this.#timeline = timeline;
    this.#slider.max = String(timeline.last);
    if (!this.#slider.matches(":active")) this.#slider.value = String(timeline.at);
    this.#setPlaying(this.#isPlaying && timeline.at < timeline.last);
  }

  #toggle() {
    const { at, last } = this.#timeline;
    this.#setPlaying(!this.#isPlaying);
    changed(this.#playButton, "answer");
    if (!this.#isPlaying) return;
    if (this.runAgain && (at === 0 || at >= last)) this.runAgain();
    else send({ type: "seek", to: at < last ? at + 1 : 0 });
  }

  /** @param {number} to */
  stopAt(to) {
    this.#setPlaying(false);
    // Noted at once, so that two quick steps are two steps.
    this.#timeline.at = Math.max(0, Math.min(to, this.#timeline.last));
    send({ type: "seek", to: this.#timeline.at });
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    screenMemory.set("playing", isPlaying);
    relabel(this.#playButton, isPlaying ? "Pause" : "Play", isPlaying ? "pause" : "play");
    this.#schedule();
  }

  /** Each step is asked for only once the one before has come, so a slow one never piles up. */
  #schedule() {
    clearTimeout(this.#timer);
    if (!this.#isPlaying) return;
    this.#timer = setTimeout(() => send({ type: "seek", to: this.#timeline.at + 1 }), this.pace);
  }
}

customElements.define("transport-bar", TransportBar);
