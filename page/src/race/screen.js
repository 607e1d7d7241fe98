// The race's screen: it turns clicks and keys into intentions.

/** @import { Cue, RaceRequest, RaceView, RoomView, Showing, Timeline } from "../messages" */
/** @import { Sound } from "../shared/sound.js" */
/** @import { Arrow } from "./arrows.js" */

import { Ending } from "../shared/dialog.js";
import { announce, element, fill } from "../shared/dom.js";
import { Listening, onGameKey } from "../shared/keys.js";
import { changed, isMeant } from "../shared/presses.js";
import { play } from "../shared/sound.js";
import { browserMemory } from "../shared/storage.js";
import { TransportBar } from "../shared/transport-bar.js";
import { send } from "../socket.js";
import { arrowsOf, isOnlyWay } from "./arrows.js";
import { RaceBoard } from "./board.js";
import { playerCards, updateChances, updateMoveList, updateTally } from "./panels.js";
import { replayButton, reviewButton, showRanking } from "./ranking.js";
import { rulesButton } from "./rules.js";
import { TurnPanel } from "./turn.js";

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
  /** @type {TurnPanel | undefined} */
  #turn;
  #ending = new Ending(this);
  #afterwards = element("div", { class: "toolbar" });
  #chances = element("div", { class: "chances" });
  #caveat = element("p", { class: "faint" });
  #showsChances = element("input", { type: "checkbox", checked: browserMemory.get("chances") === "yes" });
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
    this.#board.onPoint = (square) => this.#pointAt(square);
    this.#board.onArrow = (arrow) => this.#follow(arrow);
    this.#turn = new TurnPanel(
      {
        confirm: () => this.#confirm(),
        sidestep: (way) => this.#moveSelected(way),
        hint: () => this.#askForHint(),
        undo: () => this.#takeBack(),
      },
      isReplay ? this.#transport : undefined,
    );
    fill(this.#afterwards, reviewButton(), !isReplay && !this.#room && replayButton());
    this.append(
      element(
        "div",
        { class: "in-view" },
        element("div", { class: "field-of-runners" }, this.#series, this.#players, this.#underPlayers),
        this.#board,
        this.#turn.element,
      ),
      element(
        "div",
        { class: "history panel" },
        view.rules.length > 0 && rulesButton(view.rules),
        this.#chancesSwitch,
        this.#chances,
        this.#caveat,
        this.#afterwards,
        element("h2", {}, "Moves"),
        this.#moves,
        element("h2", {}, "Dice so far"),
        this.#tally,
        this.#underHistory,
      ),
    );
    this.#showsChances.addEventListener("change", () => {
      browserMemory.set("chances", this.#showsChances.checked ? "yes" : "no");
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
    const [before, wasHost] = [this.#view, this.#room?.isHost];
    this.#room = room;
    if (!before) this.#build(view, isReplay);
    this.#view = view;
    if (view.moment !== before?.moment) this.#selected = this.#origins()[0];
    this.dataset.moment = String(view.moment);
    const advised = view.hint?.steps[0]?.from;
    if (advised && this.#origins().includes(advised)) this.#selected = advised;
    if (timeline) this.#transport.show(timeline);

    this.#showBoard();
    this.#showPlayers(view);
    this.#afterwards.hidden = !isReplay && view.phase !== "over";
    updateMoveList(this.#moves, view);
    updateTally(this.#tally, view);
    this.#turn?.show(view, { isReplay, room });
    if (before && !isReplay) this.#noteNewMeaning(before, view);

    if (before && before.moment !== view.moment && view.cue) {
      play(SOUNDS[view.cue]);
      if (view.cue === "roll") this.#turn?.tumbleDie();
      if (view.cue === "nothing") this.#turn?.shakeDie();
    }
    // Whoever becomes the host, or stops being it, is offered other buttons.
    if (wasHost !== room?.isHost && document.querySelector(".ranking")) {
      changed(showRanking(view, room), "surprise");
    }
    this.#ending.show(view.ranking !== null && !isReplay, () => showRanking(view, room));
  }

  /**
   * @param {RaceView} before
   * @param {RaceView} view
   */
  #noteNewMeaning(before, view) {
    /** @param {RaceView} view */
    const onlyHurries = ({ phase, lesson }) => phase === "waiting" && lesson === null;
    if (before.moment === view.moment || (onlyHurries(before) && onlyHurries(view))) return;
    const isOwnDoing = before.moves.length > 0 && view.moves.length > 0 && before.mover === view.mover;
    for (const area of [this.#board, this.#turn?.answers]) {
      if (area) changed(area, onlyHurries(view) ? "slight" : isOwnDoing ? "answer" : "surprise");
    }
  }

  #showBoard() {
    if (!this.#view) return;
    this.#board.show(this.#view, this.#selected);
    this.#turn?.showSidesteps(this.#view.moves.filter(({ from }) => from === this.#selected));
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

  /** The squares whose hedgehog can move, in the board's order. */
  #origins() {
    return [...new Set(this.#view?.moves.map(({ from }) => from))].sort();
  }

  /** @param {string | null} step */
  #choose(step) {
    if (this.#view) request({ type: "choose", step, moment: this.#view.moment });
  }

  /** @param {Arrow} arrow */
  #follow({ move, advised }) {
    if (advised && this.#view) request({ type: "follow", steps: advised, moment: this.#view.moment });
    else this.#choose(move.step);
  }

  #askForHint() {
    if (this.#view?.moves.length) request({ type: "hint" });
  }

  #takeBack() {
    if (this.#view?.canUndo) request({ type: "undo", moment: this.#view.moment });
  }

  /** @param {string | undefined} square */
  #select(square) {
    this.#selected = square;
    this.#showBoard();
    if (square) announce(`${square} is selected.`);
  }

  /** @param {string} way */
  #moveSelected(way) {
    const move = this.#view?.moves.find((move) => move.from === this.#selected && move.way === way);
    if (move) this.#choose(move.step);
  }

  #confirm() {
    const view = this.#view;
    if (!view || !this.#turn?.isOffered) return;
    if (view.phase === "waiting") request({ type: "hurry", moment: view.moment });
    else if (view.phase === "place") this.#moveSelected("in");
    else if (view.phase === "sidestep") this.#choose(null);
    else if (view.phase === "advance") this.#moveSelected("forward");
    else request({ type: "rematch" });
  }

  /** @param {string} square */
  #pointAt(square) {
    if (!this.#view) return;
    const own = this.#view.moves.find(({ from }) => from === square);
    const into = arrowsOf(this.#view, this.#selected).find(({ move }) => move.to === square);
    if (own && isOnlyWay(own)) this.#choose(own.step);
    else if (own) this.#select(square);
    else if (into) this.#follow(into);
    else request({ type: "ask", square });
  }

  /** @param {KeyboardEvent} event */
  #press({ code, key, repeat }) {
    const [heading, origins] = [this.#board.headingOf(code), this.#origins()];
    if (heading === "left" || heading === "right" || (heading && this.#view?.phase === "place")) {
      const index = origins.indexOf(this.#selected ?? "") + (heading === "left" || heading === "up" ? -1 : 1);
      this.#select(origins.at(index % origins.length));
    } else if (heading) {
      if (!repeat) this.#moveSelected(heading);
    } else if (key === "Enter" || code === "Space") {
      // A key that has been hurrying the race on must not start the next.
      if (this.#view?.phase !== "over" && isMeant(this.#turn?.answers ?? null)) this.#confirm();
    } else if (code === "KeyU" || code === "Backspace") this.#takeBack();
    else if (code === "KeyH") this.#askForHint();
    else return false;
    return true;
  }
}

customElements.define("race-screen", RaceScreen);
