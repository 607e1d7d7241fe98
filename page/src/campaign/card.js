// A card of the campaign's screen.

/** @import { Postcard, Rating } from "../messages" */
/** @import { Child } from "../shared/dom.js" */

import { art, element } from "../shared/dom.js";
import { postcard } from "./postcard.js";
import { stars } from "./stars.js";

/**
 * @param {{ title: string, sign: string, picture: Postcard, play: () => void, isNext?: boolean }} cover
 * @param {string} about
 * @param {Child[]} earned
 * @param {Child[]} actions
 */
export function card({ title, sign, picture, play, isNext }, about, earned, actions) {
  const cover = postcard(picture, `A corner of ${title}`);
  cover.addEventListener("click", play);
  return element(
    "section",
    { class: isNext ? "card world next" : "card world", "aria-label": title },
    cover,
    element("span", { class: "signpost" }, sign),
    element("h2", {}, title),
    element("p", {}, about),
    element("p", { class: "earned" }, ...earned),
    element("div", { class: "card-actions" }, ...actions),
  );
}

/** @param {{ rating: Rating, bestTime: string | null }} score */
export function starsAndTime({ rating, bestTime }) {
  return [stars(rating), bestTime && fact("icons/clock", `Best ${bestTime}`)];
}

/**
 * @param {string} picture
 * @param {string} text
 */
export function fact(picture, text) {
  return element("span", { class: "faint" }, art(picture), text);
}
