// The level being drawn: its cells, the cursor, the findings' marks, and the camera.

/** @import { Brush, Spot } from "../messages" */
/** @import { Desk } from "./desk.js" */
/** @import { Palette } from "./palette.js" */

import { announce } from "../shared/dom.js";
import { FieldCanvas, LARGEST_CELL } from "../shared/field-canvas.js";
import { letterAt, line, painted, patch, sizeOf } from "./drawing.js";
import { drawCursor, drawGrid, drawMarks } from "./overlay.js";

/** In CSS pixels. A big map opens at a size that can be painted on, and can be shrunk from there. */
const OPENING_CELL = 18;
const SMALLEST_CELL = 2;

export class EditorMap {
  field = new FieldCanvas();
  /** @type {Spot} */
  cursor = { x: 0, y: 0 };
  #isCursorShown = false;
  #cellSize = OPENING_CELL;
  /** @type {Spot} */
  #middle = { x: 0, y: 0 };
  #desk;
  #palette;

  /**
   * @param {Desk} desk
   * @param {Palette} palette
   */
  constructor(desk, palette) {
    this.#desk = desk;
    this.#palette = palette;
    Object.assign(this.field, { tabIndex: 0, role: "application" });
    this.field.ariaLabel = "The map. Arrows move, Space paints, a letter picks a brush.";
  }

  /**
   * Uses the tool on the way from one cell to another.
   * @param {Spot} from
   * @param {Spot} to
   * @param {Brush} brush
   * @param {unknown} [gesture]
   */
  apply(from, to, brush, gesture) {
    const { draft, level, rows, view } = this.#desk;
    let [levels, spots] = [draft.levels, this.#palette.tool === "fill" ? patch(rows, from) : line(from, to)];
    if (brush.isUnique) {
      if (!letterAt(rows, to)) return;
      levels = levels.map((rows) => rows.map((row) => row.replaceAll(brush.letter, view.blank)));
      spots = [to];
    }
    this.#desk.change(
      { levels: levels.with(level, painted(levels[level], spots, brush.letter)) },
      { gesture },
    );
  }

  /**
   * Off the map, or with no spot, the cursor is hidden.
   * @param {Spot} [spot]
   */
  pointAt(spot) {
    const isShown = spot !== undefined && letterAt(this.#desk.rows, spot) !== undefined;
    const cursor = isShown ? spot : this.cursor;
    if (isShown === this.#isCursorShown && cursor.x === this.cursor.x && cursor.y === this.cursor.y) return;
    [this.cursor, this.#isCursorShown] = [cursor, isShown];
    this.draw();
  }

  /**
   * Puts the cursor on the nearest cell, and brings that into sight.
   * @param {Spot} spot
   */
  goTo(spot) {
    this.cursor = this.#middle = this.#within(spot);
    this.#isCursorShown = true;
    this.draw();
  }

  tellCursor() {
    const brush = this.#palette.brushOf(letterAt(this.#desk.rows, this.cursor));
    announce(`${brush?.name ?? "An unknown letter"} at ${this.cursor.x}, ${this.cursor.y}`);
  }

  /**
   * In CSS pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { cellSize, middle } = this.field.camera;
    this.#middle = { x: middle.x + right / cellSize, y: middle.y + down / cellSize };
    this.draw();
  }

  /** @param {number} factor */
  zoom(factor) {
    const { cellSize, middle } = this.field.camera;
    // The shown size is rounded, which would swallow the small steps of a pinch.
    const before = Math.max(cellSize, this.#cellSize);
    this.#cellSize = Math.max(SMALLEST_CELL, Math.min(before * factor, LARGEST_CELL));
    this.#middle = middle;
    this.draw();
  }

  resetCamera() {
    this.#cellSize = OPENING_CELL;
    this.#middle = { x: 0, y: 0 };
  }

  draw() {
    const { rows, level, remarks } = this.#desk;
    const size = sizeOf(rows);
    this.cursor = this.#within(this.cursor);
    /** @type {Spot[]} */
    const dirt = [];
    /** @type {[Spot, string][]} */
    const below = [];
    for (const [y, row] of rows.entries()) {
      for (const [x, letter] of [...row].entries()) {
        const { isOnDirt, picture } = this.#palette.brushOf(letter) ?? { picture: "garden/unknown" };
        if (isOnDirt) dirt.push({ x, y });
        if (picture) below.push([{ x, y }, picture]);
      }
    }
    this.field.show(
      {
        ...size,
        dirt,
        below,
        above: [],
        actors: [],
        focus: this.#middle,
        smallestCell: this.#cellSize,
        mostCells: Infinity,
        description: `Level ${level + 1}, ${size.width} by ${size.height}`,
        overlay: (context) => {
          drawGrid(context, size);
          drawMarks(context, remarks, level);
          if (this.#isCursorShown) drawCursor(context, this.cursor);
        },
      },
      true,
    );
  }

  /** @param {Spot} spot */
  #within({ x, y }) {
    const { width, height } = sizeOf(this.#desk.rows);
    return { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) };
  }
}
