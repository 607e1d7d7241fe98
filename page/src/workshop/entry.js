// The ways into the workshop.

import { offerPanel } from "../home/offer-panel.js";
import { send } from "../port.js";
import { button } from "../shared/dom.js";
import { recall, remember } from "./memory.js";

/** For the home screen. */
export function writeYourOwn() {
  remember("isDrawing", false);
  const open = button("Open the workshop", () => send({ type: "workshop" }), { icon: "code" });
  const pictures = ["chase/terrier", "chase/squirrel", "chase/oak"];
  return offerPanel(pictures, "Write a squirrel", "Program it, watch it run, and get your grade.", open);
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
