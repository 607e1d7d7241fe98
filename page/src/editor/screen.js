// The editor's screen: lays out its parts, and keeps the draft checked.

/** @import { About, DraftKind, EditorReply, EditorView, RemarkView, Showing, StoredDraft } from "../messages" */

import { closeDialogs } from "../shared/dialog.js";
import { button, element, tool } from "../shared/dom.js";
import { openFile } from "../shared/files.js";
import { Listening } from "../shared/keys.js";
import { browserMemory, screenMemory } from "../shared/storage.js";
import { returnIfDrawing } from "../workshop/entry.js";
import { Desk } from "./desk.js";
import { restore, showDownload, showDrafts, showUnreadable } from "./drafts.js";
import { byGravity, listRemarks } from "./findings.js";
import { followKeys } from "./keyboard.js";
import { LevelBar } from "./levels.js";
import { EditorMap } from "./map.js";
import { Palette } from "./palette.js";
import { followPointers } from "./pointers.js";
import { markSettings, showSettings } from "./settings.js";

const ZOOM_STEP = 1.4;
/** Keeps a quick stroke well within the messages that a shared server allows a guest. */
const BETWEEN_CHECKS_MS = 60;

/** Each game's editor is made once, so that it is as it was after a test play. @type {Map<DraftKind, Editor>} */
const editors = new Map();

export class EditorScreen extends Listening {
  /** @type {Editor | undefined} */
  #editor;

