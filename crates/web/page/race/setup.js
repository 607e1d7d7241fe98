// The dialog that seats the players.

/** @import { HomeView } from "../messages" */

import { openDialog } from "../shared/dialog.js";
import { art, button, element } from "../shared/dom.js";
import { send } from "../socket.js";

const COUNTS = [2, 3, 4, 5, 6];

/** @param {HomeView} view */
export function showRaceSetup({ longestName }) {
  let count = COUNTS[0];
  const seats = Array.from({ length: Math.max(...COUNTS) }, (_, index) => {
    const label = `Player ${index + 1}`;
    const name = element("input", {
      type: "text",
      maxlength: longestName,
      placeholder: label,
      "aria-label": `${label}'s name`,
    });
    name.value = localStorage.getItem(`name-${index}`) ?? "";
    name.addEventListener("input", () => localStorage.setItem(`name-${index}`, name.value));
    name.addEventListener("keydown", ({ key }) => key === "Enter" && start());
    return { name, row: element("li", { hidden: index >= count }, art(`race/hedgehog-${index + 1}`), name) };
  });

  const choices = COUNTS.map((value) => {
    const radio = element("input", { type: "radio", name: "players", checked: value === count });
    radio.addEventListener("change", () => {
      count = value;
      for (const [index, { row }] of seats.entries()) row.hidden = index >= count;
    });
    return element("label", {}, radio, String(value));
  });

  const start = () =>
    send({ type: "newRace", seats: seats.slice(0, count).map(({ name }) => ({ name: name.value })) });
  openDialog(
    "Who is racing?",
    [
      element("fieldset", { class: "segments" }, element("legend", {}, "Number of players"), ...choices),
      element("ul", { class: "seats" }, ...seats.map(({ row }) => row)),
    ],
    [
      button("Start the race", start, { look: "primary" }),
      button("Teach me first", () => send({ type: "newGuidedRace" })),
    ],
  );
}
