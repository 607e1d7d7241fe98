// What the editor draws over a map, with a cell as the unit.

/** @import { RemarkView, Spot } from "../messages" */
/** @import { Size } from "./drawing.js" */

const [INK, PAPER] = ["#4a3426", "#fffdf6"];
const COLOURS = { error: "#d9483b", warning: "#ffd23e", note: "#cfeaf1" };

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Size} size
 */
export function drawGrid(context, { width, height }) {
  context.fillStyle = `${INK}1c`;
  for (let x = 1; x < width; x++) context.fillRect(x - 0.01, 0, 0.02, height);
  for (let y = 1; y < height; y++) context.fillRect(0, y - 0.01, width, 0.02);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Spot} spot
 */
export function drawCursor(context, spot) {
  frame(context, spot, PAPER);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {RemarkView[]} remarks
 * @param {number} level
 */
export function drawMarks(context, remarks, level) {
  for (const { severity, about } of remarks) {
    if (about.type !== "level" || about.index !== level) continue;
    for (const spot of about.cells) {
      frame(context, spot, COLOURS[severity]);
      drawBadge(context, spot, COLOURS[severity], severity === "error" ? PAPER : INK);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Spot} spot
 * @param {string} colour
 */
function frame(context, { x, y }, colour) {
  context.beginPath();
  context.roundRect(x + 0.05, y + 0.05, 0.9, 0.9, 0.18);
  Object.assign(context, { strokeStyle: INK, lineWidth: 0.11 }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: 0.06 }).stroke();
}

/**
 * An exclamation mark in the cell's corner.
 * @param {CanvasRenderingContext2D} context
 * @param {Spot} spot
 * @param {string} colour
 * @param {string} markColour
 */
function drawBadge(context, { x, y }, colour, markColour) {
  context.beginPath();
  context.arc(x + 0.8, y + 0.2, 0.19, 0, 7);
  Object.assign(context, { fillStyle: colour }).fill();
  Object.assign(context, { strokeStyle: INK, lineWidth: 0.03 }).stroke();
  context.fillStyle = markColour;
  context.fillRect(x + 0.77, y + 0.08, 0.06, 0.14);
  context.fillRect(x + 0.77, y + 0.26, 0.06, 0.06);
}
