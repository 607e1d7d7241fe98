// The workshop's place in `hedgerow web`, which carries no Python: how to work in one's own editor.

/** @import { WorkshopView } from "../messages" */

import { send } from "../port.js";
import { art, button, element } from "../shared/dom.js";
import { toast } from "../shared/notices.js";

const STEPS = [
  [
    "Make a starter",
    "hedgerow new squirrel --lang python my-squirrel",
    "Or java, or rust. Fill in the three functions of squirrel.py, in any editor.",
  ],
  [
    "Watch it here",
    'hedgerow web --bot "cmd:python3 my-squirrel/main.py"',
    "Stop this Hedgerow first. Terriers and Squirrels then plays your squirrel, and shows what it printed. After each edit, press Run again.",
  ],
  [
    "Grade it",
    "hedgerow squirrels grade my-squirrel --lang python",
    "Each failed test shows a board, what was expected and what came.",
  ],
];

export class Workshop {
  /** @param {HTMLElement} screen */
  constructor(screen) {
    const steps = STEPS.map(([heading, command, text]) =>
      element("li", {}, element("h3", {}, heading), element("pre", {}, command), element("p", {}, text)),
    );
    const watch = () => {
      // An open workshop would take the board for itself.
      send({ type: "home" });
      send({ type: "newChase", board: null });
    };
    screen.append(
      element(
        "section",
        { class: "own-editor panel" },
        element("div", { class: "vignette" }, art("chase/terrier"), art("chase/squirrel")),
        element("h2", {}, "Write your own squirrel"),
        element(
          "p",
          {},
          "On Hedgerow's web site, this place has an editor and Python. The hedgerow program carries no Python, and runs the squirrel that you write on your own computer. In a terminal:",
        ),
        element("ol", {}, ...steps),
        button("Watch a chase", watch, { icon: "play", look: "primary" }),
      ),
    );
  }

  /** @param {WorkshopView} view */
  show({ openedCode }) {
    if (openedCode)
      toast(`The code in ${openedCode.name} opens only on Hedgerow's web site, which has Python.`);
  }
}
