// How the three games are presented.

/** @type {Record<"race" | "chase" | "garden", { title: string, line: string, cover: string }>} */
export const GAMES = {
  race: {
    title: "Hedgehogs in a Hurry",
    line: "A dice race against friends or the computer, where you must often help a rival along.",
    cover: "scenes/race",
  },
  chase: {
    title: "Terriers and Squirrels",
    line: "Watch a squirrel follow its program, or outwit the terriers yourself.",
    cover: "scenes/chase",
  },
  garden: {
    title: "Save the Hedgehog!",
    line: "Pick the carrots, dodge the wasps, and find your lost friend.",
    cover: "scenes/garden",
  },
};
