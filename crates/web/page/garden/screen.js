// The garden's screen: the status bar, the level, and what lies over it.

/** @import { DraftKind, GardenRequest, GardenView, Showing, Walker } from "../messages" */
/** @import { Actor } from "../shared/motion.js" */

import { backToEditor } from "../editor/entry.js";
import { celebrate, openDialog } from "../shared/dialog.js";
import { announce, art, button, element, fill, relabel, setVariables } from "../shared/dom.js";
import { FieldCanvas } from "../shared/field-canvas.js";
import { openFileButton } from "../shared/files.js";
import { Listening, onGameKey } from "../shared/keys.js";
import { stat } from "../shared/stat.js";
import { TransportBar } from "../shared/transport-bar.js";
import { send } from "../socket.js";
import { giveFeedback } from "./feedback.js";
import { Steering } from "./steering.js";

const NEWS_MS = 3000;
const GLIDE_MS = { gardener: 125, insect: 300 };
const LATER_SPRITES = ["gardener", "wasp", "hornet"]
  .flatMap((name) => ["up", "down", "left", "right"].map((facing) => `garden/${name}-${facing}`))
  .concat("garden/door-open", "garden/door-back", "garden/bomb", "icons/star");

/** @param {GardenRequest} request */
const request = (request) => send({ type: "garden", request });
const restart = () => request({ type: "restart" });

export class GardenScreen extends Listening {
  /** @type {GardenView | undefined} */
  #view;
  /** @type {Steering | undefined} */
  #steering;
  #field = new FieldCanvas();
  #transport = new TransportBar();
  #stats = element("ul", { class: "stats panel" });
  #statsShown = "";
  #caption = element("p", { class: "caption" });
  #newsUntil = 0;
  #pause = button("", () => this.#togglePause());

  /** @param {boolean} isReplay */
  #build(isReplay) {
    this.#field.preload(LATER_SPRITES);
    this.append(this.#stats, this.#field, this.#caption);
    if (isReplay) return this.append(element("div", { class: "panel" }, this.#transport));

    this.#steering = new Steering(this.#field, this.signal);
    const tools = [
      this.#pause,
      button("Restart", restart, { icon: "restart" }),
      openFileButton("Open a world", "world"),
    ];
    this.append(
      element(
        "div",
        { class: "garden-controls" },
        element("div", { class: "toolbar" }, ...tools),
        this.#steering.pad,
      ),
    );

    const pause = () => {
      this.#steering?.letGo();
      request({ type: "pause", paused: true });
    };
    // Opening a file takes the window's focus, and a dialog covers the garden.
    for (const type of ["blur", "dialogopen"]) addEventListener(type, pause, { signal: this.signal });
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal: this.signal });
    onGameKey(({ code, repeat }) => {
      const isPause = ["Space", "KeyP", "Escape"].includes(code);
      if (isPause && !repeat) this.#togglePause();
      return isPause;
    }, this.signal);
  }

  #togglePause() {
    request({ type: "pause", paused: this.#view?.clock === "running" });
  }

  /** @param {Showing} showing */
  show({ view, isReplay, timeline, trial }) {
    if (view.screen !== "garden") return;
    const before = this.#view;
    if (!before) this.#build(isReplay);
    this.#view = view;
    if (timeline) this.#transport.show(timeline);

    this.#showField(view, view.level !== before?.level);
    this.#showStats(view);
    this.#showCaption(view);
    giveFeedback(this.#field, view);
    this.#steering?.moved(view.gardener.at);
    this.dataset.clock = view.clock;
    this.classList.toggle("ill", view.fatigue > 1);
    relabel(
      this.#pause,
      view.clock === "running" ? "Pause" : "Go on",
      view.clock === "running" ? "pause" : "play",
    );
    if (view.status !== "playing" && before?.status !== view.status && !isReplay) showEnding(view, trial);
  }

  /**
   * @param {GardenView} view
   * @param {boolean} isCut
   */
  #showField({ width, height, dirt, things, insects, gardener, reach, level }, isCut) {
    /** @type {(walker: Walker, glide: number) => Actor} */
    const actor = ({ id, name, at, facing }, glide) => ({
      id: `${name} ${id}`,
      at,
      sprite: `garden/${name}-${facing}`,
      glide,
      hops: true,
    });
    const hero = actor(gardener, GLIDE_MS.gardener);
    this.#field.show(
      {
        width,
        height,
        dirt,
        below: things.map(([spot, picture]) => [spot, `garden/${picture}`]),
        above: [],
        actors: [hero, ...insects.map((insect) => actor(insect, GLIDE_MS.insect))],
        focus: hero.id,
        smallestCell: 44,
        mostCells: reach,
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
    fill(
      this.#stats,
      stat("icons/energy", "Energy", String(energy), gauge),
      stat("icons/fatigue", "Fatigue", `×${fatigue}`),
      stat("garden/bomb", "Bombs", String(bombs)),
      stat("garden/carrots", "Carrots", String(carrots)),
      stat("icons/level", "Level", `${level}/${levels}`),
      stat("icons/clock", "Time", time),
    );
  }

  /** @param {GardenView} view */
  #showCaption({ clock, news, title }) {
    const now = performance.now();
    // What insects do elsewhere must not push aside what happened to the gardener.
    const urgent = news.findLast(({ kind }) => kind !== "appeared" && kind !== "wounded");
    const told = urgent ?? (now > this.#newsUntil - NEWS_MS / 2 ? news.at(-1) : undefined);
    if (told) this.#newsUntil = now + NEWS_MS;
    const texts = {
      ready: `${title}. Take a step to start the clock.`,
      paused: "Paused. Take a step to go on.",
      running: told?.text,
    };
    const text = texts[clock] ?? (now < this.#newsUntil && this.dataset.clock === clock ? undefined : "");
    if (text === undefined) return;
    this.#caption.textContent = text;
    if (text) announce(text);
  }
}

/**
 * @param {GardenView} view
 * @param {DraftKind | null} trial
 */
function showEnding({ status, time }, trial) {
  const isWon = status === "won";
  const pictures = isWon
    ? ["garden/gardener-right", "garden/hedgehog"]
    : ["garden/wasp-right", "icons/fatigue"];
  const dialog = openDialog(
    isWon ? "The hedgehog is saved!" : "Stung once too often",
    [
      element("div", { class: "hero" }, ...pictures.map((picture) => art(picture))),
      element(
        "p",
        { class: "centred" },
        isWon
          ? `You found it in ${time}.`
          : "The hedgehog is still waiting. A bomb in your pocket keeps a wasp away.",
      ),
    ],
    [
      button("Play again", restart, { icon: "restart", look: "primary" }),
      button("Watch the replay", () => send({ type: "replay", id: null })),
      ...(trial ? [backToEditor(trial)] : []),
    ],
  );
  if (isWon) celebrate(dialog);
}

customElements.define("garden-screen", GardenScreen);
