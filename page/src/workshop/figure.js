// Draws the board of a failed test, with the right answer in green and the squirrel's in red.

/** @import { SceneView } from "../messages" */

import { artAddress, shape } from "../shared/dom.js";

/** @typedef {[row: number, column: number]} Place */

/** @type {Record<string, string | undefined>} */
const SPRITES = { S: "squirrel", T: "terrier", F: "fence", Y: "oak" };
/** A cell's side in the drawing's units, and at most in CSS pixels. */
const [CELL, LARGEST_CELL] = [40, 54];
/** Room for the numbers, and for an arrow that points off the board. */
const [BEFORE, AFTER] = [32, 20];

/** @param {number} index */
const middle = (index) => (index + 0.5) * CELL;

/** @param {SceneView} scene */
export function figure(scene) {
  const { rows, squirrel, expectedMove, chosenMove, closestTerrier, namedTerrier } = scene;
  const [height, width] = [rows.length * CELL, rows[0].length * CELL];
  const [across, down] = [width, height].map((side) => side + BEFORE + AFTER);
  const drawing = shape("svg", {
    class: "figure",
    viewBox: `${-BEFORE} ${-BEFORE} ${across} ${down}`,
    width: (across * Math.min(LARGEST_CELL, 300 / rows.length)) / CELL,
    role: "img",
    "aria-label": describe(rows),
  });
  drawing.append(shape("rect", { class: "ground", width, height, rx: 4 }));
  for (const [row, letters] of rows.entries()) {
    drawing.append(number(row, -BEFORE + 10, middle(row)));
    for (const [column, letter] of [...letters].entries()) {
      const box = { x: column * CELL, y: row * CELL, width: CELL, height: CELL };
      const isMover = row === squirrel[0] && column === squirrel[1];
      if (row === 0) drawing.append(number(column, middle(column), -BEFORE + 10));
      if (isMover || (row + column) % 2 === 0)
        drawing.append(shape("rect", { ...box, class: isMover ? "mover" : "lighter" }));
      if (SPRITES[letter])
        drawing.append(shape("image", { ...box, href: artAddress(`chase/${SPRITES[letter]}`) }));
    }
  }
  if (closestTerrier) drawing.append(...mark(ring(closestTerrier, 19), "expected"));
  if (namedTerrier && rows[namedTerrier[0]]?.[namedTerrier[1]])
    drawing.append(...mark(cross(namedTerrier), "chosen"));
  if (expectedMove) drawing.append(...mark(arrow(squirrel, expectedMove), "expected"));
  if (chosenMove) drawing.append(...mark(arrow(squirrel, chosenMove), "chosen"));
  return drawing;
}

/**
 * @param {number} value
 * @param {number} x
 * @param {number} y
 */
function number(value, x, y) {
  return Object.assign(shape("text", { x, y }), { textContent: String(value) });
}

/**
 * On a pale line, so that it shows over an animal.
 * @param {string} d
 * @param {string} look
 */
function mark(d, look) {
  return [shape("path", { d, class: "halo" }), shape("path", { d, class: look })];
}

/**
 * @param {Place} place
 * @param {number} radius
 */
function ring([row, column], radius) {
  return `M${middle(column)} ${middle(row) - radius}a${radius} ${radius} 0 1 0 .01 0`;
}

/** @param {Place} place */
function cross([row, column]) {
  return `M${middle(column) - 12} ${middle(row) - 12}l24 24m0 -24l-24 24`;
}

/**
 * Staying is a ring round the squirrel.
 * @param {Place} from
 * @param {Place} to
 */
function arrow(from, to) {
  const [dy, dx] = [to[0] - from[0], to[1] - from[1]];
  if (dx === 0 && dy === 0) return ring(from, 17);
  const [angle, length] = [Math.atan2(dy, dx), Math.hypot(dx, dy) * CELL];
  /** @type {(along: number, aside: number) => string} */
  const point = (along, aside) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return `${middle(from[1]) + along * cos - aside * sin} ${middle(from[0]) + along * sin + aside * cos}`;
  };
  const tip = length * 0.92;
  return `M${point(length * 0.33, 0)}L${point(tip, 0)}M${point(tip - 9, -8)}L${point(tip, 0)}L${point(tip - 9, 8)}`;
}

/** @param {string[]} rows */
function describe(rows) {
  const things = rows.flatMap((letters, row) =>
    [...letters].flatMap((letter, column) =>
      SPRITES[letter] ? `${SPRITES[letter]} at row ${row}, column ${column}` : [],
    ),
  );
  return `A board of ${rows.length} by ${rows[0].length}: ${things.join("; ")}`;
}
