// The ways into the workshop.

import { send } from "../port.js";
import { art, button, element } from "../shared/dom.js";
import { recall, remember } from "./memory.js";

/** For the home screen. */
export function writeYourOwn() {
  remember("isDrawing", false);
  const open = button("Open the workshop", () => send({ type: "workshop" }), { icon: "code" });
  return element(
    "section",
    { class: "make-your-own panel", "aria-label": "Write a squirrel" },
    element(
      "div",
      { class: "vignette" },
      ...["terrier", "squirrel", "oak"].map((name) => art(`chase/${name}`)),
    ),
    element(
      "div",
      {},
      element("h2", {}, "Write a squirrel"),
      element("p", {}, "Program it, watch it run, and get your grade."),
    ),
    element("div", { class: "choices" }, open),
  );
}

export function drawForWorkshop() {
  remember("isDrawing", true);
  send({ type: "edit", kind: "board" });
}

/** If the editor was opened from the workshop, the board that it sends next goes there. */
export function returnIfDrawing() {
  if (!recall("isDrawing")) return;
  remember("board", null);
  send({ type: "workshop" });
}
