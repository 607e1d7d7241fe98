// The bar above the map: choosing, adding, ordering, removing and resizing levels.

/** @import { Desk } from "./desk.js" */

import { closeDialogs, openDialog } from "../shared/dialog.js";
import { announce, button, element, fill, relabel, tool } from "../shared/dom.js";
import { toast } from "../shared/notices.js";
import { resized, sizeOf } from "./drawing.js";

const ANCHORS = ["Top", "Middle", "Bottom"].flatMap((row, y) =>
  ["left", "centre", "right"].map((column, x) => ({ label: `${row} ${column}`, x: x / 2, y: y / 2 })),
);

export class LevelBar {
  element = element("div", { class: "level-bar" });
  #tabs = element("div", { class: "level-tabs", role: "group", "aria-label": "Levels" });
  #add = tool("Add a level", "plus", () => this.#addLevel());
  #earlier = tool("Move the level earlier", "earlier", () => this.#moveLevel(-1));
  #later = tool("Move the level later", "later", () => this.#moveLevel(1));
  #remove = tool("Remove the level", "bin", () => this.#removeLevel());
  #size = button("", () => showResize(this.#desk));
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#size.classList.add("size");
    const forLevels = [this.#tabs, this.#add, this.#earlier, this.#later, this.#remove];
    fill(this.element, ...(desk.view.newLevel ? forLevels : []), this.#size);
  }

  show() {
    const { draft, level, rows, remarks, view } = this.#desk;
    const [count, { width, height }] = [draft.levels.length, sizeOf(rows)];
    // The tabs stay in place, so that one keeps the focus.
    while (this.#tabs.children.length > count) this.#tabs.lastElementChild?.remove();
    while (this.#tabs.children.length < count) this.#tabs.append(this.#tab(this.#tabs.children.length));
    for (const [index, tab] of [...this.#tabs.querySelectorAll("button")].entries()) {
      const own = remarks.filter(({ about }) => about.type === "level" && about.index === index);
      tab.dataset.finding = own[0]?.severity ?? "";
      tab.ariaPressed = String(index === level);
      tab.firstElementChild?.classList.toggle("unseen", index !== level);
    }
    this.#add.ariaDisabled = String(count === view.mostLevels);
    this.#earlier.ariaDisabled = String(level === 0);
    this.#later.ariaDisabled = String(level === count - 1);
    this.#remove.ariaDisabled = String(count === 1);
    relabel(this.#size, `${width} × ${height}`, "resize");
    this.#size.ariaLabel = this.#size.title = `Resize: ${width} × ${height}`;
    const open = this.#tabs.querySelectorAll("button")[level];
    this.#tabs.scrollLeft = open.offsetLeft - (this.#tabs.clientWidth - open.offsetWidth) / 2;
  }

  /** @param {number} index */
  #tab(index) {
    const tab = button("", () => this.#desk.turnTo(index));
    fill(tab, element("span", { class: "label" }, "Level "), String(index + 1));
    return tab;
  }

  #addLevel() {
    const { draft, view } = this.#desk;
    if (view.newLevel) this.#arrange([...draft.levels, view.newLevel], draft.levels.length);
  }

  /** @param {number} step */
  #moveLevel(step) {
    const { draft, level, rows } = this.#desk;
    this.#arrange(draft.levels.toSpliced(level, 1).toSpliced(level + step, 0, rows), level + step);
  }

  #removeLevel() {
    const { draft, level } = this.#desk;
    this.#arrange(draft.levels.toSpliced(level, 1), Math.max(0, level - 1));
    toast(`Level ${level + 1} is removed. Undo brings it back.`);
  }

  /**
   * @param {string[][]} levels
   * @param {number} level
   */
  #arrange(levels, level) {
    this.#desk.change({ levels }, { level });
    announce(`Level ${level + 1} of ${levels.length}`);
  }
}

/** @param {Desk} desk */
function showResize(desk) {
  const { longestSide, blank } = desk.view;
  const old = sizeOf(desk.rows);
  const [width, height] = [old.width, old.height].map((value) =>
    element("input", { type: "number", min: 1, max: longestSide, required: true, value }),
  );
  const anchors = ANCHORS.map(({ label }, nth) =>
    element("input", { type: "radio", name: "anchor", "aria-label": label, checked: nth === 0 }),
  );
  const form = element(
    "form",
    { class: "resize", id: "resize" },
    element("label", {}, "Width", width),
    element("label", {}, "Height", height),
    element("fieldset", {}, element("legend", {}, "Keep the drawing at"), ...anchors),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const size = { width: width.valueAsNumber, height: height.valueAsNumber };
    const rows = resized(desk.rows, size, ANCHORS[anchors.findIndex(({ checked }) => checked)], blank);
    desk.change({ levels: desk.draft.levels.with(desk.level, rows) });
    closeDialogs();
  });
  openDialog("Resize", [form], [element("button", { class: "primary", form: "resize" }, "Resize")]);
  width.select();
}
