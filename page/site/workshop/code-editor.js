// CodeMirror, set up for a beginner's Python. Its colours are in the page's workshop/code.css.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<{ line: number, message: string } | null>} */
const setFault = StateEffect.define();

/** A marked line, until the next edit. CSS shows its message: typing before a widget can swallow the line break. */
const faultMark = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const fault = effects.find((effect) => effect.is(setFault))?.value;
    if (fault === undefined && !docChanged) return marks;
    if (!fault) return Decoration.none;
    const mark = Decoration.line({ class: "faulty-line", attributes: { "data-fault": fault.message } });
    return Decoration.set(mark.range(newDoc.line(fault.line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The language's own rule goes by the syntax tree, and errs after a typing slip or a one-line `if`. */
const indentAfterAColon = indentService.of((context, at) => {
  const last =
    context
      .lineAt(at, -1)
      .text.replace(/#[^"']*$/, "")
      .trimEnd()
      .at(-1) ?? " ";
  if (context.simulatedBreak === null || "([{,".includes(last)) return undefined;
  return context.lineIndent(at, -1) + (last === ":" ? context.unit : 0);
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
        // Python refuses a file that mixes the two.
        indentUnit.compute(["doc"], ({ doc }) => (/^\t/m.test(doc.toString()) ? "\t" : "    ")),
        indentAfterAColon,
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

  /** The cursor, and how far it is scrolled. */
  get place() {
    const { state, scrollDOM } = this.#view;
    return [state.selection.main.head, scrollDOM.scrollLeft, scrollDOM.scrollTop];
  }

  set place([cursor, left, top]) {
    this.#view.dispatch({ selection: { anchor: Math.min(cursor, this.#view.state.doc.length) } });
    // Its lines are not their full height before they have been measured.
    requestAnimationFrame(() => this.#view.scrollDOM.scrollTo(left, top));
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
