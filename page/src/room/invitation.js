// A room's link and QR code.

import { button, element, shape } from "../shared/dom.js";
import { toast } from "../shared/notices.js";

/** Scanners need this many light modules round the code. */
const MARGIN = 4;

/**
 * @param {string} link
 * @param {string[]} qr its rows, with # for a dark module
 */
export function invitation(link, qr) {
  const text = element("p", { class: "link" }, link);
  const copy = async () => {
    getSelection()?.selectAllChildren(text);
    // Browsers offer the clipboard only to secure pages, which a home network's are not.
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    toast(
      isCopied || document.execCommand("copy")
        ? "The link is copied."
        : "The link is selected for you to copy.",
    );
  };
  return element(
    "section",
    { class: "panel invitation", "aria-label": "Invitation" },
    element("h2", {}, "Scan to join"),
    picture(qr),
    text,
    button("Copy the link", copy),
  );
}

/** @param {string[]} rows */
function picture(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = rows.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  const svg = shape("svg", { viewBox, role: "img", "aria-label": "The link as a QR code" });
  svg.append(shape("path", { d: runs.join("") }));
  return svg;
}
