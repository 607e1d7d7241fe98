// The ways from the home screen into the generated gardens.

import { offerPanel } from "../home/offer-panel.js";
import { button } from "../shared/dom.js";
import { playRun, playToday } from "./requests.js";

export function gardensWithoutEnd() {
  return offerPanel(
    ["garden/gardener-right", "garden/door-open", "garden/wasp-left"],
    "Gardens without end",
    "A new one every day, or a run of ever harder ones.",
    button("Today's garden", playToday),
    button("Endless run", playRun),
  );
}
