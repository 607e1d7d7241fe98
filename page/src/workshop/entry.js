// The way into the workshop.

import { send } from "../port.js";
import { art, button, element } from "../shared/dom.js";

/** For the home screen. */
export function writeYourOwn() {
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
