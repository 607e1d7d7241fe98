// How the three games are presented: their names, and how to play them.

import { send } from "../socket.js";
import { openDialog } from "./dialog.js";
import { art, button, element } from "./dom.js";

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} line
 * @property {string} cover
 * @property {[pictures: string[], heading: string, text: string][]} guide
 * @property {string} keys
 */

/** @type {Record<"race" | "chase" | "garden", Game>} */
export const GAMES = {
  race: {
    title: "Hedgehogs in a Hurry",
    line: "A dice race against friends or the computer, where you must often help a rival along.",
    cover: "scenes/race",
    guide: [
      [
        ["race/hedgehog-1", "race/goal"],
        "Get three home",
        "The first player with three of their four hedgehogs in the goal wins.",
      ],
      [
        ["race/die-3"],
        "Roll, sidestep, advance",
        "The die picks a track. You may move one of your own hedgehogs up or down. Then you must advance one on the rolled track, even a rival's.",
      ],
      [
        ["race/hedgehog-2", "race/hedgehog-3"],
        "Climb on top",
        "Hedgehogs stack up, and only the top one can move.",
      ],
      [
        ["race/pit", "race/hedgehog-4-trapped"],
        "Mind the pits",
        "A hedgehog in a pit, or black field, is stuck until every other has caught up with it.",
      ],
    ],
    keys: "Left and Right choose a hedgehog, Up and Down sidestep, Enter declines or advances, U undoes, H gives a hint.",
  },
  chase: {
    title: "Terriers and Squirrels",
    line: "Watch a squirrel follow its program, or outwit the terriers yourself.",
    cover: "scenes/squirrels",
    guide: [
      [["squirrels/squirrel"], "Squirrels go first", "Each runs one cell away from its closest terrier."],
      [
        ["squirrels/terrier", "squirrels/terrier-munching"],
        "Then the terriers",
        "Each runs one cell towards its closest squirrel, and eats any that it catches.",
      ],
      [
        ["squirrels/oak", "squirrels/fence"],
        "Trees and fences",
        "A squirrel that reaches a tree is safe. Under a fence, no terrier sees it.",
      ],
      [
        ["squirrels/acorn"],
        "The score",
        "Every round that a squirrel lasts is a point. Switch on Show why, or pick an animal, to see what it was thinking.",
      ],
    ],
    keys: "Space plays and pauses, Left and Right step, N picks the next animal.",
  },
  garden: {
    title: "Save the Hedgehog!",
    line: "Pick the carrots, dodge the wasps, and find your lost friend.",
    cover: "scenes/garden",
    guide: [
      [
        ["garden/gardener-right", "garden/hedgehog"],
        "Find the hedgehog",
        "Every step takes energy, and more on dirt. Stand still to get it back.",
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
    ],
    keys: "Walk with the arrows or WASD, or hold the mouse or a finger on the garden. Space pauses, and H shows the way.",
  },
};

/** @param {keyof typeof GAMES} name */
export function showHowToPlay(name) {
  const { guide, keys } = GAMES[name];
  const learn = button("Learn by playing", () => send({ type: "newGuidedRace" }), { look: "primary" });
  showGuide("How to play", guide, keys, name === "race" ? [learn] : []);
}

/**
 * @param {string} title
 * @param {Game["guide"]} guide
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
    [element("ol", { class: "guide" }, ...steps), element("p", { class: "faint" }, keys)],
    actions,
  );
}
