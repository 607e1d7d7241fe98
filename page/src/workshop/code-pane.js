// The editor, with the ways in which code is kept, comes and goes.

/** @import { Code } from "../messages" */

import { uploadText } from "../port.js";
import { closeDialogs, openDialog } from "../shared/dialog.js";
import { button, element, tool } from "../shared/dom.js";
import { download, openFileButton } from "../shared/files.js";
import { toast } from "../shared/notices.js";
import { browserMemory } from "../shared/storage.js";
import { CodeEditor, STARTER } from "./bundle.js";
import { CODE, FULL_MARKS, recall, remember } from "./memory.js";

const FILE = "squirrel.py";
const KEYS = "Ctrl+Enter runs, and with Shift it grades. Tab indents; Escape and then Tab leaves the editor.";

export class CodePane {
  #saved = element("p", { class: "saved", role: "status" });
  #listener;

  /**
   * @param {{ run: () => void, grade: () => void, edited: () => void, replaced: () => void }} listener
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.#listener = listener;
    this.editor = new CodeEditor(browserMemory.get(CODE) ?? STARTER, {
      attributes: { "aria-label": FILE, "aria-describedby": "editor-keys", tabindex: "0" },
      keys: {
        "Mod-Enter": listener.run,
        "Shift-Mod-Enter": listener.grade,
        "Mod-s": () =>
          toast(
            !browserMemory.isKept(CODE)
              ? "Download your code to keep it."
              : "Your code is saved as you type.",
          ),
      },
      edited: () => {
        // What came from another tab is not written back, as that tab may have typed on.
        if (browserMemory.get(CODE) !== this.editor.text) browserMemory.set(CODE, this.editor.text);
        this.#tellSaved();
        listener.edited();
      },
    });
    this.#tellSaved();

    const notePlace = () => remember("place", this.editor.place);
    addEventListener("pagehide", notePlace, { signal });
    this.editor.element.addEventListener("focusout", notePlace);
    addEventListener(
      "beforeunload",
      (event) => !browserMemory.isKept(CODE) && this.editor.text !== STARTER && event.preventDefault(),
      { signal },
    );
    // Another tab has typed. Both show the one squirrel, so that neither can overwrite the other's work.
    addEventListener("storage", ({ key }) => key === CODE && this.#catchUp(), { signal });
    addEventListener("pageshow", () => this.#catchUp(), { signal });
    signal.addEventListener("abort", () => this.editor.destroy());
  }

  /** For those who have no keys for them. */
  editingTools() {
    return element(
      "div",
      { class: "editing-tools" },
      tool("Undo", "undo", () => this.editor.command("undo")),
      tool("Redo", "redo", () => this.editor.command("redo")),
      tool("Indent less", "indent-less", () => this.editor.command("indentLess")),
      tool("Indent more", "indent-more", () => this.editor.command("indentMore")),
    );
  }

  /** What stands below the toolbar. */
  parts() {
    return [
      element("div", { class: "code-editor has-own-keys" }, this.editor.element),
      element("p", { id: "editor-keys", class: "faint for-keys" }, KEYS),
      element(
        "div",
        { class: "file-tools" },
        this.#saved,
        button("Download", () => this.download(), { icon: "download" }),
        openFileButton("Open", "code"),
        tool("Share by link", "link", () => uploadText(FILE, this.editor.text, "codeToShare")),
        tool("Reset to the starter", "restart", () => this.#replace(STARTER, "the starter")),
      ),
    ];
  }

  /** Once it is in the page. */
  restorePlace() {
    this.editor.place = recall("place") ?? [0, 0, 0];
  }

  /** @param {Code} code */
  open({ name, text }) {
    this.#replace(text.replace(/\r\n?/g, "\n"), `the code from ${name}`);
  }

  /** Somebody who has gone on to the contest must not hand that squirrel in by mistake. */
  download() {
    const [present, best] = [this.editor.text, browserMemory.get(FULL_MARKS)];
    if (best === null || best === present) return download(FILE, present);
    /** @type {(label: string, code: string) => HTMLElement} */
    const offer = (label, code) => {
      const take = () => {
        closeDialogs();
        download(FILE, code);
      };
      return button(label, take, { icon: "download" });
    };
    openDialog(
      "Which squirrel?",
      [element("p", {}, "Your code has changed since it last earned 100 points.")],
      [offer("The code as it is now", present), offer("The code that earned 100", best)],
    );
  }

  /**
   * @param {string} text
   * @param {string} what
   */
  #replace(text, what) {
    const replace = () => {
      closeDialogs();
      if (text !== this.editor.text) {
        this.editor.replace(text);
        this.#listener.replaced();
      }
      toast(`This is ${what}.${text === STARTER ? "" : " It runs only when you press Run or Grade."}`);
    };
    if ([STARTER, text].includes(this.editor.text)) return replace();
    openDialog(
      "Replace your code?",
      [
        element(
          "p",
          { class: "summary" },
          `It will be replaced by ${what}. Undo brings it back until you leave this page.`,
        ),
      ],
      [
        button("Keep mine", closeDialogs, { look: "primary" }),
        button("Download mine", () => download(FILE, this.editor.text), { icon: "download" }),
        button("Replace", replace),
      ],
    );
  }

  #catchUp() {
    const text = browserMemory.get(CODE);
    if (text === null || text === this.editor.text) return;
    const { place } = this.editor;
    this.editor.replace(text);
    this.editor.place = place;
  }

  #tellSaved() {
    const isKept = browserMemory.isKept(CODE);
    const text = isKept
      ? "Saved in this browser"
      : "Not saved: the browser's storage is full or blocked. Download your code.";
    if (this.#saved.textContent !== text) this.#saved.textContent = text;
    this.#saved.classList.toggle("wrong", !isKept);
  }
}
