// The arrows on the race's board: which to show, and where, so that none covers a hedgehog.

/** @import { MoveView, RaceView } from "../messages" */

import { element, icon, setVariables, shape } from "../shared/dom.js";

/**
 * @typedef {object} Arrow
 * @property {MoveView} move
 * @property {string} [advised] the hint's steps up to this one
 */

/** @type {Record<MoveView["way"], [columns: number, tracks: number]>} */
const OFFSETS = { up: [0, -1], down: [0, 1], forward: [1, 0], in: [1, 0] };

/**
 * Whether pointing at the move's square says all there is to say.
 * @param {MoveView} move
 */
export const isOnlyWay = ({ way }) => way === "forward" || way === "in";

/**
 * The hint's arrows, and then those of the moves on offer that lead elsewhere.
 * @param {RaceView} view
 * @param {string | undefined} selected
 * @returns {Arrow[]}
 */
export function arrowsOf({ moves, hint }, selected) {
  const steps = hint?.steps ?? [];
  const advice = steps.map((move, nth) => {
    const upToHere = steps.slice(0, nth + 1).map(({ step }) => step);
    return { move, advised: upToHere.join(" ") };
  });
  const offered = moves.filter((move) => move.from === selected || isOnlyWay(move));
  const others = offered.filter((move) => steps.every(({ to }) => to !== move.to));
  return [...advice, ...others.map((move) => ({ move }))];
}

/**
 * A round button on the next square if that is empty, and else a flat one in the gap before it.
 * @param {Arrow} arrow
 * @param {RaceView} view
 */
export function arrowButton({ move: { from, way }, advised }, { squares }) {
  const [columns, tracks] = OFFSETS[way];
  const { column = 0, track = 0 } = squares.find(({ name }) => name === from) ?? {};
  const next = squares.find(
    (square) => square.column === column + columns && square.track === track + tracks,
  );
  const isFlat = !next || next.stack.length > 0;
  const told = way === "in" ? `Place on ${from}` : `Move ${from} ${way}`;
  const made = element(
    "button",
    { type: "button", class: `arrow ${way}`, "aria-label": advised ? `${told}, as hinted` : told },
    isFlat ? triangle() : icon("arrow-up"),
  );
  made.classList.toggle("flat", isFlat);
  made.classList.toggle("advice", Boolean(advised));
  const reach = isFlat ? 0.5 : 0.68;
  setVariables(made, { column: column + columns * reach, track: track + tracks * reach });
  return made;
}

function triangle() {
  const picture = shape("svg", { viewBox: "0 0 50 20", "aria-hidden": "true" });
  picture.append(shape("path", { d: "M25 1 48 19H2z" }));
  return picture;
}
