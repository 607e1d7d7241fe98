// The open draft with its history. It outlasts the screen, so a test play loses nothing.

/** @import { Content, EditorView, RemarkView, StoredDraft } from "../messages" */

import { uploadText } from "../port.js";
import { screenMemory } from "../shared/storage.js";
import { bookmark, keep, newKey, setBookmark, textUnder } from "./shelf.js";

/** @typedef {{ draft: StoredDraft, level: number }} State */

const MOST_UNDOS = 200;

export class Desk {
  /** @type {RemarkView[]} */
  remarks = [];
  /** Whether the browser had no room for the last change. */
  isAtRisk = false;
  /** Called after every change. */
  changed = () => {};
  /** What this page last saw under the draft's key. @type {string | null} */
  #keptText = null;
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** @type {unknown} */
  #gesture;
  /** The level that was open before a reload, until its draft has come. @type {number | undefined} */
  #levelLeftAt = Number(screenMemory.get("level"));

  /** @param {EditorView} view */
  constructor(view) {
    this.view = view;
    this.key = bookmark(view.kind) ?? newKey(view.kind);
    this.draft = view.newDraft;
    this.level = 0;
  }

  get rows() {
    return this.draft.levels[this.level];
  }

  /** Whether an earlier visit or another tab has stored what this page has yet to read. */
  get isBehind() {
    return ![null, this.#keptText].includes(textUnder(this.key));
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Takes up a draft that the storage has under `key`, or will have after its first change.
   * @param {StoredDraft} draft
   * @param {string} key
   */
  open(draft, key = newKey(draft.kind)) {
    const level = key === this.key ? Math.min(this.#levelLeftAt ?? this.level, draft.levels.length - 1) : 0;
    this.#levelLeftAt = undefined;
    Object.assign(this, { draft, level, key, remarks: [], isAtRisk: false });
    this.#keptText = textUnder(key);
    [this.#past, this.#future, this.#gesture] = [[], [], undefined];
    setBookmark(draft.kind, key);
    this.changed();
  }

  /** @param {number} level */
  turnTo(level) {
    this.level = level;
    this.changed();
  }

  /**
   * Changes with the same `gesture`, such as one stroke's, are undone together.
   * @param {Partial<StoredDraft>} parts
   * @param {{ level?: number, gesture?: unknown }} options
   */
  change(parts, { level = this.level, gesture = Symbol() } = {}) {
    const draft = { ...this.draft, ...parts };
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return this.turnTo(level);
    if (gesture !== this.#gesture) this.#past = [...this.#past, this.#state].slice(-MOST_UNDOS);
    this.#future = [];
    this.#become({ draft, level }, gesture);
  }

  get hasErrors() {
    return this.remarks.some(({ severity }) => severity === "error");
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * Takes back a gesture that turned out to be the start of another.
   * @param {unknown} gesture
   */
  retract(gesture) {
    if (gesture === this.#gesture) this.#travel(this.#past, []);
  }

  save() {
    // What has not been read is never overwritten.
    if (this.isBehind) this.key = newKey(this.draft.kind);
    const text = JSON.stringify(this.draft);
    this.isAtRisk = !keep(this.key, text);
    if (!this.isAtRisk) this.#keptText = text;
    setBookmark(this.draft.kind, this.key);
    this.changed();
  }

  /**
   * Hands the draft to the session.
   * @param {Content} content
   */
  submit(content) {
    uploadText(this.draft.name || "Untitled", JSON.stringify(this.draft), content);
  }

  get #state() {
    return { draft: this.draft, level: this.level };
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.#state);
    this.#become(state, undefined);
  }

  /**
   * @param {State} state
   * @param {unknown} gesture
   */
  #become({ draft, level }, gesture) {
    [this.draft, this.level, this.#gesture] = [draft, level, gesture];
    this.save();
  }
}
