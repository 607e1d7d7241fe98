// The arrows on the race's board: where each goes, so that none covers a hedgehog.

/** @import { ArrowView, MoveView, RaceView } from "../messages" */

import { element, icon, setVariables, shape } from "../shared/dom.js";

/** @type {Record<MoveView["way"], [columns: number, tracks: number]>} */
const OFFSETS = { up: [0, -1], down: [0, 1], forward: [1, 0], in: [1, 0] };

/**
 * A round button on the next square if that is empty, and else a flat one in the gap before it.
 * @param {ArrowView} arrow
 * @param {RaceView} view
 */
export function arrowButton({ from, way, advised }, { squares }) {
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
