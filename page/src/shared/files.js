// Opening, dropping and downloading files, and showing what the reader found in them.

/** @import { Content, Finding } from "../messages" */

import { upload } from "../port.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { button, element } from "./dom.js";
import { toast } from "./notices.js";

/**
 * @param {string} label
 * @param {Content} content
 */
export function openFileButton(label, content) {
  return button(label, () => chooseFile(content), { icon: "open-file" });
}

/** @param {Content} content */
export function chooseFile(content) {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => openFile(input.files?.[0], content));
  input.click();
}

/** The session tells from a dropped file's content what it is. */
export function acceptDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0], "any");
  });
}

/**
 * @param {File | undefined} file
 * @param {Content} content
 */
export function openFile(file, content) {
  if (file) upload(file, content).catch(() => toast(`${file.name} cannot be read.`));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} file
 * @param {boolean} accepted
 * @param {Finding[]} findings
 */
export function showFindings(file, accepted, findings) {
  openDialog(
    accepted ? `About ${file}` : `${file} cannot be used`,
    [element("ul", { class: "findings" }, ...findings.map(findingItem))],
    [button(accepted ? "Go on" : "Back", closeDialogs, { look: "primary" })],
  );
}

/** @param {Finding} finding */
function findingItem({ severity, message, place }) {
  const where = place ? `, line ${place.line}, column ${place.column}` : "";
  return element(
    "li",
    { class: severity },
    element("strong", {}, `${severity[0].toUpperCase()}${severity.slice(1)}${where}: `),
    message,
    place && element("pre", {}, place.before, element("mark", {}, place.marked || " "), place.after),
  );
}
