// The campaign's screen: a card for each world, with the player's stars and best times.

/** @import { CampaignView, Showing, WorldView } from "../messages" */

import { art, button, element, fill } from "../shared/dom.js";
import { askWhoPlays } from "../shared/players.js";
import { postcard } from "./postcard.js";
import { playWorld, watchDemo } from "./requests.js";
import { stars } from "./stars.js";

export class CampaignScreen extends HTMLElement {
  /** @param {Showing} showing */
  show({ view }) {
    if (view.screen !== "campaign") return;
    fill(this, playerPanel(view), element("div", { class: "worlds" }, ...view.worlds.map(worldCard)));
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

/**
 * @param {WorldView} world
 * @param {number} index
 */
function worldCard({ name, title, idea, rating, bestTime, isNext, postcard: picture }, index) {
  const play = () => playWorld(name);
  const cover = postcard(picture, `A corner of ${title}`);
  cover.addEventListener("click", play);
  return element(
    "section",
    { class: isNext ? "card world next" : "card world", "aria-label": title },
    cover,
    element("span", { class: "signpost" }, isNext ? `${index + 1} · Up next` : String(index + 1)),
    element("h2", {}, title),
    element("p", {}, idea),
    element(
      "p",
      { class: "earned" },
      stars(rating),
      bestTime && element("span", { class: "faint" }, art("icons/clock"), `Best ${bestTime}`),
    ),
    element(
      "div",
      { class: "card-actions" },
      button("Play", play, { icon: "play", look: isNext ? "primary" : "plain" }),
      button("Demo", () => watchDemo(name)),
    ),
  );
}

customElements.define("campaign-screen", CampaignScreen);
