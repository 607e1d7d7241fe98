// Play, pause, step, scrub and speed, for a chase or a replay.

/** @import { Timeline } from "../messages" */

import { send } from "../socket.js";
import { button, element, relabel } from "./dom.js";
import { HEADINGS, Listening, onGameKey } from "./keys.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 20];

export class TransportBar extends Listening {
  /** @type {Timeline} */
  #timeline = { at: 0, last: 0, pace: 1000 };
  #isPlaying = true;
  #timer = 0;
  #playButton = button("", () => this.#toggle(), { look: "icon-only" });
  #slider = element("input", { type: "range", min: 0, "aria-label": "Position" });
  #speed = element(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((speed) => element("option", { value: speed, selected: speed === 1 }, `${speed}×`)),
  );

  /** Milliseconds a step at the chosen speed. */
  get pace() {
    return this.#timeline.pace / Number(this.#speed.value);
  }

  connectedCallback() {
    /** @type {(label: string, icon: string, to: () => number) => HTMLElement} */
    const jump = (label, icon, to) => button(label, () => this.#stopAt(to()), { icon, look: "icon-only" });
    this.#playButton.classList.add("primary");
    this.append(
      jump("To the start", "to-start", () => 0),
      jump("Step back", "step-back", () => this.#timeline.at - 1),
      this.#playButton,
      jump("Step on", "step-forward", () => this.#timeline.at + 1),
      this.#slider,
      this.#speed,
    );
    this.#slider.addEventListener("input", () => this.#stopAt(this.#slider.valueAsNumber));
    this.#speed.addEventListener("change", () => this.#schedule());
    addEventListener("dialogopen", () => this.#setPlaying(false), { signal: this.signal });
    this.signal.addEventListener("abort", () => clearTimeout(this.#timer));
    onGameKey(({ code }) => {
      if (code === "Space") this.#toggle();
      else if (HEADINGS[code] === "left") this.#stopAt(this.#timeline.at - 1);
      else if (HEADINGS[code] === "right") this.#stopAt(this.#timeline.at + 1);
      else return false;
      return true;
    }, this.signal);
  }

  /** @param {Timeline} timeline */
  show(timeline) {
    this.#timeline = timeline;
    this.#slider.max = String(timeline.last);
    if (!this.#slider.matches(":active")) this.#slider.value = String(timeline.at);
    this.#setPlaying(this.#isPlaying && timeline.at < timeline.last);
  }

  #toggle() {
    const { at, last } = this.#timeline;
    this.#setPlaying(!this.#isPlaying);
    if (this.#isPlaying) send({ type: "seek", to: at < last ? at + 1 : 0 });
  }

  /** @param {number} to */
  #stopAt(to) {
    this.#setPlaying(false);
    // Noted at once, so that two quick steps are two steps.
    this.#timeline.at = Math.max(0, Math.min(to, this.#timeline.last));
    send({ type: "seek", to: this.#timeline.at });
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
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
