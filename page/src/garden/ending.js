// The dialog at the end of a garden game.

/** @import { DraftKind, GardenRequest, GardenView, VictoryView } from "../messages" */

import { showCampaign } from "../campaign/requests.js";
import { stars } from "../campaign/stars.js";
import { backToEditor } from "../editor/entry.js";
import { send } from "../port.js";
import { celebrate, openDialog } from "../shared/dialog.js";
import { art, button, element } from "../shared/dom.js";
import { shareButton } from "../shared/links.js";

/**
 * @param {GardenView} view
 * @param {(request: GardenRequest) => void} request
 * @param {DraftKind | null} trial
 */
export function showEnding({ status, time, victory, isDemo }, request, trial) {
  const isWon = status === "won";
  const pictures = isWon
    ? ["garden/gardener-right", "garden/hedgehog"]
    : ["garden/wasp-right", "icons/fatigue"];
  const outcome = isWon
    ? `${isDemo ? "The autopilot" : "You"} found it in ${time}.`
    : "The hedgehog is still waiting. A bomb in your pocket keeps a wasp away.";
  const next = victory?.hasNextWorld;
  const actions = [
    next && button("Next world", () => request({ type: "nextWorld" }), { icon: "play", look: "primary" }),
    button(isDemo ? "Try it yourself" : "Play again", () => request({ type: "restart" }), {
      icon: "restart",
      look: next ? "plain" : "primary",
    }),
    (victory || isDemo) && button("All worlds", showCampaign, { icon: "map" }),
    !isDemo && button("Watch the replay", () => send({ type: "replay", id: null })),
    !isDemo && shareButton(null),
    trial && backToEditor(trial),
  ];
  const dialog = openDialog(
    isWon ? "The hedgehog is saved!" : "Stung once too often",
    [
      element("div", { class: "hero" }, ...pictures.map((picture) => art(picture))),
      victory && stars(victory.rating),
      element("p", { class: "centred" }, outcome, ...(victory ? victoryLines(victory) : [])),
    ],
    actions,
  );
  if (isWon) celebrate(dialog);
  return dialog;
}

/** @param {VictoryView} victory */
function victoryLines({ lines }) {
  return lines.flatMap((line) => [element("br"), line]);
}
