// What the browser keeps for the page. It may be full, or refuse to keep anything.

class Memory {
  /** @type {Storage | undefined} */
  #storage;
  /** What the browser would not take, which lasts as long as the page. @type {Map<string, string>} */
  #unkept = new Map();

  /** @param {() => Storage} reach throws when site data is blocked */
  constructor(reach) {
    try {
      reach().getItem("");
      this.#storage = reach();
    } catch {
      this.#storage = undefined;
    }
  }

  get isBlocked() {
    return this.#storage === undefined;
  }

  /**
   * Whether a reload would find it as it is now.
   * @param {string} key
   */
  isKept(key) {
    return !this.isBlocked && !this.#unkept.has(key);
  }

  /** @param {string} prefix */
  keys(prefix) {
    const all = [...Object.keys(this.#storage ?? {}), ...this.#unkept.keys()];
    return all.filter((key) => key.startsWith(prefix));
  }

  /** @param {string} key */
  get(key) {
    return this.#unkept.get(key) ?? this.#storage?.getItem(key) ?? null;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    if (!this.keep(key, value)) this.#unkept.set(key, value);
  }

  /**
   * Tells whether the browser took it. If not, nothing has changed.
   * @param {string} key
   * @param {string} value
   */
  keep(key, value) {
    try {
      this.#storage?.setItem(key, value);
    } catch {
      return false;
    }
    this.#unkept.delete(key);
    return !this.isBlocked;
  }

  /** @param {string} key */
  remove(key) {
    this.#unkept.delete(key);
    this.#storage?.removeItem(key);
  }
}

export const browserMemory = new Memory(() => localStorage);
export const tabMemory = new Memory(() => sessionStorage);

/** How the open screen was left, for a reload to find. The next screen starts without it. */
export const screenMemory = {
  /** @param {string} key */
  get: (key) => tabMemory.get(`screen/${key}`),
  /** @type {(key: string, value: string | number | boolean) => void} */
  set: (key, value) => tabMemory.set(`screen/${key}`, String(value)),
  clear() {
    for (const key of tabMemory.keys("screen/")) tabMemory.remove(key);
  },
};
