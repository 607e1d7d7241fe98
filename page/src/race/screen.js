// The race's screen. It passes on clicks and keys, and the session says what they mean.

/** @import { Cue, RaceRequest, RaceView, RoomView, Showing, Timeline } from "../messages" */
/** @import { Sound } from "../shared/sound.js" */

import { send } from "../port.js";
import { Ending } from "../shared/dialog.js";
import { announce, element, fill } from "../shared/dom.js";
import { Listening, onGameKey } from "../shared/keys.js";
import { changed } from "../shared/presses.js";
import { play } from "../shared/sound.js";
import { browserMemory } from "../shared/storage.js";
import { TransportBar } from "../shared/transport-bar.js";
import { RaceBoard } from "./board.js";
import { connectControls } from "./controls.js";
import { playerCards, updateChances, updateMoveList, updateTally } from "./panels.js";
import { replayButton, reviewButton, showRanking, tryAgainButton } from "./ranking.js";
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

export class RaceScreen extends Listening {
  /** @type {RaceView | undefined} */
  #view;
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
    this.#turn = new TurnPanel((request) => this.#request(request), isReplay ? this.#transport : undefined);
    const press = connectControls(this.#board, this.#turn.answers, (request) => this.#request(request));
    fill(this.#afterwards, reviewButton(), tryAgainButton(), !isReplay && !this.#room && replayButton());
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
    if (!isReplay) onGameKey(press, this.signal);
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
    this.dataset.moment = String(view.moment);
    if (timeline) this.#transport.show(timeline);

    this.#board.show(view);
    this.#showPlayers(view);
    this.#afterwards.hidden = !isReplay && view.phase !== "over";
    updateMoveList(this.#moves, view);
    updateTally(this.#tally, view);
    this.#turn?.show(view, { isReplay, room });
    if (before && !isReplay) this.#noteNewMeaning(before, view);
    const isReselected = before?.moment === view.moment && before.selected !== view.selected;
    if (isReselected && before.hint === view.hint) announce(`${view.selected} is selected.`);

    if (before && before.moment !== view.moment && view.cue) {
      play(SOUNDS[view.cue]);
      if (view.cue === "roll") this.#turn?.tumbleDie();
      if (view.cue === "nothing") this.#turn?.shakeDie();
    }
    const showEnding = () => showRanking(view, room, () => this.#request({ type: "rematch" }));
    // Whoever becomes the host, or stops being it, is offered other buttons.
    if (wasHost !== room?.isHost && document.querySelector(".ranking")) {
      changed(showEnding(), "surprise");
    }
    this.#ending.show(view.ranking !== null && !isReplay, showEnding);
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

  /** @param {RaceView} view */
  #showPlayers(view) {
    this.#chancesSwitch.hidden = view.players[0].chance === null;
    this.#chances.hidden = this.#chancesSwitch.hidden || !this.#showsChances.checked;
    fill(this.#players, ...playerCards(view, !this.#chances.hidden, this.#room));
    updateChances(this.#chances, view);
    this.#series.textContent = view.series;
    this.#series.hidden = view.series === null;
  }

  /** @param {RaceRequest} request */
  #request(request) {
    if (this.#view) send({ type: "race", moment: this.#view.moment, request });
  }
}

customElements.define("race-screen", RaceScreen);
