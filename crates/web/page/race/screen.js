// The race's screen: it turns clicks and keys into intentions.

/** @import { Cue, RaceRequest, RaceView, RoomView, Showing, Timeline } from "../messages" */
/** @import { Sound } from "../shared/sound.js" */

import { announce, art, button, element, fill, flourish, relabel } from "../shared/dom.js";
import { HEADINGS, Listening, onGameKey } from "../shared/keys.js";
import { play } from "../shared/sound.js";
import { TransportBar } from "../shared/transport-bar.js";
import { send } from "../socket.js";
import { isOnlyWay, RaceBoard } from "./board.js";
import {
  againLabel,
  playerCards,
  reviewButton,
  showRanking,
  updateChances,
  updateMoveList,
  updateTally,
} from "./panels.js";
import { rulesButton } from "./rules.js";

/** @type {Record<Cue, Sound>} */
const SOUNDS = {
  roll: "roll",
  step: "step",
  nothing: "nothing",
  bounce: "pick",
  mishap: "bad",
  goal: "good",
  win: "win",
};

/** @param {RaceRequest} request */
const request = (request) => send({ type: "race", request });

export class RaceScreen extends Listening {
  /** @type {RaceView | undefined} */
  #view;
  /** @type {string | undefined} */
  #selected;
  /** @type {RoomView | undefined} */
  #room;
  #board = new RaceBoard();
  #transport = new TransportBar();
  #players = element("ol", { class: "players", "aria-label": "Players" });
  #series = element("p", { class: "series" });
  #die = art("race/die-1");
  #prompt = element("p", { class: "prompt" });
  #detail = element("p", { class: "detail" });
  #main = button("", () => this.#confirm(), { look: "primary" });
  #undo = button("Undo", () => this.#takeBack(), { icon: "undo", look: "icon-only" });
  #hint = button("Hint", () => request({ type: "hint" }), { icon: "hint", look: "icon-only" });
  #review = reviewButton();
  #chances = element("div", { class: "chances" });
  #caveat = element("p", { class: "faint" });
  #showsChances = element("input", { type: "checkbox", checked: localStorage.getItem("chances") === "yes" });
  #chancesSwitch = element("label", { class: "switch" }, this.#showsChances, " Show who is winning");
  #moves = element("ol", { class: "moves scrolls", reversed: true, tabindex: 0, "aria-label": "Moves" });
  #tally = element("ul", { class: "tally", "aria-label": "How often each face was rolled" });

  #underPlayers;
  #underHistory;

  /**
   * A room adds controls of its own.
   * @param {HTMLElement} [underPlayers]
   * @param {HTMLElement} [underHistory]
   */
  constructor(underPlayers, underHistory) {
    super();
    this.#underPlayers = underPlayers;
    this.#underHistory = underHistory;
  }

