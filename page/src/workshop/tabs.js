// Panels of which one shows at a time.

import { element } from "../shared/dom.js";
import { changed } from "../shared/presses.js";
import { recall, remember } from "./memory.js";

export class Tabs {
  #list = element("div", { role: "tablist", class: "has-own-keys", "aria-label": "Results" });
  #panels = element("div", { class: "tab-panels" });
  element = element("section", { class: "results", "aria-label": "Results" }, this.#list, this.#panels);
  /** @type {Map<string, { tab: HTMLElement, panel: HTMLElement }>} */
  #all = new Map();

  constructor() {
    this.#list.addEventListener("keydown", (event) => {
      const names = [...this.#all.keys()];
      const at = names.findIndex((name) => this.#all.get(name)?.tab === event.target);
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[event.key];
      if (to === undefined || event.altKey) return;
      event.preventDefault();
      this.#all.get(names.at(to) ?? "")?.tab.focus();
    });
  }

  /**
   * Does nothing if it has the panel already.
   * @param {string} name
   * @param {HTMLElement} panel
   */
  add(name, panel) {
    if (this.#all.has(name)) return;
    const tab = element(
      "button",
      { type: "button", role: "tab", id: `${name}-tab`, "aria-controls": name },
      name,
    );
    for (const type of ["click", "focus"]) tab.addEventListener(type, () => this.#select(name));
    Object.assign(panel, { id: name, role: "tabpanel", tabIndex: 0 });
    panel.setAttribute("aria-labelledby", tab.id);
    this.#all.set(name, { tab, panel });
    this.#list.append(tab);
    this.#panels.append(panel);
    this.#mark();
  }

  /**
   * Shows a panel because there is something new in it.
   * @param {string} name
   */
  show(name) {
    const hadFocus = this.#panels.contains(document.activeElement);
    this.#select(name);
    this.element.scrollIntoView({ block: "nearest" });
    changed(this.#panels, "slight");
    // The button that had it is hidden or gone.
    if (hadFocus) this.#all.get(name)?.panel.focus();
  }

  /** @param {string} name */
  #select(name) {
    remember("tab", name);
    this.#mark();
  }

  #mark() {
    const chosen = this.#all.get(recall("tab") ?? "") ?? [...this.#all.values()][0];
    for (const { tab, panel } of this.#all.values()) {
      const isChosen = tab === chosen.tab;
      Object.assign(tab, { ariaSelected: String(isChosen), tabIndex: isChosen ? 0 : -1 });
      panel.hidden = !isChosen;
    }
  }
}
