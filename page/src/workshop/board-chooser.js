// Choosing the workshop's board: a built-in one, a drawing from the editor, or a file.

/** @import { ChaseView } from "../messages" */

import { shelved, textUnder } from "../editor/shelf.js";
import { send, uploadText } from "../port.js";
import { element, fill, tool } from "../shared/dom.js";
import { chooseFile } from "../shared/files.js";
import { drawForWorkshop } from "./entry.js";

export class BoardChooser {
  #select = element("select", { "aria-label": "Board" });
  parts = [
    this.#select,
    tool("Open a board", "open-file", () => chooseFile("board")),
    tool("Draw a board", "paint", drawForWorkshop),
  ];
  /** @type {ChaseView | undefined} */
  #view;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#select.addEventListener("change", () => {
      const [{ value, text }] = this.#select.selectedOptions;
      const draft = textUnder(value);
      if (draft === null) send({ type: "newChase", board: value });
      else uploadText(text, draft, "trial");
    });
    // A drawing with errors is refused in a dialog.
    addEventListener("dialogopen", () => this.#view && this.#list(this.#view), { signal });
  }

  /** @param {ChaseView} view */
  show(view) {
    if (view.title !== this.#select.selectedOptions[0]?.text) this.#list(view);
    this.#view = view;
  }

  /** @param {ChaseView} view */
  #list({ boards, title }) {
    const drawings = shelved("board").map(({ key, name }) => new Option(name, key));
    fill(
      this.#select,
      ...boards.map(([name, itsTitle]) => new Option(itsTitle, name)),
      drawings.length > 0 && element("optgroup", { label: "Your drawings" }, ...drawings),
    );
    const current = [...this.#select.options].find(({ text }) => text === title);
    (current ?? this.#select.appendChild(element("option", { disabled: true }, title))).selected = true;
  }
}
