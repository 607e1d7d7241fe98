// The garden's screen: the status bar, the level, and what lies over it.

/** @import { GardenRequest, GardenView, Showing, Spot, Walker } from "../messages" */
/** @import { Actor } from "../shared/motion.js" */

import { showCampaign, watchDemo } from "../campaign/requests.js";
import { send } from "../port.js";
import { Ending } from "../shared/dialog.js";
import { announce, button, element, fill, relabel, setVariables } from "../shared/dom.js";
import { FieldCanvas } from "../shared/field-canvas.js";
import { openFileButton } from "../shared/files.js";
import { Listening, OFFSETS, onGameKey } from "../shared/keys.js";
import { changed } from "../shared/presses.js";
import { stat } from "../shared/stat.js";
import { TransportBar } from "../shared/transport-bar.js";
import { BotPanel } from "./bot.js";
import { restartLabel, showEnding } from "./ending.js";
import { giveFeedback } from "./feedback.js";
import { Steering } from "./steering.js";

const GLIDE_MS = { gardener: 125, insect: 300 };
const LATER_SPRITES = ["gardener", "wasp", "hornet", "arrow"]
  .flatMap((name) => ["up", "down", "left", "right"].map((facing) => `garden/${name}-${facing}`))
  .concat("garden/door-open", "garden/door-back", "garden/bomb", "icons/star");

/** @param {GardenRequest} request */
const request = (request) => send({ type: "garden", request });
const restart = () => request({ type: "restart" });

/**
 * The gardener stands on a hint's first arrow, so it is drawn again on the side that it points to.
 * @param {GardenView["arrows"][number]} arrow
 * @returns {[Spot, string]}
 */
function beside([{ x, y }, heading]) {
  const [dx, dy] = OFFSETS[heading];
  return [{ x: x + dx * 0.55, y: y + dy * 0.55 }, `garden/arrow-${heading}`];
}

export class GardenScreen extends Listening {
  /** @type {GardenView | undefined} */
  #view;
  /** @type {Steering | undefined} */
  #steering;
  /** @type {BotPanel | undefined} */
  #bot;
  #field = new FieldCanvas();
  #transport = new TransportBar();
  #stats = element("ul", { class: "stats panel" });
  #statsShown = "";
  /** @type {number | undefined} */
  #replayedTo;
  #caption = element("p", { class: "caption" });
  #ending = new Ending(this);
  #pause = button("", () => this.#togglePause());

