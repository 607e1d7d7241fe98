// The ways into the editor, and its guide.

/** @import { DraftKind } from "../messages" */

import { offerPanel } from "../home/offer-panel.js";
import { send } from "../port.js";
import { button } from "../shared/dom.js";
import { showGuide } from "../shared/guides.js";

export const EDITOR_TITLES = { world: "Garden editor", board: "Board editor" };

/** For the home screen. */
export function makeYourOwn() {
  return offerPanel(
    ["garden/flowers", "garden/gardener-right", "chase/squirrel"],
    "Make your own",
    "Paint a garden or a squirrel's park, and play it at once.",
    button("Draw a garden", () => send({ type: "edit", kind: "world" }), { icon: "paint" }),
    button("Draw a board", () => send({ type: "edit", kind: "board" }), { icon: "paint" }),
  );
}

/** @param {DraftKind} kind */
export function backToEditor(kind) {
  const back = button("Back to the editor", () => send({ type: "edit", kind }), { icon: "paint" });
  back.classList.add("back-to-editor");
  return back;
}

/** @param {DraftKind} kind */
export function showEditorGuide(kind) {
  const isWorld = kind === "world";
  /** @type {Parameters<typeof showGuide>[1]} */
  const steps = [
    [
      isWorld ? ["garden/tree", "garden/flowers"] : ["chase/oak", "chase/fence"],
      "Pick a brush and paint",
      "Drag to paint, or fill a whole patch. Grass rubs out, as does the right mouse button. Two fingers move and zoom." +
        (isWorld ? " For a whole garden to start from, choose Open, then Surprise me." : ""),
    ],
    [
      isWorld ? ["garden/gardener-right", "garden/hedgehog"] : ["chase/terrier", "chase/squirrel"],
      "Mend it and play it",
      "Whatever is wrong is listed under the map as you draw. Pick a finding to go to its place.",
    ],
    [
      ["chase/acorn"],
      "Keep it",
      "This browser keeps your drafts. Download one to hand it in, or send a friend its link.",
    ],
  ];
  if (isWorld) {
    steps.splice(1, 0, [
      ["garden/door-open", "garden/door-back"],
      "Join the levels",
      "A door leads to the next level, where the gardener arrives at the door back.",
    ]);
  }
  showGuide(
    "How to draw",
    steps,
    "Arrows move, Space paints, Shift with an arrow draws a line, and Delete rubs out. A brush's letter picks it. Ctrl+Z undoes and Ctrl+Y redoes.",
  );
}
