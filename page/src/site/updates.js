// Has the site kept for offline play, and moves to a new version between games.

import { browserMemory } from "../shared/storage.js";
import { SITE_VERSION } from "./version.js";

/** The first game's files come first. */
const BEFORE_KEEPING_MS = 2000;
/** Chromium puts off a change of service worker if a request meets it, so the screen's pictures come first. */
const BEFORE_ASKING_MS = 500;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isBetweenGames = false;
/** Whether a reload would bring another version. */
let isOutdated = false;
let hasBegun = false;
/** @type {number | undefined} */
let asking;

/**
 * Called with each view.
 * @param {boolean} canReload whether a reload now would interrupt nothing and lose nothing
 */
export function noteScreen(canReload) {
  // Browsers offer service workers only over https, and on localhost.
  if (!SITE_VERSION || !isSecureContext || browserMemory.isBlocked) return;
  const hasComeBack = canReload && !isBetweenGames;
  isBetweenGames = canReload;
  if (!hasBegun) begin().catch(() => {});
  if (hasComeBack) lookForUpdate();
  takeOver();
}

/** Where it fails, as in some private windows, the home screen promises no offline play. */
async function begin() {
  hasBegun = true;
  const workers = navigator.serviceWorker;
  // While this is held, the service worker keeps this version's files.
  const cache = `${new URL(".", location.href)} ${SITE_VERSION}`;
  navigator.locks.request(cache, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  workers.addEventListener("message", ({ data }) => {
    isOutdated = data !== SITE_VERSION;
    takeOver();
  });
  if (!workers.controller) await new Promise((resolve) => setTimeout(resolve, BEFORE_KEEPING_MS));
  registration = await workers.register("service-worker.js");
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  addEventListener("online", lookForUpdate);
  addEventListener("close", () => setTimeout(takeOver), { capture: true });
  takeOver();
  await workers.ready;
  document.body.dataset.offline = "ready";
}

function watchInstalling() {
  registration?.installing?.addEventListener("statechange", takeOver);
}

function lookForUpdate() {
  // Offline, there is none to find.
  registration?.update().catch(() => {});
}

function takeOver() {
  clearTimeout(asking);
  if (!isBetweenGames || document.querySelector("dialog")) return;
  if (isOutdated) location.reload();
  else asking = setTimeout(() => registration?.waiting?.postMessage("take over"), BEFORE_ASKING_MS);
}
