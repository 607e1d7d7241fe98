// The race's board. It marks the moves that it is handed, and reports what was pointed at.

/** @import { ArrowView, RaceView, SquareView } from "../messages" */
/** @import { Heading } from "../shared/keys.js" */

import { art, artAddress, element, fill, flourish, icon, setVariables } from "../shared/dom.js";
import { HEADINGS, OFFSETS } from "../shared/keys.js";
import { arrowButton } from "./arrows.js";

/** On an upright board, what each way on the screen is on a level one. @type {Record<Heading, Heading>} */
const TURNED = { up: "right", down: "left", left: "up", right: "down" };

export class RaceBoard extends HTMLElement {
  /** @type {(square: string) => void} */
  onPoint = () => {};
  /** @type {(arrow: ArrowView) => void} */
  onArrow = () => {};

  /** @type {Map<string, HTMLButtonElement>} */
  #squares = new Map();
  /** @type {Map<number, HTMLImageElement>} */
  #hedgehogs = new Map();
  #lawn = element("div", { class: "lawn", role: "group", "aria-label": "The board" });
  #marks = element("div");
  #arrows = element("div");

  /** @param {RaceView} view */
  show(view) {
    if (this.#squares.size === 0) this.#build(view);
    const { arrows, selected } = view;
    for (const square of view.squares) {
      const target = this.#squares.get(square.name);
      if (!target) continue;
      target.ariaLabel = describe(square, view);
      target.classList.toggle(
        "movable",
        view.moves.some(({ from }) => from === square.name),
      );
      target.classList.toggle("selected", square.name === selected);
      target.classList.toggle(
        "target",
        arrows.some(({ from, to, advised }) => (advised || from === selected) && to === square.name),
      );
      target.classList.toggle("trapped", square.trapped > 0);
      this.#placeStack(square, target.classList.contains("movable") && view.phase !== "place");
    }
    this.#removeTheMissing(view.squares);
    fill(this.#arrows, ...arrows.map((arrow) => this.#button(arrow, view, arrow.from === selected)));
    fill(this.#marks, ...marks(view));
  }

  /**
   * The way that a key points on the board, which the style sheet may have stood upright.
   * @param {string} code
   */
  headingOf(code) {
    const isUpright = getComputedStyle(this).getPropertyValue("--upright").trim() === "1";
    const heading = HEADINGS[code];
    return heading && isUpright ? TURNED[heading] : heading;
  }

  /** @param {RaceView} view */
  #build({ squares, blackField }) {
    for (const square of squares) {
      const { name, column, track, isPit, isGoal } = square;
      const made = element("button", {
        type: "button",
        class: "square",
        "data-square": name,
        tabindex: this.#squares.size === 0 ? 0 : -1,
      });
      fill(made, isPit && art(`race/${blackField}`), isGoal && art("race/goal"), isPit && icon("lock"));
      made.classList.toggle("pit", isPit);
      made.classList.toggle("goal", isGoal);
      setVariables(made, { column, track });
      // The arrow keys walk the squares only for someone who has tabbed onto them.
      made.addEventListener("mousedown", (event) => event.preventDefault());
      made.addEventListener("click", () => this.onPoint(name));
      made.addEventListener("keydown", (event) => this.#walk(event, square, squares));
      this.#squares.set(name, made);
    }
    const letters = squares
      .filter(({ track }) => track === 0)
      .map(({ name, isGoal }) => element("span", { class: isGoal && "goal" }, isGoal ? "Goal" : name[0]));
    const dice = squares
      .filter(({ column }) => column === 0)
      .map(({ track }) => art(`race/die-${track + 1}`));
    this.#lawn.append(this.#marks, ...this.#squares.values(), this.#arrows);
    this.append(
      element("div", { class: "column-letters", "aria-hidden": "true" }, ...letters),
      element("div", { class: "track-dice" }, ...dice),
      this.#lawn,
    );
  }

  /**
   * @param {KeyboardEvent} event
   * @param {SquareView} from
   * @param {SquareView[]} squares
   */
  #walk(event, from, squares) {
    const heading = event.code.startsWith("Arrow") && this.headingOf(event.code);
    if (!heading) return;
    const arrow = OFFSETS[heading];
    event.preventDefault();
    const to = squares.find(
      ({ column, track }) => column === from.column + arrow[0] && track === from.track + arrow[1],
    );
    if (!to) return;
    for (const [name, square] of this.#squares) square.tabIndex = name === to.name ? 0 : -1;
    this.#squares.get(to.name)?.focus();
  }

  /**
   * @param {SquareView} square
   * @param {boolean} isMovable
   */
  #placeStack({ name, column, track, stack, trapped }, isMovable) {
    for (const [level, [id, owner]] of stack.entries()) {
      const hedgehog = this.#hedgehogs.get(id) ?? this.#lawn.appendChild(art(`race/hedgehog-${owner}`));
      const source = artAddress(`race/hedgehog-${owner}${level < trapped ? "-trapped" : ""}`);
      if (hedgehog.getAttribute("src") !== source) hedgehog.src = source;
      if (this.#hedgehogs.has(id) && hedgehog.dataset.at !== name) {
        flourish(hedgehog, { transform: ["none", "translateY(-45%) rotate(-8deg)", "none"] }, 380);
      }
      hedgehog.className = isMovable && level === stack.length - 1 ? "hedgehog movable" : "hedgehog";
      hedgehog.dataset.at = name;
      setVariables(hedgehog, { column, track, level, count: stack.length });
      this.#hedgehogs.set(id, hedgehog);
    }
  }

  /** @param {SquareView[]} squares */
  #removeTheMissing(squares) {
    const present = new Set(squares.flatMap(({ stack }) => stack.map(([id]) => id)));
    for (const [id, hedgehog] of this.#hedgehogs) {
      if (present.has(id)) continue;
      this.#hedgehogs.delete(id);
      hedgehog.className = "hedgehog leaving";
      Promise.allSettled(hedgehog.getAnimations().map(({ finished }) => finished)).then(() =>
        hedgehog.remove(),
      );
    }
  }

  /**
   * @param {ArrowView} arrow
   * @param {RaceView} view
   * @param {boolean} isSelected
   */
  #button(arrow, view, isSelected) {
    const made = arrowButton(arrow, view);
    made.classList.toggle("selected", isSelected);
    made.addEventListener("click", () => this.onArrow(arrow));
    return made;
  }
}

