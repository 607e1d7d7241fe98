// The dialogs through which drafts come and go.

/** @import { DraftKind, EditorView } from "../messages" */
/** @import { Desk } from "./desk.js" */

import { uploadText } from "../port.js";
import { chooser } from "../shared/chooser.js";
import { closeDialogs, openDialog } from "../shared/dialog.js";
import { button, element, fill, tool } from "../shared/dom.js";
import { download, openFileButton } from "../shared/files.js";
import { discard, shelved, textUnder } from "./shelf.js";

/** Of the latest surprise. */
let lastDifficulty = "";

/**
 * Has the session read a stored draft, which an older release may have written.
 * @param {DraftKind} kind
 * @param {string} key
 */
export function restore(kind, key) {
  uploadText("draft", textUnder(key) ?? "", { editor: { type: "restore", kind, key } });
}

/** @param {Desk} desk */
export function showDrafts(desk) {
  const { kind, examples, difficulties, newDraft } = desk.view;
  const startAfresh = () => {
    closeDialogs();
    desk.open(newDraft);
  };
  const copies = examples.map(([name, title]) =>
    button(title, () => uploadText(title, "", { editor: { type: "copy", kind, name } })),
  );
  const rows = shelved(kind).map((entry) => draftRow(entry, desk));
  openDialog("Open", [
    desk.isAtRisk && element("p", { class: "complaint" }, "The open draft is not kept: download it first."),
    element(
      "div",
      { class: "choices" },
      button(`New ${kind}`, startAfresh, { icon: "plus", look: "primary" }),
      openFileButton("Open a file", { editor: { type: "open", kind } }),
    ),
    difficulties.length > 0 && surprise(difficulties),
    rows.length > 0 && element("h3", {}, "Your drafts"),
    rows.length > 0 && element("ul", { class: "drafts" }, ...rows),
    element("h3", {}, "Start from a copy"),
    element("div", { class: "choices" }, ...copies),
  ]);
}

/** @param {EditorView["difficulties"]} difficulties */
function surprise(difficulties) {
  const [difficulty, name] = difficulties.find(([one]) => one === lastDifficulty) ?? difficulties[1];
  lastDifficulty = difficulty;
  const ask = () => uploadText("draft", "", { editor: { type: "surprise", difficulty: lastDifficulty } });
  return element(
    "div",
    { class: "toolbar surprise" },
    button("Surprise me", ask),
    chooser("Difficulty", difficulties, name, (chosen) => {
      lastDifficulty = chosen;
    }),
  );
}

/**
 * @param {ReturnType<typeof shelved>[number]} entry
 * @param {Desk} desk
 */
function draftRow({ key, name, started }, desk) {
  const remove = () => {
    discard(key);
    if (key === desk.key) desk.open(desk.view.newDraft);
    else if (desk.isAtRisk) desk.save();
    showDrafts(desk);
  };
  const confirm = () =>
    openDialog(
      "Delete this draft?",
      [element("p", { class: "summary" }, name)],
      [button("Keep it", () => showDrafts(desk), { look: "primary" }), button("Delete", remove)],
    );
  const open = () => {
    closeDialogs();
    if (key !== desk.key) restore(desk.view.kind, key);
  };
  const when = started.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return element(
    "li",
    { "aria-current": key === desk.key && "true" },
    element("span", { class: "summary" }, name, element("small", { class: "faint" }, `Started ${when}`)),
    button("Edit", open),
    tool("Delete", "bin", confirm),
  );
}

/**
 * @param {string} key
 * @param {string} reason
 */
export function showUnreadable(key, reason) {
  openDialog(
    "A draft cannot be opened",
    [
      element("p", { class: "summary" }, reason),
      element("p", {}, "It stays among your drafts, untouched, until you delete it."),
    ],
    [
      button("Go on", closeDialogs, { look: "primary" }),
      button("Download it as it is", () => download("draft.json", textUnder(key) ?? ""), {
        icon: "download",
      }),
    ],
  );
}

/** @param {Desk} desk */
export function showDownload(desk) {
  /** @param {boolean} isCompressed */
  const fetchFile = (isCompressed) => {
    closeDialogs();
    desk.submit({ editor: { type: "download", isCompressed } });
  };
  if (desk.view.kind === "board") return fetchFile(false);

  /** @type {(title: string, sample: string, isCompressed: boolean) => HTMLElement} */
  const form = (title, sample, isCompressed) => {
    const made = button("", () => fetchFile(isCompressed));
    fill(made, title, " ", element("code", {}, sample));
    return made;
  };
  openDialog("Download", [
    element("p", {}, "Hedgerow reads both forms. So do the course's Java games, if no bomb is placed."),
    desk.hasErrors &&
      element("p", { class: "complaint" }, "No game will load this world until its errors are mended."),
    element(
      "div",
      { class: "file-forms" },
      form("Plain", "PGGGGGHx", false),
      form("Compressed", "PG5Hx", true),
    ),
  ]);
}
