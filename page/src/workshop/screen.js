// The workshop's screen. What it shows is fetched only now, as most visitors come to play.

/** @import { Showing } from "../messages" */

import { button, element, fill } from "../shared/dom.js";
import { Listening } from "../shared/keys.js";
import { SITE_VERSION } from "../site/version.js";

const STYLES = ["workshop", "code", "results"];

/** @type {Promise<unknown> | undefined} */
let styled;

/** @param {string} name */
function addStyles(name) {
  const link = element("link", { rel: "stylesheet", href: new URL(`${name}.css`, import.meta.url).href });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

export class WorkshopScreen extends Listening {
  #content = this.#load();

  async #load() {
    styled ??= Promise.all(STYLES.map(addStyles));
    try {
      const [{ Workshop }] = await Promise.all([
        SITE_VERSION ? import("./workshop.js") : import("./without-python.js"),
        styled,
      ]);
      return this.isConnected ? new Workshop(this, this.signal) : undefined;
    } catch (error) {
      const again = button("Try again", () => location.reload());
      fill(
        this,
        element("p", { class: "centred", role: "alert" }, "The workshop could not be fetched. ", again),
      );
      throw error;
    }
  }

  /** @param {Showing} showing */
  async show({ view, timeline }) {
    if (view.screen === "workshop" && timeline) (await this.#content)?.show(view, timeline);
  }
}

customElements.define("workshop-screen", WorkshopScreen);