  /** @param {Showing} showing */
  show({ view }) {
    if (view.screen !== "editor" || this.#editor) return;
    this.#editor = editors.get(view.kind) ?? new Editor(view);
    editors.set(view.kind, this.#editor);
    this.#editor.enter(this);
  }

  /** @param {EditorReply} reply */
  receive(reply) {
    this.#editor?.receive(reply);
  }
}

class Editor {
  #desk;
  #palette;
  #map;
  #levels;
  #name;
  #undo = tool("Undo", "undo", () => this.#desk.undo());
  #redo = tool("Redo", "redo", () => this.#desk.redo());
  #remarks = element("ul", { class: "remarks panel", "aria-label": "Findings", tabindex: 0 });
  #risk = element(
    "p",
    { class: "banner", role: "alert" },
    browserMemory.isBlocked
      ? "This browser keeps no drafts. Download this one before you leave."
      : "The browser has no room to keep this draft. Download it, or delete other drafts.",
  );
  /** The draft that was last sent to be checked. @type {StoredDraft | undefined} */
  #checked;
  /** One check at a time, so that a long stroke can't pile them up. */
  #isChecking = false;

  /** @param {EditorView} view */
  constructor(view) {
    this.#desk = new Desk(view);
    this.#desk.changed = () => this.#show();
    this.#palette = new Palette(view);
    this.#map = new EditorMap(this.#desk, this.#palette);
    this.#levels = new LevelBar(this.#desk);
    followPointers(this.#map, this.#desk, this.#palette);
    addEventListener("beforeunload", (event) => this.#desk.isAtRisk && event.preventDefault());
    this.#name = element("input", { type: "text", "aria-label": "Name", maxlength: view.longestName });
    this.#name.addEventListener("input", () =>
      this.#desk.change({ name: this.#name.value }, { gesture: "name" }),
    );
  }

  /** @param {EditorScreen} screen */
  enter(screen) {
    const [desk, map, { signal }] = [this.#desk, this.#map, screen];
    screen.append(
      this.#risk,
      element(
        "div",
        { class: "draft-bar" },
        this.#name,
        button("Open", () => showDrafts(desk), { icon: "open-file" }),
        button("Download", () => showDownload(desk), { icon: "download" }),
        button("Settings", () => showSettings(desk), { icon: "settings" }),
        button("Play", () => tryOut(desk), { icon: "play", look: "primary" }),
      ),
      this.#levels.element,
      map.field,
      this.#remarks,
      element("div", { class: "tools", role: "group", "aria-label": "Tools" }, ...this.#palette.tools),
      element(
        "div",
        { class: "aids" },
        this.#undo,
        this.#redo,
        tool("Zoom out", "zoom-out", () => map.zoom(1 / ZOOM_STEP)),
        tool("Zoom in", "zoom-in", () => map.zoom(ZOOM_STEP)),
      ),
      this.#palette.element,
    );
    followKeys(map, desk, this.#palette, signal);
    addEventListener("drop", (event) => this.#openDropped(event), { signal, capture: true });
    addEventListener("sharedraft", () => desk.submit({ editor: { type: "share" } }), { signal });
    addEventListener("storage", () => this.#catchUp(), { signal });
    [this.#checked, this.#isChecking] = [undefined, false];
    this.#catchUp();
    this.#show();
  }

  /** @param {EditorReply} reply */
  receive(reply) {
    const desk = this.#desk;
    if ("draft" in reply && reply.draft.kind !== desk.view.kind) return;
    switch (reply.type) {
      case "opened":
        closeDialogs();
        this.#map.resetCamera();
        desk.open(reply.draft);
        return desk.save();
      case "restored":
        if (reply.key !== desk.key) this.#map.resetCamera();
        return desk.open(reply.draft, reply.key);
      case "unreadable":
        // Under a new key, so that drawing on can't overwrite what might yet be rescued.
        if (reply.key === desk.key) desk.open(desk.draft);
        return showUnreadable(reply.key, reply.reason);
      case "checked":
        return this.#takeRemarks(reply.remarks);
    }
  }

  /** @param {RemarkView[]} remarks */
  #takeRemarks(remarks) {
    this.#desk.remarks = byGravity(remarks);
    markSettings(this.#desk);
    const goOn = () => {
      this.#isChecking = false;
      this.#show();
    };
    setTimeout(goOn, BETWEEN_CHECKS_MS);
  }

  /** Takes up what an earlier visit or another tab has stored under the open draft's key. */
  #catchUp() {
    const { key, view } = this.#desk;
    if (this.#desk.isBehind) restore(view.kind, key);
  }

  /** @param {DragEvent} event */
  #openDropped(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
    openFile(event.dataTransfer?.files[0], { editor: { type: "open", kind: this.#desk.view.kind } });
  }

  #show() {
    const desk = this.#desk;
    if (this.#name.value !== desk.draft.name) this.#name.value = desk.draft.name;
    this.#undo.ariaDisabled = String(!desk.canUndo);
    this.#redo.ariaDisabled = String(!desk.canRedo);
    this.#risk.hidden = !desk.isAtRisk;
    this.#map.field.classList.toggle("awaited", desk.isBehind);
    this.#levels.show();
    if (!desk.isBehind) screenMemory.set("level", desk.level);
    this.#map.draw();
    if (!this.#isChecking && this.#checked !== desk.draft) {
      [this.#checked, this.#isChecking] = [desk.draft, true];
      desk.submit({ editor: { type: "check" } });
    }
    this.#remarks.ariaBusy = String(this.#isChecking);
    if (!this.#isChecking) listRemarks(this.#remarks, desk.remarks, (about) => this.#reveal(about));
  }

  /** @param {About} about */
  #reveal(about) {
    if (about.type === "settings") showSettings(this.#desk, about.key);
    if (about.type !== "level" || about.index >= this.#desk.draft.levels.length) return;
    this.#desk.turnTo(about.index);
    const [at] = about.cells;
    if (!at) return;
    this.#map.goTo(at);
    this.#map.field.addEffect({ at, ring: "#ffd23e" });
  }
}

/** @param {Desk} desk */
function tryOut(desk) {
  if (desk.view.kind === "board" && !desk.hasErrors) returnIfDrawing();
  desk.submit("trial");
}

customElements.define("editor-screen", EditorScreen);