  /**
   * @param {GardenView} view
   * @param {Showing} showing
   */
  #build(view, { isReplay, hasGardener, demoOf, id }) {
    const isDemo = view.demo !== null;
    this.#field.preload(LATER_SPRITES);
    this.append(this.#stats, this.#field, this.#caption);
    if (isReplay) return this.append(element("div", { class: "panel garden-controls" }, this.#transport));

    if (!isDemo) this.#steering = new Steering(this.#field, this.signal);
    const tools = [
      this.#pause,
      !isDemo && button("Hint", () => this.#askForHint(), { icon: "hint" }),
      button(restartLabel(view), restart, { icon: "restart" }),
      button("All worlds", showCampaign, { icon: "map" }),
      !isDemo && openFileButton("Open a world", "world"),
      !isDemo &&
        hasGardener &&
        id !== null &&
        button("Your bot", () => watchDemo(String(id)), { icon: "code" }),
    ];
    this.append(
      element(
        "div",
        { class: "garden-controls" },
        element("div", { class: "toolbar" }, ...tools),
        this.#steering?.pad,
      ),
    );
    if (view.demo && hasGardener) {
      this.#bot = new BotPanel(demoOf, view.demo);
      this.append(this.#bot.element);
    }

    const pause = () => {
      this.#steering?.letGo();
      request({ type: "pause" });
    };
    // Opening a file takes the window's focus, and a dialog covers the garden.
    for (const type of ["blur", "dialogopen"]) addEventListener(type, pause, { signal: this.signal });
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal: this.signal });
    onGameKey(({ code, repeat }) => {
      const isPause = ["Space", "KeyP", "Escape"].includes(code);
      if (isPause && !repeat) this.#togglePause();
      if (code === "KeyH" && !repeat) this.#askForHint();
      return isPause || code === "KeyH";
    }, this.signal);
  }

  #askForHint() {
    request({ type: "hint" });
  }

  #togglePause() {
    changed(this.#pause, "answer");
    request({ type: "toggle" });
  }

  /** @param {Showing} showing */
  show(showing) {
    const { view, isReplay, timeline } = showing;
    if (view.screen !== "garden") return;
    const before = this.#view;
    if (!before) this.#build(view, showing);
    this.#view = view;
    if (timeline) this.#transport.show(timeline);
    // Pausing a replay, or another speed, brings no news.
    if (timeline && timeline.at === this.#replayedTo) return;
    this.#replayedTo = timeline?.at;

    this.#showField(view, view.level !== before?.level);
    this.#showStats(view);
    this.#showCaption(view);
    if (view.demo) this.#bot?.show(view.demo);
    giveFeedback(this.#field, view);
    this.#steering?.moved(view.gardener.at);
    this.dataset.clock = view.clock;
    this.classList.toggle("ill", view.fatigue > 1);
    relabel(
      this.#pause,
      { ready: "Start", running: "Pause", paused: "Go on" }[view.clock],
      view.clock === "running" ? "pause" : "play",
    );
    this.#ending.show(view.status !== "playing" && !isReplay, () => showEnding(view, request, showing));
  }

  /**
   * @param {GardenView} view
   * @param {boolean} isCut
   */
  #showField({ width, height, dirt, things, arrows, insects, gardener, reach, level }, isCut) {
    /** @type {(walker: Walker, glide: number) => Actor} */
    const actor = ({ id, name, at, facing }, glide) => ({
      id: `${name} ${id}`,
      at,
      sprite: `garden/${name}-${facing}`,
      glide,
      hops: true,
    });
    /** @type {[Spot, string][]} */
    const trail = arrows.map(([spot, heading]) => [spot, `arrow-${heading}`]);
    const isSmall = Math.max(width, height) <= reach;
    const hero = actor(gardener, GLIDE_MS.gardener);
    this.#field.show(
      {
        width,
        height,
        dirt,
        below: [...trail, ...things].map(([spot, picture]) => [spot, `garden/${picture}`]),
        above: arrows.slice(0, 1).map(beside),
        actors: [hero, ...insects.map((insect) => actor(insect, GLIDE_MS.insect))],
        focus: hero.id,
        // A route is chosen at a glance, so a computer shows a level whole if it can.
        smallestCell: isSmall && matchMedia("(pointer: fine)").matches ? 24 : 34,
        mostCells: isSmall ? Infinity : reach,
        description: `Level ${level}. The gardener is at ${gardener.at.x}, ${gardener.at.y}.`,
      },
      isCut,
    );
  }

  /** @param {GardenView} view */
  #showStats({ energy, fullEnergy, fatigue, bombs, carrots, level, levels, time }) {
    const figures = [energy, fatigue, bombs, carrots, level, time].join();
    if (figures === this.#statsShown) return;
    this.#statsShown = figures;
    const gauge = element("span", { class: energy * 4 <= fullEnergy ? "gauge low" : "gauge" });
    setVariables(gauge, { share: energy / fullEnergy });
    const tiredness = stat("icons/fatigue", "Fatigue", `×${fatigue}`);
    tiredness.classList.add("fatigue");
    fill(
      this.#stats,
      stat("icons/energy", "Energy", String(energy), gauge),
      tiredness,
      stat("garden/bomb", "Bombs", String(bombs)),
      stat("garden/carrots", "Carrots", String(carrots)),
      stat("icons/level", "Level", `${level}/${levels}`),
      stat("icons/clock", "Time", time),
    );
  }

  /** @param {GardenView} view */
  #showCaption({ caption: { text, idea } }) {
    if (`${text}${idea ?? ""}` === this.#caption.textContent) return;
    fill(this.#caption, element("span", {}, text), idea && element("span", { class: "idea" }, idea));
    if (text) announce([text, idea].join(" "));
  }
}

customElements.define("garden-screen", GardenScreen);
