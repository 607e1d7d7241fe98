// The dialog for a draft's settings, and for the keys that it carries along.

/** @import { Field } from "../messages" */
/** @import { Desk } from "./desk.js" */

import { closeDialogs, openDialog } from "../shared/dialog.js";
import { art, button, element, fill, tool } from "../shared/dom.js";

const LONGEST_VALUE = 20;

/**
 * @param {Desk} desk
 * @param {string | null} [key] of the setting to start at
 */
export function showSettings(desk, key) {
  const others = element("section", { class: "other-keys" });
  listOtherKeys(others, desk);
  const fields = element("div", { class: "settings" }, ...desk.view.fields.map((field) => row(field, desk)));
  openDialog("Settings", [fields, others], [button("Done", closeDialogs, { look: "primary" })]);
  markSettings(desk);
  document.getElementById(`setting-${key}`)?.focus();
}

/**
 * Puts each finding under its setting, if the dialog is open.
 * @param {Desk} desk
 */
export function markSettings({ view, remarks }) {
  for (const { key } of view.fields) {
    const remark = remarks.find(({ about }) => about.type === "settings" && about.key === key);
    document
      .getElementById(`setting-${key}`)
      ?.setAttribute("aria-invalid", String(remark?.severity === "error"));
    const complaint = document.getElementById(`complaint-${key}`);
    if (complaint && complaint.textContent !== (remark?.text ?? "")) fill(complaint, remark?.text);
  }
}

/**
 * @param {Field} field
 * @param {Desk} desk
 */
function row({ key, label, hint, picture, choices }, desk) {
  const shared = { id: `setting-${key}`, "aria-describedby": `complaint-${key}` };
  const input =
    choices.length > 0
      ? element("select", shared, ...choices.map(([value, title]) => element("option", { value }, title)))
      : element("input", { ...shared, type: "text", inputmode: "numeric", maxlength: LONGEST_VALUE });
  input.value = desk.draft.settings[key] ?? "";
  input.addEventListener("input", () =>
    desk.change({ settings: { ...desk.draft.settings, [key]: input.value } }, { gesture: input }),
  );
  return element(
    "div",
    { class: "setting" },
    art(picture),
    element(
      "label",
      { for: shared.id },
      element("strong", {}, label),
      " ",
      element("small", { class: "faint" }, hint),
    ),
    input,
    element("p", { id: `complaint-${key}`, "aria-live": "polite" }),
  );
}

/**
 * @param {HTMLElement} section
 * @param {Desk} desk
 */
function listOtherKeys(section, desk) {
  const { otherKeys } = desk.draft;
  /** @param {number} index */
  const remove = (index) => {
    desk.change({ otherKeys: otherKeys.toSpliced(index, 1) });
    listOtherKeys(section, desk);
  };
  const items = otherKeys.map((line, index) =>
    element(
      "li",
      {},
      element("code", {}, line),
      tool("Remove the key", "bin", () => remove(index)),
    ),
  );
  section.hidden = items.length === 0;
  fill(
    section,
    element("h3", {}, "Other keys"),
    element("p", { class: "faint" }, "Hedgerow ignores these, and writes them back into the file."),
    element("ul", {}, ...items),
  );
}
