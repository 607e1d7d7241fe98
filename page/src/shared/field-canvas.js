// A garden of square cells on a canvas, with a camera for one that doesn't fit.

/** @import { Spot } from "../messages" */
/** @import { Actor } from "./motion.js" */

import { element, prefersStillness } from "./dom.js";
import { Motion } from "./motion.js";
import { Sprites } from "./sprites.js";

/**
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {Spot[]} dirt
 * @property {[Spot, string][]} below sprites under the actors
 * @property {[Spot, string][]} above sprites over them
 * @property {Actor[]} actors
 * @property {string | Spot} focus the actor that the camera follows, or the place that it looks at
 * @property {number} smallestCell in CSS pixels
 * @property {number} mostCells the furthest that the view may reach, each way
 * @property {string} description
 * @property {boolean} [isNumbered] whether the rows and columns in view show their numbers
 * @property {(context: CanvasRenderingContext2D) => void} [overlay] draws with a cell as its unit
 */

/** @typedef {{ at: Spot, sprite?: string, text?: string, ring?: string }} Effect */

export const LARGEST_CELL = 96;
const EFFECT_MS = 800;
const GRASS = [1, 2, 4, 1, 2, 4, 1, 3, 2, 4, 1].map((number) => `ground/grass-${number}`);
const DIRT = [1, 2, 3].map((number) => `ground/dirt-${number}`);

export class FieldCanvas extends HTMLElement {
  #canvas = element("canvas", { role: "img" });
  #sprites = new Sprites(() => this.#requestFrame());
  #motion = new Motion();
  #resizes = new ResizeObserver(() => this.#requestFrame());
  /** @type {(Effect & { start: number })[]} */
  #effects = [];
  /** @type {Scene | undefined} */
  #scene;
  #frame = 0;
  /** The cell's size and the camera's offset, in device pixels. */
  #view = { cell: 1, left: 0, top: 0 };

