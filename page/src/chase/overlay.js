// Draws why each animal moved: a line to its closest enemy, and an arrow for its choice.

/** @import { AnimalView, IntentView } from "../messages" */

const [WRONG, RIGHT] = ["#d01616", "#14602a"];

/**
 * @param {CanvasRenderingContext2D} context with a cell as its unit
 * @param {AnimalView} animal
 * @param {string} colour
 */
export function drawReason(context, { intent }, colour) {
  if (!intent) return;
  context.save();
  context.translate(0.5, 0.5);
  Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineCap: "round", lineJoin: "round" });
  context.save();
  drawChoice(context, intent);
  context.restore();
  if (intent.isWrong) context.strokeStyle = WRONG;
  drawSight(context, intent);
  if (intent.isWrong) drawCorrection(context, intent);
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {IntentView} intent
 */
function drawSight(context, { from, closest }) {
  if (!closest) return;
  context.lineWidth = 0.04;
  context.setLineDash([0.08, 0.12]);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(closest.x, closest.y);
  context.stroke();
  context.setLineDash([]);
  context.beginPath();
  context.arc(closest.x, closest.y, 0.14, 0, 2 * Math.PI);
  context.stroke();
}

/**
 * A cross on the terrier that a bot named, and a ring round the one that it should have.
 * @param {CanvasRenderingContext2D} context
 * @param {IntentView} intent
 */
function drawCorrection(context, { closest, missed }) {
  context.lineWidth = 0.08;
  if (closest) context.stroke(new Path2D(`M${closest.x - 0.3} ${closest.y - 0.3}l.6 .6m0 -.6l-.6 .6`));
  if (!missed) return;
  context.strokeStyle = RIGHT;
  context.beginPath();
  context.arc(missed.x, missed.y, 0.42, 0, 2 * Math.PI);
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {IntentView} intent
 */
function drawChoice(context, { from, dx, dy }) {
  context.translate(from.x, from.y);
  context.beginPath();
  context.arc(0, 0, 0.09, 0, 2 * Math.PI);
  context.fill();
  if (dx === 0 && dy === 0) return;
  const tip = Math.hypot(dx, dy) * 0.55;
  context.rotate(Math.atan2(dy, dx));
  context.lineWidth = 0.09;
  context.beginPath();
  context.moveTo(0, 0);
  context.lineTo(tip, 0);
  context.moveTo(tip - 0.16, -0.14);
  context.lineTo(tip, 0);
  context.lineTo(tip - 0.16, 0.14);
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {AnimalView} animal
 */
export function drawPicked(context, { at }) {
  context.fillStyle = "#fff3b0";
  context.beginPath();
  context.roundRect(at.x, at.y, 1, 1, 0.25);
  context.fill();
}
