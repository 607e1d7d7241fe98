// The campaign's screen: cards for today's garden, the endless run and each world, with the player's results.

/** @import { CampaignView, EndlessView, Showing, TodayView, WorldView } from "../messages" */

import { art, button, element, fill } from "../shared/dom.js";
import { Listening } from "../shared/keys.js";
import { askWhoPlays } from "../shared/players.js";
import { card, fact, starsAndTime } from "./card.js";
import { playRun, playToday, playWorld, shareToday, showCampaign, startRun, watchDemo } from "./requests.js";

export class CampaignScreen extends Listening {
  #shownOn = new Date().toDateString();

  connectedCallback() {
    // A tab that was left open overnight would show yesterday's garden.
    const refresh = () => new Date().toDateString() !== this.#shownOn && showCampaign();
    for (const type of ["focus", "visibilitychange"])
      addEventListener(type, refresh, { signal: this.signal });
  }

  /** @param {Showing} showing */
  show({ view, hasGardener }) {
    if (view.screen !== "campaign") return;
    fill(
      this,
      playerPanel(view),
      element("div", { class: "worlds generated" }, todayCard(view.today), runCard(view.run)),
      element(
        "div",
        { class: "worlds" },
        ...view.worlds.map((world, nth) => worldCard(world, nth, hasGardener)),
      ),
    );
  }
}

/** @param {CampaignView} view */
function playerPanel(view) {
  return element(
    "div",
    { class: "player panel" },
    art("garden/gardener-down"),
    element(
      "p",
      {},
      element("strong", {}, view.players.present),
      element("span", {}, art("icons/star"), view.tally),
    ),
    element("p", { class: "faint" }, "The fewer steps you take, the more stars you earn."),
    button("Change player", () => askWhoPlays(view.players)),
  );
}

/** @param {TodayView} today */
function todayCard(today) {
  const { date, about, streak, postcard: picture } = today;
  const [stars, time] = starsAndTime(today);
  return card(
    { title: "Today's garden", sign: date, picture, play: playToday },
    `The same for everyone today. ${about}`,
    [stars, streak && fact("icons/energy", streak), time],
    [button("Play", playToday, { icon: "play" }), button("Share", shareToday, { icon: "link" })],
  );
}

/** @param {EndlessView} run */
function runCard({ best, goesOnAt, postcard: picture }) {
  return card(
    { title: "Endless run", sign: "New every time", picture, play: playRun },
    "Ever harder gardens, until a sting is too much for you. How many can you win?",
    [fact("garden/hedgehog", best ? `Best: ${best}` : "No best yet")],
    [
      button(goesOnAt ? `Go on, garden ${goesOnAt}` : "Play", playRun, { icon: "play" }),
      goesOnAt !== null && button("New run", startRun),
    ],
  );
}

/**
 * @param {WorldView} world
 * @param {number} index
 * @param {boolean} hasGardener
 */
function worldCard(world, index, hasGardener) {
  const { name, title, idea, isNext, postcard: picture } = world;
  const play = () => playWorld(name);
  const sign = isNext ? `${index + 1} · Up next` : String(index + 1);
  return card({ title, sign, picture, play, isNext }, idea, starsAndTime(world), [
    button("Play", play, { icon: "play", look: isNext ? "primary" : "plain" }),
    button(hasGardener ? "Your bot" : "Demo", () => watchDemo(name)),
  ]);
}

customElements.define("campaign-screen", CampaignScreen);
