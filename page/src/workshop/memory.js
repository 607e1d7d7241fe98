// What the workshop keeps: the code in this browser, and the latest results in this tab.

/** @import { ContestView, FailureView, Fault, GradeView, Stop } from "../messages" */

import { tabMemory } from "../shared/storage.js";
import { SITE_VERSION } from "../site/version.js";

/** Both are plain text, and the 1 is the version of that format. */
export const CODE = "squirrel/1/code";
export const FULL_MARKS = "squirrel/1/full-marks";

/**
 * A `code` is the one that the result came from.
 * @typedef {object} Results
 * @property {{ run: string, code?: string, stop?: Stop | null, watched?: FailureView }} board
 * @property {{ view: GradeView, code: string }} grade
 * @property {{ view: ContestView, code: string }} contest
 * @property {{ fault: Fault, code: string }} fault whose line is marked
 * @property {boolean} isDrawing whether the board editor was opened from here
 * @property {string} tab
 * @property {number[]} place in the editor
 */

/** Results can be had again, so another version of the site starts without them. */
const PREFIX = `workshop/${SITE_VERSION}/`;

/**
 * @template {keyof Results} Name
 * @param {Name} name
 * @returns {Results[Name] | null}
 */
export function recall(name) {
  return JSON.parse(tabMemory.get(PREFIX + name) ?? "null");
}

/**
 * @template {keyof Results} Name
 * @param {Name} name
 * @param {Results[Name] | null} value
 */
export function remember(name, value) {
  // If it is too big to keep, a reload must not find an older one.
  tabMemory.remove(PREFIX + name);
  tabMemory.set(PREFIX + name, JSON.stringify(value));
}
