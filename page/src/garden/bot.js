// What a demo shows when the command line has given a gardener: who plays, its faults and its output.

/** @import { DemoView } from "../messages" */

import { watchDemo } from "../campaign/requests.js";
import { chooser } from "../shared/chooser.js";
import { button, element } from "../shared/dom.js";

const OUTSIDE = "outside";

/**
 * It starts a bot's program afresh, as it is saved now.
 * @param {string | null} world
 * @param {DemoView} demo
 */
export function watchAgain(world, { bot }) {
  return button("Watch again", () => watchDemo(world ?? "", bot), { icon: "to-start" });
}

/**
 * Text that has not changed is left alone, so that it can be selected.
 * @param {HTMLElement} place
 * @param {string} text
 */
function write(place, text) {
  if (place.textContent !== text) place.textContent = text;
}

export class BotPanel {
  #faults = element("p", { class: "complaint" });
  #printed = element("pre");
  #printedAtFault = element("pre", { class: "complaint" });
  #output = element(
    "div",
    { class: "scrolls", tabindex: 0 },
    this.#faults,
    this.#printedAtFault,
    this.#printed,
  );

  /**
   * @param {string | null} world
   * @param {DemoView} demo
   */
  constructor(world, demo) {
    /** @type {[string, string][]} */
    const bots = demo.builtInBots.map((name) => [name, name]);
    const current = demo.bot === OUTSIDE ? "your bot" : demo.bot;
    const choice = chooser("Gardener", [[OUTSIDE, "your bot"], ...bots], current, (bot) =>
      watchDemo(world ?? "", bot),
    );
    this.element = element(
      "section",
      { class: "gardener-bot panel", "aria-label": "Your bot" },
      element("div", { class: "toolbar" }, choice, watchAgain(world, demo)),
      demo.bot === OUTSIDE && this.#output,
    );
  }

  /** @param {DemoView} demo */
  show({ faults, printedAtFault, printed }) {
    write(this.#faults, faults ?? "");
    write(this.#printedAtFault, printedAtFault);
    write(this.#printed, printed || (faults ? "" : "What it prints shows here."));
  }
}
