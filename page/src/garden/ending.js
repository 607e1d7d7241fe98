// The dialog at the end of a garden game.

/** @import { GardenRequest, GardenView, Showing } from "../messages" */

import { showCampaign } from "../campaign/requests.js";
import { stars } from "../campaign/stars.js";
import { backToEditor } from "../editor/entry.js";
import { send } from "../port.js";
import { celebrate, openDialog } from "../shared/dialog.js";
import { art, button, element } from "../shared/dom.js";
import { askForLinks, shareButton } from "../shared/links.js";
import { watchAgain } from "./bot.js";

/** @param {GardenView} view */
export function restartLabel({ demo, isRun }, otherwise = "Restart") {
  return demo ? "Try it yourself" : isRun ? "New run" : otherwise;
}

/**
 * @param {GardenView} view
 * @param {(request: GardenRequest) => void} request
 * @param {Showing} showing
 */
export function showEnding(view, request, { trial, demoOf, hasGardener }) {
  const { status, time, ending, demo, isOfADay, isRun } = view;
  const isWon = status === "won";
  const pictures = isWon
    ? ["garden/gardener-right", "garden/hedgehog"]
    : ["garden/wasp-right", "icons/fatigue"];
  const outcome = isWon
    ? `${demo?.called ?? "You"} found it in ${time}.`
    : "The hedgehog is still waiting. A bomb in your pocket keeps a wasp away.";
  const boasts = isWon && isOfADay && !demo;
  const actions = [
    ending?.next && button(ending.next, () => request({ type: "next" }), { icon: "play" }),
    boasts && button("Share", () => askForLinks(null), { icon: "link" }),
    demo && hasGardener && watchAgain(demoOf, demo),
    !(isRun && isWon) &&
      button(restartLabel(view, "Play again"), () => request({ type: "restart" }), { icon: "restart" }),
    (ending || demo || isOfADay) && button("All worlds", showCampaign, { icon: "map" }),
    !demo && button("Watch the replay", () => send({ type: "replay", id: null })),
    !demo && !boasts && shareButton(null),
    trial && backToEditor(trial),
  ];
  actions.find((action) => action instanceof HTMLElement)?.classList.replace("plain", "primary");
  const lines = ending?.lines.flatMap((line) => [element("br"), line]) ?? [];
  const dialog = openDialog(
    isWon ? "The hedgehog is saved!" : "Stung once too often",
    [
      element("div", { class: "hero" }, ...pictures.map((picture) => art(picture))),
      ending?.rating && stars(ending.rating),
      element("p", { class: "centred" }, outcome, ...lines),
    ],
    actions,
  );
  if (isWon) celebrate(dialog);
  return dialog;
}
