// Keeps a tab's copy of the games in step with the database, and with the other tabs.

/** @import { Tab } from "./browser.js" */

import { exchange } from "./database.js";

export class Saving {
  /** @type {Tab} */
  #tab;
  /** @type {() => void} */
  #ended;
  /** Only so that lists are fresh. An exchange is safe without it. @type {BroadcastChannel | undefined} */
  #otherTabs;
  /** The latest exchange, which begins when the one before has ended. */
  #latest = Promise.resolve();
  #hasBegun = true;

  /**
   * @param {Tab} tab
   * @param {() => void} ended is called after each exchange, since there may be replies
   */
  constructor(tab, ended) {
    [this.#tab, this.#ended] = [tab, ended];
  }

  /**
   * Makes an exchange. It waits for that only so long, and not at all for a storage that is failing.
   * @param {number} patience in milliseconds
   */
  async save(patience) {
    const exchanged = this.#exchangeNext();
    if (this.#tab.isFailing()) return;
    let timer = 0;
    const late = new Promise((resolve) => {
      timer = setTimeout(() => resolve(this.#tab.failExchange("TimeoutError", "")), patience);
    });
    await Promise.race([exchanged, late]);
    clearTimeout(timer);
  }

  #exchangeNext() {
    if (this.#hasBegun) this.#latest = this.#latest.then(() => this.#exchange());
    this.#hasBegun = false;
    return this.#latest;
  }

  async #exchange() {
    this.#hasBegun = true;
    try {
      const hasWritten = await exchange(this.#tab.sequence(), (newer) => this.#tab.exchange(newer));
      this.#tab.endExchange();
      // Not sooner, since Firefox refuses a channel where site data is blocked.
      this.#otherTabs ??= new BroadcastChannel("hedgerow");
      this.#otherTabs.onmessage = () => this.#exchangeNext();
      if (hasWritten) this.#otherTabs.postMessage(null);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.#tab.failExchange(error.name, error.message);
    }
    this.#ended();
  }
}
