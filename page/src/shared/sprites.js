// The art as bitmaps of the size in use, since drawing an SVG anew for each frame is slow.

import { artAddress } from "./dom.js";

const RETRY_MS = 1000;

export class Sprites {
  /** Null while it loads. A cached image has its size before it can be drawn. @type {Map<string, HTMLImageElement | null>} */
  #images = new Map();
  /** @type {Map<string, HTMLCanvasElement>} */
  #bitmaps = new Map();
  #size = 0;
  #redraw;

  /** @param {() => void} redraw is called whenever there may be more to draw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {string} name */
  load(name) {
    if (this.#images.has(name)) return;
    this.#images.set(name, null);
    const image = new Image();
    image.addEventListener("load", () => {
      this.#images.set(name, image);
      this.#redraw();
    });
    const tryAgain = () => {
      this.#images.delete(name);
      this.#redraw();
    };
    image.addEventListener("error", () => setTimeout(tryAgain, RETRY_MS));
    image.src = artAddress(name);
  }

  /** A browser that is short of memory may wipe the canvases of a tab in the background. */
  forgetBitmaps() {
    this.#bitmaps.clear();
    this.#redraw();
  }

  /**
   * Nothing, until the picture has loaded.
   * @param {string} name
   * @param {number} size in device pixels
   */
  get(name, size) {
    if (size !== this.#size) this.#bitmaps.clear();
    this.#size = size;
    this.load(name);
    const image = this.#images.get(name);
    if (image && !this.#bitmaps.has(name)) {
      const bitmap = document.createElement("canvas");
      bitmap.width = bitmap.height = size;
      bitmap.getContext("2d")?.drawImage(image, 0, 0, size, size);
      this.#bitmaps.set(name, bitmap);
    }
    return this.#bitmaps.get(name);
  }
}
