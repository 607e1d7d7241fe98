// How to play whatever is on the screen. The race's rules vary, so the server tells those.

/** @import { GuideCard } from "../messages" */

import { send } from "../port.js";
import { openDialog } from "./dialog.js";
import { art, button, element } from "./dom.js";

/** @typedef {[pictures: string[], heading: string, text: string]} Card */

/** @type {Card[]} */
const CHASE = [
  [["chase/squirrel"], "Squirrels go first", "Each runs one cell away from its closest terrier."],
  [
    ["chase/terrier", "chase/terrier-munching"],
    "Then the terriers",
    "Each runs one cell towards its closest squirrel, and eats any that it catches.",
  ],
  [
    ["chase/oak", "chase/fence"],
    "Trees and fences",
    "A squirrel that reaches a tree is safe. Under a fence, no terrier sees it.",
  ],
  [
    ["chase/acorn"],
    "The score",
    "Every round that a squirrel lasts is a point. Switch on Show why, or pick an animal, to see what it was thinking.",
  ],
];

/** @type {Card[]} */
const PUZZLE = [
  [
    ["chase/squirrel", "chase/oak"],
    "Reach the tree",
    "You steer the squirrel. Each round, pick a marked cell or wait.",
  ],
  ...CHASE.slice(1, 3),
  [
    ["icons/star"],
    "Par",
    "Par is the fewest rounds in which it can be done. Your best is kept under your name.",
  ],
];

/** @type {Card[]} */
const GARDEN = [
  [
    ["garden/gardener-right", "garden/hedgehog"],
    "Find the hedgehog",
    "Walk, or hold on the garden where you want to go. Every step takes energy, and more on dirt. Stand still to get it back.",
  ],
  [
    ["garden/carrots", "garden/door-closed"],
    "Carrots open the gate",
    "Pick all of a garden's carrots, then walk through to the next.",
  ],
  [
    ["garden/apple", "garden/core"],
    "Eat well",
    "An apple restores you. A rotten core makes each step harder for a while.",
  ],
  [
    ["garden/wasp-right", "garden/bomb"],
    "Stings hurt",
    "A sting of more energy than you have ends the game. A bomb in your pocket stops a wasp; a hornet takes two.",
  ],
];

const KEYS = {
  race: "The arrows along the tracks choose a hedgehog, and those across them sidestep it. Enter declines or advances, U undoes, and H gives a hint.",
  chase: "Space plays and pauses, Left and Right step, and N picks the next animal.",
  puzzle: "The eight keys round S move, as do the number pad and the arrows. S or Space waits, and U undoes.",
  garden: "The arrows or WASD walk. Space pauses, and H shows the way.",
  demo: "Space pauses the demo.",
  replay: "Space plays and pauses the replay, and Left and Right step through it.",
};

/** The keys to name when the race's guide comes. */
let raceKeys = KEYS.race;

/**
 * @param {"race" | "chase" | "puzzle" | "garden"} game
 * @param {keyof typeof KEYS} controls
 */
export function showHowToPlay(game, controls = game) {
  if (game !== "race") {
    showGuide("How to play", { chase: CHASE, puzzle: PUZZLE, garden: GARDEN }[game], KEYS[controls]);
    return;
  }
  raceKeys = KEYS[controls];
  send({ type: "raceGuide" });
}

/** @param {GuideCard[]} cards */
export function showRaceGuide(cards) {
  const learn = button("Learn by playing", () => send({ type: "newGuidedRace" }), { look: "primary" });
  // Anywhere else, the lesson would take the player out of their race.
  const isAtHome = document.body.dataset.screen === "home";
  /** @type {Card[]} */
  const guide = cards.map(({ pictures, heading, text }) => [pictures, heading, text]);
  showGuide("How to play", guide, raceKeys, isAtHome ? [learn] : []);
}

/**
 * @param {string} title
 * @param {Card[]} guide
 * @param {string} keys
 * @param {HTMLElement[]} actions
 */
export function showGuide(title, guide, keys, actions = []) {
  const steps = guide.map(([pictures, heading, text]) =>
    element(
      "li",
      {},
      element("div", { class: "vignette" }, ...pictures.map((picture) => art(picture))),
      element("div", {}, element("h3", {}, heading), element("p", {}, text)),
    ),
  );
  openDialog(
    title,
    [element("ol", { class: "guide" }, ...steps), element("p", { class: "faint for-keys" }, keys)],
    actions,
  );
}
