// The brushes, and the tools that apply them.

/** @import { Brush, EditorView } from "../messages" */

import { announce, art, button, element, fill } from "../shared/dom.js";

/** @typedef {"paint" | "fill" | "move"} Tool */

/** @type {[Tool, string][]} */
const TOOLS = [
  ["paint", "Paint"],
  ["fill", "Fill"],
  ["move", "Move"],
];

export class Palette {
  /** @type {Tool} */
  tool = "paint";
  tools = TOOLS.map(([tool, label]) => button(label, () => this.#choose(this.brush, tool), { icon: tool }));
  #hint = element("p", { class: "brush-hint faint" });
  #brushes;
  #buttons;

  /** @param {EditorView} view */
  constructor({ brushes, blank }) {
    this.#brushes = brushes;
    this.#buttons = brushes.map((brush) => this.#swatch(brush));
    this.eraser = brushes.find(({ letter }) => letter === blank) ?? brushes[0];
    this.brush = brushes.find(({ picture }) => picture) ?? brushes[0];
    const swatches = element("div", { class: "brushes", role: "group", "aria-label": "Brushes" });
    fill(swatches, ...this.#buttons);
    this.element = element("div", { class: "palette panel" }, swatches, this.#hint);
    this.#choose(this.brush, this.tool);
  }

  /** @param {string | undefined} letter */
  brushOf(letter) {
    return this.#brushes.find((brush) => brush.letter === letter);
  }

  /**
   * Tells whether there is a brush with that letter.
   * @param {string} letter
   */
  pickLettered(letter) {
    const brush = this.brushOf(letter) ?? this.brushOf(letter.toUpperCase());
    if (brush) this.#pick(brush);
    return brush !== undefined;
  }

  /** @param {Brush} brush */
  #pick(brush) {
    this.#choose(brush, this.tool === "move" ? "paint" : this.tool);
    announce(this.#hint.textContent);
  }

  /** @param {Brush} brush */
  #swatch(brush) {
    const made = element(
      "button",
      { type: "button", class: "brush", title: `${brush.name} (${brush.letter})` },
      element("span", { class: brush.isOnDirt ? "turf dirt" : "turf" }, brush.picture && art(brush.picture)),
      element("span", { class: "label" }, brush.name),
    );
    made.addEventListener("click", () => this.#pick(brush));
    return made;
  }

  /**
   * @param {Brush} brush
   * @param {Tool} tool
   */
  #choose(brush, tool) {
    [this.brush, this.tool] = [brush, tool];
    for (const [nth, made] of this.#buttons.entries())
      made.ariaPressed = String(this.#brushes[nth] === brush);
    for (const [nth, made] of this.tools.entries()) made.ariaPressed = String(TOOLS[nth][0] === tool);
    fill(this.#hint, element("strong", {}, `${brush.name} (${brush.letter}). `), brush.hint);
  }
}
