// A room's link and QR code.

import { element, shape } from "../shared/dom.js";
import { linkToCopy } from "../shared/links.js";

/** Scanners need this many light modules round the code. */
const MARGIN = 4;

/**
 * @param {string} link
 * @param {string[]} qr its rows, with # for a dark module
 */
export function invitation(link, qr) {
  return element(
    "section",
    { class: "panel invitation", "aria-label": "Invitation" },
    element("h2", {}, "Scan to join"),
    picture(qr),
    ...linkToCopy(link),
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
