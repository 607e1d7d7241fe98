// The dialog that seats the players.

/** @import { HomeView } from "../messages" */

import { send } from "../port.js";
import { openDialog } from "../shared/dialog.js";
import { art, button, element } from "../shared/dom.js";
import { browserMemory } from "../shared/storage.js";
import { RulesChooser } from "./rules.js";

/**
 * A row that remembers its name and kind. At first it offers one person against the computer.
 * @param {number} index
 * @param {HomeView} view
 */
function seatRow(index, { longestName, seatKinds, usualRival }) {
  const [label, human] = [`Player ${index + 1}`, seatKinds[0]];
  const name = element("input", { type: "text", maxlength: longestName, "aria-label": `${label}'s name` });
  const chosen = browserMemory.get(`kind-${index}`) ?? (index === 0 ? human : usualRival);
  const options = seatKinds.map((value) =>
    element(
      "option",
      { value, selected: value === chosen },
      value === human ? "Person" : `${value} computer`,
    ),
  );
  const kind = element("select", { "aria-label": `Who plays ${label}` }, ...options);
  name.value = browserMemory.get(`name-${index}`) ?? "";
  const update = () => {
    browserMemory.set(`name-${index}`, name.value);
    browserMemory.set(`kind-${index}`, kind.value);
    name.placeholder = kind.value === human ? label : `Computer ${index + 1}`;
  };
  update();
  const row = element("li", {}, art(`race/hedgehog-${index + 1}`), name, kind);
  row.addEventListener("input", update);
  return { row, name, request: () => ({ name: name.value.trim() || name.placeholder, kind: kind.value }) };
}

/** @param {HomeView} view */
export function showRaceSetup(view) {
  let count =
    view.seatCounts.find((count) => String(count) === browserMemory.get("seats")) ?? view.seatCounts[0];
  const seats = Array.from({ length: Math.max(...view.seatCounts) }, (_, index) => seatRow(index, view));
  for (const [index, { row, name }] of seats.entries()) {
    row.hidden = index >= count;
    name.addEventListener("keydown", ({ key }) => key === "Enter" && start());
  }

  const choices = view.seatCounts.map((value) => {
    const radio = element("input", { type: "radio", name: "players", checked: value === count });
    radio.addEventListener("change", () => {
      count = value;
      browserMemory.set("seats", String(count));
      for (const [index, { row }] of seats.entries()) row.hidden = index >= count;
    });
    return element("label", {}, radio, String(value));
  });

  const rules = new RulesChooser(view.rulebook);
  const setup = () => ({ seats: seats.slice(0, count).map(({ request }) => request()), rules: rules.choice });
  const start = () => rules.isAllowed() && send({ type: "newRace", setup: setup() });
  openDialog(
    "Who is racing?",
    [
      element("fieldset", { class: "segments" }, element("legend", {}, "Number of players"), ...choices),
      element("ul", { class: "seats" }, ...seats.map(({ row }) => row)),
      rules,
    ],
    [
      button("Start the race", start, { look: "primary" }),
      button("Teach me first", () => send({ type: "newGuidedRace" })),
    ],
  );
}