  connectedCallback() {
    this.append(this.#canvas);
    this.#canvas.oncontextrestored = () => this.#sprites.forgetBitmaps();
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {string[]} names */
  preload(names) {
    for (const name of names) this.#sprites.load(name);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isCut whether the actors jump rather than glide
   */
  show(scene, isCut) {
    this.#scene = scene;
    this.#motion.update(scene.actors, isCut);
    this.#canvas.ariaLabel = scene.description;
    this.#requestFrame();
  }

  /** @param {Effect} effect */
  addEffect(effect, delay = 0) {
    if (!prefersStillness()) this.#effects.push({ ...effect, start: performance.now() + delay });
    this.#requestFrame();
  }

  /**
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Spot}
   */
  cellAt({ clientX, clientY }) {
    const [box, { cell, left, top }] = [this.#canvas.getBoundingClientRect(), this.#view];
    return {
      x: Math.floor(((clientX - box.left) * devicePixelRatio + left) / cell),
      y: Math.floor(((clientY - box.top) * devicePixelRatio + top) / cell),
    };
  }

  /** A cell's size in CSS pixels, and the place in the middle of the view. */
  get camera() {
    // The next frame may not have been drawn yet.
    if (typeof this.#scene?.focus === "object") this.#aim(this.#scene, this.#scene.focus);
    const [{ cell, left, top }, { width, height }] = [this.#view, this.#canvas];
    const middle = { x: (left + width / 2) / cell - 0.5, y: (top + height / 2) / cell - 0.5 };
    return { cellSize: cell / devicePixelRatio, middle };
  }

  #requestFrame() {
    this.#frame ||= requestAnimationFrame(() => {
      const [context, now] = [this.#canvas.getContext("2d", { alpha: false }), performance.now()];
      this.#frame = 0;
      if (context && this.#scene && this.isConnected) this.#draw(context, this.#scene, now);
      this.#effects = this.#effects.filter(({ start }) => now < start + EFFECT_MS);
      if (this.#motion.isMoving(now) || this.#effects.length > 0) this.#requestFrame();
    });
  }

  /**
   * Sizes the canvas, and centres `focus` as far as the field's edges allow.
   * @param {Scene} scene
   * @param {Spot | undefined} focus
   */
  #aim({ width, height, smallestCell, mostCells }, focus) {
    const [roomX, roomY] = [this.clientWidth, this.clientHeight].map((side) => Math.max(side, 1));
    const fitting = Math.min(roomX / width, roomY / height, LARGEST_CELL);
    const size = Math.max(fitting, smallestCell, Math.max(roomX, roomY) / mostCells);
    const cell = Math.floor(size * devicePixelRatio);
    const across = Math.min(width * cell, Math.floor(roomX * devicePixelRatio));
    const down = Math.min(height * cell, Math.floor(roomY * devicePixelRatio));
    if (this.#canvas.width !== across || this.#canvas.height !== down) {
      Object.assign(this.#canvas, { width: across, height: down });
    }
    this.#canvas.style.width = `${across / devicePixelRatio}px`;

    /** @type {(middle: number | undefined, before: number, cells: number, shown: number) => number} */
    const offset = (middle, before, cells, shown) => {
      const wanted = middle === undefined ? before : (middle + 0.5) * cell - shown / 2;
      return Math.round(Math.max(0, Math.min(wanted, cells * cell - shown)));
    };
    const left = offset(focus?.x, this.#view.left, width, across);
    const top = offset(focus?.y, this.#view.top, height, down);
    this.#view = { cell, left, top };
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Scene} scene
   * @param {number} now
   */
  #draw(context, scene, now) {
    const poses = this.#motion.poses(now);
    this.#aim(
      scene,
      typeof scene.focus === "string" ? poses.find(({ id }) => id === scene.focus) : scene.focus,
    );
    const { cell, left, top } = this.#view;
    context.resetTransform();
    context.fillStyle = "#a9cf72";
    context.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
    context.setTransform(cell, 0, 0, cell, -left, -top);

    context.fillStyle = "#ffffff14";
    for (let y = Math.floor(top / cell); y * cell < top + this.#canvas.height; y++) {
      for (let x = Math.floor(left / cell); x * cell < left + this.#canvas.width; x++) {
        this.#stamp(context, variant(GRASS, x, y), x, y);
        if ((x + y) % 2 === 0) context.fillRect(x, y, 1, 1);
      }
    }
    this.#drawDirt(context, scene.dirt);
    for (const [{ x, y }, sprite] of scene.below) this.#stamp(context, sprite, x, y);
    if (scene.isNumbered) this.#drawNumbers(context);
    if (!this.#motion.isMoving(now)) scene.overlay?.(context);
    for (const { sprite, x, y, lift, isMirrored } of poses)
      this.#stamp(context, sprite, x, y - lift, isMirrored);
    for (const [{ x, y }, sprite] of scene.above) this.#stamp(context, sprite, x, y);
    for (const effect of this.#effects) this.#drawEffect(context, effect, (now - effect.start) / EFFECT_MS);
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawNumbers(context) {
    const { cell, left, top } = this.#view;
    const size = Math.min(cell * 0.45, 14 * devicePixelRatio);
    context.save();
    context.resetTransform();
    Object.assign(context, { font: `bold ${size}px sans-serif`, fillStyle: "#1f4a26", textBaseline: "top" });
    const inset = size * 0.35;
    for (let x = Math.ceil(left / cell); x * cell < left + this.#canvas.width; x++)
      context.fillText(String(x), x * cell - left + inset, inset);
    for (let y = Math.floor(top / cell) + 1; y * cell < top + this.#canvas.height; y++)
      context.fillText(String(y), inset, y * cell - top + inset);
    context.restore();
  }

  /**
   * Neighbouring cells join into one bed, whose outer corners are round.
   * @param {CanvasRenderingContext2D} context
   * @param {Spot[]} dirt
   */
  #drawDirt(context, dirt) {
    const cells = new Set(dirt.map(({ x, y }) => `${x},${y}`));
    const beds = new Path2D();
    for (const { x, y } of dirt) {
      /** @type {(dx: number, dy: number) => number} */
      const radius = (dx, dy) => (cells.has(`${x + dx},${y}`) || cells.has(`${x},${y + dy}`) ? 0 : 0.3);
      beds.roundRect(x, y, 1, 1, [radius(-1, -1), radius(1, -1), radius(1, 1), radius(-1, 1)]);
    }
    context.save();
    Object.assign(context, { strokeStyle: "#a8815a", lineWidth: 0.07 });
    context.stroke(beds);
    context.clip(beds);
    for (const { x, y } of dirt) this.#stamp(context, variant(DIRT, x, y), x, y);
    context.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Effect} effect
   * @param {number} done from 0 to 1
   */
  #drawEffect(context, { at: { x, y }, sprite, text, ring }, done) {
    if (done < 0 || done >= 1) return;
    context.save();
    context.globalAlpha = 1 - done ** 2;
    if (sprite) this.#stamp(context, sprite, x, y - 0.3 - done * 0.8);
    if (ring) {
      context.fillStyle = ring;
      for (let nth = 0; nth < 8; nth++) {
        const [angle, reach] = [(nth * Math.PI) / 4, 0.25 + Math.sqrt(done) * 0.55];
        context.beginPath();
        context.arc(
          x + 0.5 + Math.cos(angle) * reach,
          y + 0.5 + Math.sin(angle) * reach,
          0.17 - done * 0.12,
          0,
          7,
        );
        context.fill();
      }
    }
    if (text) {
      // Browsers round a font's size, so the text is set large and scaled down.
      context.transform(0.01, 0, 0, 0.01, x + 0.5, Math.max(0.5, y - done * 0.6));
      Object.assign(context, { font: "bold 50px sans-serif", textAlign: "center", lineJoin: "round" });
      Object.assign(context, { fillStyle: "#fffdf6", strokeStyle: "#a9302c", lineWidth: 12 });
      context.strokeText(text, 0, 0);
      context.fillText(text, 0, 0);
    }
    context.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} sprite
   * @param {number} x
   * @param {number} y
   */
  #stamp(context, sprite, x, y, isMirrored = false) {
    const { cell, left, top } = this.#view;
    const [across, down] = [x * cell - left, y * cell - top];
    if (across < -cell || down < -cell || across > this.#canvas.width || down > this.#canvas.height) return;
    const bitmap = this.#sprites.get(sprite, cell);
    if (!bitmap) return;
    if (isMirrored) context.scale(-1, 1);
    context.drawImage(bitmap, isMirrored ? -x - 1 : x, y, 1, 1);
    if (isMirrored) context.scale(-1, 1);
  }
}

/**
 * The same tile for a cell every time, with no pattern that the eye picks up.
 * @param {string[]} tiles
 * @param {number} x
 * @param {number} y
 */
function variant(tiles, x, y) {
  return tiles[(Math.imul(x * 7919 + y * 104729 + x * y * 31, 0x9e3779b1) >>> 16) % tiles.length];
}

customElements.define("field-canvas", FieldCanvas);
