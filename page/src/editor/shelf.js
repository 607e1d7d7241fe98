// The drafts in the browser's storage, one entry each, so that harm to one spares the others.

/** @import { DraftKind } from "../messages" */

import { browserMemory } from "../shared/storage.js";

/** @param {DraftKind} kind */
export function newKey(kind) {
  let started = Date.now();
  while (browserMemory.get(`draft/${kind}/${started}`) !== null) started++;
  return `draft/${kind}/${started}`;
}

/**
 * The newest first.
 * @param {DraftKind} kind
 */
export function shelved(kind) {
  const keys = browserMemory.keys(`draft/${kind}/`);
  return keys
    .sort()
    .reverse()
    .map((key) => ({ key, name: nameUnder(key), started: new Date(Number(key.split("/")[2])) }));
}

/** @param {string} key */
function nameUnder(key) {
  try {
    return String(JSON.parse(textUnder(key) ?? "").name || "Untitled");
  } catch {
    return "A damaged draft";
  }
}

/** @param {string} key */
export function textUnder(key) {
  return browserMemory.get(key);
}

/**
 * Tells whether the browser took it.
 * @param {string} key
 * @param {string} text
 */
export function keep(key, text) {
  return browserMemory.keep(key, text);
}

/** @param {string} key */
export function discard(key) {
  browserMemory.remove(key);
}

/**
 * The key of the draft that was open last.
 * @param {DraftKind} kind
 */
export function bookmark(kind) {
  return browserMemory.get(`bookmark/${kind}`);
}

/**
 * @param {DraftKind} kind
 * @param {string} key
 */
export function setBookmark(kind, key) {
  keep(`bookmark/${kind}`, key);
}
