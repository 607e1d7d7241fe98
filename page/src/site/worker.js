// The connection to the static site's Worker. It starts another when that one fails.

/** @import { Listener } from "../port.js" */

import { button } from "../shared/dom.js";
import { banner } from "../shared/notices.js";

/** An answer that takes longer gets a word, and a way out. */
const PATIENCE_MS = 1500;
/** A Worker that fails sooner than this after the last has probably met the same fault. */
const RELAPSE_MS = 10_000;

/** @type {Worker | undefined} */
let worker;
/** @type {Listener} */
let listener;
let unanswered = 0;
let patience = 0;
let failures = { inARow: 0, last: 0 };

/** @param {Listener} itsListener */
export function connect(itsListener) {
  listener = itsListener;
  const started = new Worker(new URL("../worker/session.js", import.meta.url), { type: "module" });
  worker = started;
  started.addEventListener("message", ({ data }) => started === worker && receive(data));
  started.addEventListener("error", (event) => {
    event.preventDefault();
    if (started === worker) giveUp(event.message || "a file could not be fetched");
  });
}

/** @param {string | ArrayBuffer} message */
export function transmit(message) {
  if (!worker) return;
  worker.postMessage(message);
  if (unanswered++ === 0) startWaiting();
}

/** @param {import("../../site/worker/report").Report} report */
function receive(report) {
  switch (report.type) {
    case "ready":
      return listener.opened();
    case "replies":
      return JSON.parse(report.json).forEach(listener.received);
    case "answered":
      stopWaiting();
      return --unanswered > 0 && startWaiting();
    case "unable":
      return giveUp(report.reason);
    case "failed":
      return recover(report.reason);
  }
}

function startWaiting() {
  const stop = () => {
    end();
    goHome();
    connect(listener);
  };
  patience = setTimeout(() => banner("busy", "Hedgerow is thinking…", button("Stop", stop)), PATIENCE_MS);
}

function stopWaiting() {
  clearTimeout(patience);
  banner("busy", null);
}

function end() {
  worker?.terminate();
  [worker, unanswered] = [undefined, 0];
  stopWaiting();
}

/** A new session opens what the address names. */
function goHome() {
  history.replaceState(null, "", location.pathname);
}

/** @param {string} reason */
function recover(reason) {
  const now = performance.now();
  failures = { inARow: now - failures.last < RELAPSE_MS ? failures.inARow + 1 : 1, last: now };
  if (failures.inARow > 2) return giveUp(reason);
  end();
  const outcome = failures.inARow > 1 ? "It has closed that game." : "It has gone back to the last save.";
  if (failures.inARow > 1) goHome();
  // The same words again must show again.
  banner("fault", null);
  banner("fault", `Hedgerow has met a fault of its own. ${outcome} (${reason})`);
  connect(listener);
}

/** @param {string} reason */
function giveUp(reason) {
  end();
  banner("fault", null);
  banner(
    "fault",
    `Hedgerow cannot run here (${reason}). Your saved games are untouched.`,
    button("Try again", () => location.reload()),
  );
}
