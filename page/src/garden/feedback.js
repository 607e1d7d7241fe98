// How each piece of news looks and sounds.

/** @import { GardenView, News, NewsKind } from "../messages" */
/** @import { FieldCanvas } from "../shared/field-canvas.js" */
/** @import { Sound } from "../shared/sound.js" */

import { flourish } from "../shared/dom.js";
import { play } from "../shared/sound.js";

/** @type {Record<NewsKind, { sound?: Sound, sprite?: string, ring?: string }>} */
const FEEDBACK = {
  refused: { sound: "bump" },
  carrots: { sound: "pick", sprite: "garden/carrots" },
  apple: { sound: "good", sprite: "garden/apple", ring: "#ffd23e" },
  core: { sound: "bad", sprite: "icons/fatigue", ring: "#8a4fb5" },
  bomb: { sound: "pick", sprite: "garden/bomb" },
  opened: { sound: "good" },
  entered: { sound: "step" },
  recovered: { ring: "#ffd23e" },
  appeared: { sound: "buzz" },
  wounded: { sound: "bump", ring: "#d5f3ee" },
  stung: { sound: "bad", ring: "#d9483b" },
  won: { sound: "win", ring: "#ee82b0" },
  lost: {},
};

/**
 * @param {FieldCanvas} field
 * @param {GardenView} view
 */
export function giveFeedback(field, view) {
  for (const sound of new Set(view.news.map(({ kind }) => FEEDBACK[kind].sound))) {
    if (sound) play(sound);
  }
  for (const news of view.news) showNews(field, news, view);
}

/**
 * @param {FieldCanvas} field
 * @param {News} news
 * @param {GardenView} view
 */
function showNews(field, { kind, at, damage }, view) {
  const { sprite, ring } = FEEDBACK[kind];
  if (sprite || ring) field.addEffect({ at, sprite, ring, text: damage === null ? undefined : `−${damage}` });
  if (kind === "stung") flourish(field, { translate: ["0", "-8px", "7px", "-4px", "0"] }, 280);
  if (kind === "entered") flourish(field, { opacity: [0, 1] }, 300);
  if (kind === "opened") {
    for (const [door] of view.things.filter(([, picture]) => picture === "door-open")) {
      field.addEffect({ at: door, sprite: "icons/star", ring: "#ffd23e" });
    }
  }
}
