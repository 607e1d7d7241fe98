// CodeMirror, set up for a beginner's Python. Its colours are in the page's workshop/code.css.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<{ line: number, message: string } | null>} */
const setFault = StateEffect.define();

class FaultMessage extends WidgetType {
  /** @param {string} message */
  constructor(message) {
    super();
    this.message = message;
  }

  toDOM() {
    // A screen reader has it from the results, and would read it here as code.
    const look = { className: "fault-message", textContent: this.message, ariaHidden: "true" };
    return Object.assign(document.createElement("div"), look);
  }
}

/** A marked line with its message below it, until the next edit. */
const faultMark = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const fault = effects.find((effect) => effect.is(setFault))?.value;
    if (fault === undefined && !docChanged) return marks;
    if (!fault) return Decoration.none;
    const { from, to } = newDoc.line(fault.line);
    return Decoration.set([
      Decoration.line({ class: "faulty-line" }).range(from),
      Decoration.widget({ widget: new FaultMessage(fault.message), block: true, side: 1 }).range(to),
    ]);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class CodeEditor {
  #view;

  /**
   * @param {string} text
   * @param {object} options
   * @param {Record<string, string>} options.attributes of the text field
   * @param {Record<string, () => void>} options.keys by CodeMirror's names for them
   * @param {() => void} options.edited
   */
  constructor(text, { attributes, keys, edited }) {
    const own = Object.entries(keys).map(([key, act]) => ({
      key,
      run() {
        act();
        return true;
      },
    }));
    this.#view = new EditorView({
      doc: text,
      extensions: [
        python(),
        indentUnit.of("    "),
        indentOnInput(),
        lineNumbers(),
        highlightActiveLine(),
        // Pasted text brings spaces that Python refuses, and that look like any other.
        highlightSpecialChars({ addSpecialChars: /[\u00a0\u2000-\u200a\u202f\u3000]/ }),
        syntaxHighlighting(classHighlighter),
        bracketMatching(),
        closeBrackets(),
        commands.history(),
        faultMark,
        keymap.of([
          ...own,
          { key: "Tab", run: commands.indentMore, shift: commands.indentLess },
          ...closeBracketsKeymap,
          ...commands.defaultKeymap,
          ...commands.historyKeymap,
          ...searchKeymap,
        ]),
        EditorView.contentAttributes.of(attributes),
        EditorView.updateListener.of(({ docChanged }) => docChanged && edited()),
        // A dropped file is the page's to open, rather than text to insert.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      ],
    });
  }

  get element() {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** The cursor, and the start of the first line in view. */
  get place() {
    const { state, scrollDOM } = this.#view;
    return [state.selection.main.head, this.#view.lineBlockAtHeight(scrollDOM.scrollTop).from];
  }

  set place(place) {
    const [anchor, top] = place.map((at) => Math.min(at, this.#view.state.doc.length));
    const effects = top > 0 ? EditorView.scrollIntoView(top, { y: "start", yMargin: 0 }) : [];
    this.#view.dispatch({ selection: { anchor }, effects });
  }

  /**
   * As one step that can be undone.
   * @param {string} text
   */
  replace(text) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: commands.isolateHistory.of("full"), scrollIntoView: true });
  }

  /** @param {"undo" | "redo" | "indentMore" | "indentLess"} name */
  command(name) {
    const { undo, redo, indentMore, indentLess } = commands;
    ({ undo, redo, indentMore, indentLess })[name](this.#view);
    this.#view.focus();
  }

  /**
   * @param {number} line
   * @param {string} message
   */
  markFault(line, message) {
    const { number, from } = this.#line(line);
    const effects = [
      setFault.of({ line: number, message }),
      EditorView.scrollIntoView(from, { yMargin: 90 }),
    ];
    this.#view.dispatch({ effects });
  }

  clearFault() {
    this.#view.dispatch({ effects: setFault.of(null) });
  }

  /** @param {number} line */
  goTo(line) {
    this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}
