// Choosing a race's rules, and showing those in force. The server says what goes together.

/** @import { GroupView, Rulebook, RulesCheck, RulesChoice } from "../messages" */

import { send } from "../port.js";
import { openDialog } from "../shared/dialog.js";
import { art, artAddress, button, element, fill } from "../shared/dom.js";
import { browserMemory } from "../shared/storage.js";

const SERIES = { "": "One game", points: "Most points over", sets: "First to win" };

export class RulesChooser extends HTMLElement {
  /** @type {RulesChoice} */
  choice;
  #summary = element("summary");
  #lines = element("div");
  #refusal = element("p", { class: "refusal", role: "alert" });
  #fields = element("div", { class: "field-picker", role: "group", "aria-label": "Black fields" });
  #scoring = element("select", { "aria-label": "Series" });
  #games = element("input", { type: "number", min: 1, value: 3, "aria-label": "Games in the series" });
  #rulebook;
  #presets;

  /** @param {Rulebook} rulebook */
  constructor(rulebook) {
    super();
    this.#rulebook = rulebook;
    this.choice = lastChoice(rulebook) ?? rulebook.presets[0][1];
    this.#presets = rulebook.presets.map(([name, choice]) => button(name, () => this.#choose(choice)));
    this.append(
      element(
        "details",
        {},
        this.#summary,
        element("div", { class: "toolbar" }, ...this.#presets),
        this.#lines,
        ...rulebook.groups.map((group) => this.#group(group)),
        this.#seriesRow(),
      ),
      this.#refusal,
    );
    this.#choose(this.choice);
    // On a phone the choices would open below the dialog's edge.
    const reveal = () => this.querySelector("details")?.open && this.scrollIntoView({ block: "start" });
    this.addEventListener("toggle", reveal, { capture: true });
  }

  /** When it is not, the reason is brought into view. */
  isAllowed() {
    this.#refusal.scrollIntoView({ block: "nearest" });
    return this.#refusal.textContent === "";
  }

  /** @param {RulesCheck} check */
  show({ refusal, rules, fields, blackField }) {
    this.#refusal.textContent = refusal;
    fill(this.#lines, ruleList(rules));
    if (this.#fields.childElementCount === 0)
      fill(this.#fields, ...fields.map(([name]) => this.#field(name)));
    for (const [nth, [, isBlack]] of fields.entries()) {
      const label = this.#fields.children[nth];
      for (const box of label.querySelectorAll("input")) box.checked = isBlack;
      for (const picture of label.querySelectorAll("img")) picture.src = artAddress(`race/${blackField}`);
    }
  }

  /** @param {RulesChoice} choice */
  #choose(choice) {
    this.choice = choice;
    browserMemory.set("rules", JSON.stringify(choice));
    const preset = this.#rulebook.presets.findIndex(([, known]) => isSame(known, choice));
    for (const [nth, chip] of this.#presets.entries()) chip.ariaPressed = String(nth === preset);
    this.#summary.textContent = `Rules: ${this.#rulebook.presets[preset]?.[0] ?? "your own"}`;
    for (const box of this.querySelectorAll("input")) {
      if (box.dataset.variant) box.checked = choice.variants.includes(box.dataset.variant);
    }
    const [scoring, games] = choice.series?.split(":") ?? [""];
    this.#scoring.value = scoring;
    if (games) this.#games.value = games;
    this.#games.disabled = scoring === "";
    send({ type: "checkRules", choice });
  }

  /** @param {GroupView} group */
  #group(group) {
    const switches = group.variants.map(([name, rule, picture]) => {
      const box = element("input", { type: "checkbox", "data-variant": name });
      box.addEventListener("change", () => {
        const others = group.isExclusive
          ? this.#without(group)
          : this.choice.variants.filter((chosen) => chosen !== name);
        const black = group.isBoard ? null : this.choice.black;
        this.#choose({ ...this.choice, variants: box.checked ? [...others, name] : others, black });
      });
      const words = element("span", {}, element("strong", {}, name), ` ${rule}`);
      return element("label", { class: "variant" }, box, words, picture && art(`race/${picture}`));
    });
    return element(
      "fieldset",
      {},
      element(
        "legend",
        {},
        group.title,
        group.isExclusive && switches.length > 1 && element("small", {}, " one at most"),
      ),
      ...switches,
      group.isBoard && element("p", { class: "faint" }, "Or put the black fields where you like:"),
      group.isBoard && this.#fields,
    );
  }

  /** @param {GroupView | undefined} group */
  #without(group) {
    return this.choice.variants.filter((chosen) => !group?.variants.some(([name]) => name === chosen));
  }

  /** @param {string} square */
  #field(square) {
    const box = element("input", { type: "checkbox", value: square });
    box.addEventListener("change", () => {
      const boxes = [...this.#fields.querySelectorAll("input")];
      const black = boxes.filter(({ checked }) => checked).map(({ value }) => value);
      const variants = this.#without(this.#rulebook.groups.find(({ isBoard }) => isBoard));
      this.#choose({ ...this.choice, variants, black });
    });
    return element("label", {}, box, art("race/pit"), element("span", {}, square));
  }

  #seriesRow() {
    fill(this.#scoring, ...Object.entries(SERIES).map(([value, text]) => element("option", { value }, text)));
    this.#games.max = String(this.#rulebook.longestSeries);
    const row = element(
      "div",
      { class: "toolbar" },
      this.#scoring,
      element("label", {}, this.#games, "games"),
    );
    row.addEventListener("input", () => {
      const series = this.#scoring.value ? `${this.#scoring.value}:${this.#games.value}` : null;
      this.#choose({ ...this.choice, series });
    });
    return element("fieldset", {}, element("legend", {}, "Series"), row);
  }
}

/**
 * The rules as they were last chosen in this browser, less any variant that is no longer on offer.
 * @param {Rulebook} rulebook
 * @returns {RulesChoice | undefined}
 */
function lastChoice({ groups }) {
  const offered = groups.flatMap(({ variants }) => variants.map(([name]) => name));
  try {
    /** @type {RulesChoice} */
    const { variants, black, series } = JSON.parse(browserMemory.get("rules") ?? "");
    return {
      variants: variants.filter((name) => offered.includes(name)),
      black: black?.map(String) ?? null,
      series: series?.toString() ?? null,
    };
  } catch {
    return undefined;
  }
}

/**
 * @param {RulesChoice} one
 * @param {RulesChoice} other
 */
function isSame(one, other) {
  const [first, second] = [one, other].map(({ variants, black, series }) =>
    JSON.stringify([[...variants].sort(), black, series]),
  );
  return first === second;
}

/** @param {[name: string, rule: string][]} rules */
export function ruleList(rules) {
  const lines = rules.map(([name, rule]) => element("li", {}, element("strong", {}, name), ` ${rule}`));
  return element("ul", { class: "rule-list" }, ...lines);
}

/** @param {[name: string, rule: string][]} rules */
export function rulesButton(rules) {
  const made = button(`Rules: ${rules.map(([name]) => name).join(", ")}`, () =>
    openDialog("Rules in force", [
      ruleList(rules),
      element("p", { class: "faint" }, "All else is as in the standard game."),
    ]),
  );
  made.classList.add("rules-in-force");
  return made;
}

/** @param {RulesCheck} check */
export function showRulesCheck(check) {
  const chooser = document.querySelector("rules-chooser");
  if (chooser instanceof RulesChooser) chooser.show(check);
}

customElements.define("rules-chooser", RulesChooser);