/**
 * The rolled track, the column that the trapped wait for, and the latest footprints.
 * @param {RaceView} view
 */
function marks(view) {
  const made = [];
  if (view.roll !== null) {
    made.push(element("div", { class: "rolled-track" }));
    setVariables(made[0], { track: view.roll - 1 });
  }
  if (view.awaitedColumn !== null) {
    const column = element(
      "div",
      { class: "awaited-column" },
      element("span", {}, icon("lock"), "Pits wait for these"),
    );
    setVariables(column, { column: view.awaitedColumn });
    made.push(column);
  }
  const latest = view.turns.slice(-2).findLast(({ steps }) => steps.length > 0);
  for (const { from, way } of latest?.steps ?? []) {
    made.push(placed(element("div", { class: `footprints ${way}` }), from, view));
  }
  return made;
}

/**
 * @template {HTMLElement} Kind
 * @param {Kind} mark
 * @param {string} squareName
 * @param {RaceView} view
 */
function placed(mark, squareName, view) {
  const square = view.squares.find(({ name }) => name === squareName);
  if (square) setVariables(mark, { column: square.column, track: square.track });
  return mark;
}

/**
 * @param {SquareView} square
 * @param {RaceView} view
 */
function describe({ name, isPit, isGoal, trapped, stack }, view) {
  const owners = stack.map(([, owner]) => view.players[owner - 1].name).reverse();
  const parts = [
    name,
    isPit && view.blackField,
    isGoal && "goal",
    trapped > 0 && "trapped",
    owners.join(" on top of "),
  ];
  return parts.filter(Boolean).join(", ");
}

customElements.define("race-board", RaceBoard);