  /**
   * @param {RaceView} view
   * @param {boolean} isReplay
   */
  #build(view, isReplay) {
    this.#die.className = "die";
    this.#board.onPoint = (square) => this.#pointAt(square);
    this.#board.onMove = ({ step }) => this.#choose(step);
    const actions = isReplay
      ? this.#transport
      : element("div", { class: "turn-actions" }, this.#main, this.#hint, this.#undo);
    this.append(
      element("div", { class: "field-of-runners" }, this.#series, this.#players, this.#underPlayers),
      this.#board,
      element(
        "div",
        { class: "turn panel" },
        this.#die,
        element("div", { class: "words" }, this.#prompt, this.#detail),
        actions,
      ),
      element(
        "div",
        { class: "history panel" },
        view.rules.length > 0 && rulesButton(view.rules),
        this.#chancesSwitch,
        this.#chances,
        this.#caveat,
        this.#review,
        element("h2", {}, "Moves"),
        this.#moves,
        element("h2", {}, "Dice so far"),
        this.#tally,
        this.#underHistory,
      ),
    );
    this.#showsChances.addEventListener("change", () => {
      localStorage.setItem("chances", this.#showsChances.checked ? "yes" : "no");
      if (this.#view) this.#showPlayers(this.#view);
    });
    if (!isReplay) onGameKey((event) => this.#press(event), this.signal);
  }

  /** @param {Showing} showing */
  show({ view, isReplay, timeline }) {
    if (view.screen === "race") this.showRace(view, { isReplay, timeline });
  }

  /**
   * @param {RaceView} view
   * @param {{ isReplay?: boolean, timeline?: Timeline | null, room?: RoomView }} setting
   */
  showRace(view, { isReplay = false, timeline, room }) {
    const before = this.#view;
    this.#room = room;
    if (!before) this.#build(view, isReplay);
    this.#view = view;
    if (view.moment !== before?.moment) this.#selected = this.#origins()[0];
    this.dataset.moment = String(view.moment);
    const advised = view.hint?.steps[0]?.from;
    if (advised && this.#origins().includes(advised)) this.#selected = advised;
    if (timeline) this.#transport.show(timeline);

    this.#board.show(view, this.#selected);
    this.#showPlayers(view);
    this.#review.hidden = !isReplay && view.phase !== "over";
    updateMoveList(this.#moves, view);
    updateTally(this.#tally, view);
    this.#showTurn(view, isReplay);

    if (before && before.moment !== view.moment && view.cue) {
      play(SOUNDS[view.cue]);
      if (view.cue === "roll") this.#tumbleDie();
      if (view.cue === "nothing")
        flourish(this.#die, { rotate: ["0deg", "-14deg", "14deg", "-8deg", "0deg"] }, 500);
    }
    if (view.ranking && !before?.ranking && !isReplay) showRanking(view, room);
  }

  /**
   * @param {RaceView} view
   * @param {boolean} isReplay
   */
  #showTurn(view, isReplay) {
    const { turns, roll, prompt, notice, lesson, hint, phase, mayDecline, canUndo, moves } = view;
    const latest = turns.at(-1);
    this.#die.src = `art/race/die-${latest?.roll ?? 1}.svg`;
    this.#die.alt = latest?.roll ? `The die shows ${latest.roll}` : "";
    this.#die.classList.toggle("spent", roll === null && !isReplay);
    this.#prompt.textContent = isReplay ? `Turn ${turns.length}` : prompt;
    const recent = (roll === null ? latest : turns.at(-2))?.text ?? "";
    this.#detail.textContent = notice ?? hint?.text ?? lesson?.text ?? recent;
    this.#detail.className = `detail ${notice ? "notice" : lesson || hint ? "lesson" : ""}`;
    announce(notice ?? hint?.text ?? [latest?.text, lesson?.text, prompt].filter(Boolean).join(" "));

    const labels = {
      waiting: lesson?.watch ? "Next" : this.#mayHurry() ? "Go on" : "Wait",
      place: "Place",
      sidestep: "No sidestep",
      advance: "Advance",
      over: againLabel(view),
    };
    relabel(this.#main, labels[phase]);
    this.#main.dataset.phase = phase;
    const isOffered = {
      waiting: this.#mayHurry(),
      place: true,
      sidestep: mayDecline,
      advance: moves.length > 0,
      over: this.#room?.isHost ?? true,
    };
    this.#main.ariaDisabled = String(!isOffered[phase]);
    this.querySelector(".turn")?.classList.toggle("yours", Boolean(this.#room) && moves.length > 0);
    this.#hint.hidden = this.#room?.settings.allowsHints === false;
    this.#hint.ariaDisabled = String(moves.length === 0 || lesson !== null);
    this.#undo.ariaDisabled = String(!canUndo);
  }

  /** @param {RaceView} view */
  #showPlayers(view) {
    this.#chancesSwitch.hidden = view.players[0].chance === null;
    this.#chances.hidden = this.#chancesSwitch.hidden || !this.#showsChances.checked;
    fill(this.#players, ...playerCards(view, !this.#chances.hidden, this.#room));
    updateChances(this.#chances, view);
    this.#caveat.textContent = view.caveat;
    this.#caveat.hidden = this.#chances.hidden || view.caveat === null;
    this.#series.textContent = view.series;
    this.#series.hidden = view.series === null;
  }

  #tumbleDie() {
    flourish(
      this.#die,
      {
        rotate: ["-400deg", "20deg", "0deg"],
        scale: [0.5, 1.2, 1],
        translate: ["-20px -30px", "0 0", "0 0"],
      },
      450,
    );
  }

  /** The squares whose hedgehog can move, in the board's order. */
  #origins() {
    return [...new Set(this.#view?.moves.map(({ from }) => from))].sort();
  }

  /** @param {string | null} step */
  #choose(step) {
    if (this.#view) request({ type: "choose", step, moment: this.#view.moment });
  }

  #mayHurry() {
    const seat = this.#view && this.#room?.seats[this.#view.mover - 1];
    return !seat || (seat.isYours && seat.computer === null);
  }

  #takeBack() {
    if (this.#view?.canUndo) request({ type: "undo", moment: this.#view.moment });
  }

  /** @param {string | undefined} square */
  #select(square) {
    this.#selected = square;
    if (this.#view) this.#board.show(this.#view, square);
    if (square) announce(`${square} is selected.`);
  }

  /** @param {string} way */
  #moveSelected(way) {
    const move = this.#view?.moves.find((move) => move.from === this.#selected && move.way === way);
    if (move) this.#choose(move.step);
  }

  #confirm() {
    const view = this.#view;
    if (!view || (this.#room && this.#main.ariaDisabled === "true")) return;
    if (view.lesson?.watch) this.#choose(view.lesson.watch[0]);
    else if (view.phase === "waiting") request({ type: "hurry", moment: view.moment });
    else if (view.phase === "place") this.#moveSelected("in");
    else if (view.phase === "sidestep") this.#choose(null);
    else if (view.phase === "advance") this.#moveSelected("forward");
    else request({ type: "rematch" });
  }

  /** @param {string} square */
  #pointAt(square) {
    const moves = this.#view?.moves ?? [];
    const own = moves.find(({ from }) => from === square);
    const into = moves.find(
      ({ from, to, way }) => to === square && (from === this.#selected || way === "forward"),
    );
    if (own && isOnlyWay(own)) this.#choose(own.step);
    else if (own) this.#select(square);
    else if (into) this.#choose(into.step);
    else request({ type: "ask", square });
  }

  /** @param {KeyboardEvent} event */
  #press({ code, key, repeat }) {
    const [heading, origins] = [HEADINGS[code], this.#origins()];
    if (heading === "left" || heading === "right" || (heading && this.#view?.phase === "place")) {
      const index = origins.indexOf(this.#selected ?? "") + (heading === "left" || heading === "up" ? -1 : 1);
      this.#select(origins.at(index % origins.length));
    } else if (heading) this.#moveSelected(heading);
    else if (key === "Enter" || code === "Space") {
      if (!repeat) this.#confirm();
    } else if (code === "KeyU" || code === "Backspace") this.#takeBack();
    else if (code === "KeyH") request({ type: "hint" });
    else return false;
    return true;
  }
}

customElements.define("race-screen", RaceScreen);
