// The art as bitmaps of the size in use, since drawing an SVG anew for each frame is slow.

export class Sprites {
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  /** @type {Map<string, HTMLCanvasElement>} */
  #bitmaps = new Map();
  #size = 0;
  #loaded;

  /** @param {() => void} loaded is called whenever another picture is ready */
  constructor(loaded) {
    this.#loaded = loaded;
  }

  /** @param {string} name */
  load(name) {
    let image = this.#images.get(name);
    if (!image) {
      image = new Image();
      image.addEventListener("load", this.#loaded);
      image.src = `art/${name}.svg`;
      this.#images.set(name, image);
    }
    return image;
  }

  /**
   * Nothing, until the picture has loaded.
   * @param {string} name
   * @param {number} size in device pixels
   */
  get(name, size) {
    if (size !== this.#size) this.#bitmaps.clear();
    this.#size = size;
    if (!this.#bitmaps.has(name) && this.load(name).naturalWidth > 0) {
      const bitmap = document.createElement("canvas");
      bitmap.width = bitmap.height = size;
      bitmap.getContext("2d")?.drawImage(this.load(name), 0, 0, size, size);
      this.#bitmaps.set(name, bitmap);
    }
    return this.#bitmaps.get(name);
  }
}
