// Changes to a map's rows of letters. What the letters mean is the server's business.

/** @import { Spot } from "../messages" */

/** @typedef {{ width: number, height: number }} Size */

/**
 * @param {string[]} rows
 * @returns {Size}
 */
export function sizeOf(rows) {
  return { width: rows[0].length, height: rows.length };
}

/**
 * Nothing, off the map.
 * @param {string[]} rows
 * @param {Spot} spot
 * @returns {string | undefined}
 */
export function letterAt(rows, { x, y }) {
  return rows[y]?.[x];
}

/**
 * @param {string[]} rows
 * @param {Spot[]} spots
 * @param {string} letter
 */
export function painted(rows, spots, letter) {
  const changed = [...rows];
  for (const { x, y } of spots.filter((spot) => letterAt(rows, spot))) {
    changed[y] = changed[y].slice(0, x) + letter + changed[y].slice(x + 1);
  }
  return changed;
}

/**
 * The cells from one to another, so that a quick stroke has no gaps.
 * @param {Spot} from
 * @param {Spot} to
 * @returns {Spot[]}
 */
export function line(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

/**
 * The cells that are joined to `start` by their sides and have its letter.
 * @param {string[]} rows
 * @param {Spot} start
 */
export function patch(rows, start) {
  const letter = letterAt(rows, start);
  const found = new Map(letter ? [[`${start.x},${start.y}`, start]] : []);
  // A map's iterator also visits what is added on the way.
  for (const { x, y } of found.values()) {
    const around = [-1, 1].flatMap((step) => [
      { x: x + step, y },
      { x, y: y + step },
    ]);
    for (const next of around) if (letterAt(rows, next) === letter) found.set(`${next.x},${next.y}`, next);
  }
  return [...found.values()];
}

/**
 * @param {string[]} rows
 * @param {Size} size
 * @param {Spot} anchor the point that stays put, from 0 to 1 each way
 * @param {string} blank
 */
export function resized(rows, { width, height }, anchor, blank) {
  const old = sizeOf(rows);
  const left = Math.trunc((width - old.width) * anchor.x);
  const top = Math.trunc((height - old.height) * anchor.y);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt(rows, { x: x - left, y: y - top }) ?? blank).join(""),
  );
}
