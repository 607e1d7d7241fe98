// The session's Worker. It takes the page's messages one at a time, and answers once that is saved.

/** @import { Report } from "./report" */

import instantiate, { Tab } from "./browser.js";
import { Saving } from "./saving.js";

/** How long the storage may take: to be read whole at the start, and then for each save. */
const FIRST_PATIENCE_MS = 10_000;
const PATIENCE_MS = 3000;
const RETRY_MS = 3000;

/** @type {WebAssembly.Module} */
let program;
/** @type {Tab} */
let tab;
/** @type {Saving} */
let saving;
/** @type {Worker | undefined} */
let hintWorker;
let alarm = 0;
let isFetchingNetwork = false;

/** @type {(report: Report) => void} */
const tell = (report) => postMessage(report);

/** @param {unknown} error */
function reasonOf(error) {
  return String(error instanceof Error ? error.message : error).slice(0, 200);
}

/** After a panic, no memory of the program can be trusted. @param {unknown} error */
function fail(error) {
  tell({ type: "failed", reason: reasonOf(error) });
  close();
}

/** @param {string} name */
async function fetchBytes(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be fetched`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  // Not streamed, since that needs a media type which plain servers may not send.
  program = await WebAssembly.compile(await fetchBytes("browser_bg.wasm"));
  await instantiate({ module_or_path: program });
  tab = Tab.open();
  saving = new Saving(tab, () => inTurn(reply));
  await saving.save(FIRST_PATIENCE_MS);
  tell({ type: "ready" });
}

let queue = start().catch((error) => {
  tell({ type: "unable", reason: reasonOf(error) });
  close();
});

/** @param {() => void | Promise<void>} work */
function inTurn(work) {
  queue = queue.then(work).catch(fail);
}

/** @param {string | ArrayBuffer} message */
async function deliver(message) {
  if (typeof message === "string") tab.request(message);
  else tab.openFile(new Uint8Array(message));
  // A storage that has failed gets another try with each message.
  if (tab.isChanged() || tab.isFailing()) await saving.save(PATIENCE_MS);
  reply();
  tell({ type: "answered" });
}

async function tick() {
  tab.tick();
  if (tab.isChanged()) await saving.save(PATIENCE_MS);
  reply();
}

function reply() {
  const [json, question, ms] = [tab.takeReplies(), tab.takeQuestion(), tab.nextTick()];
  if (json !== "[]") tell({ type: "replies", json });
  if (question !== undefined) askForHint(question);
  if (tab.wantsNetwork() && !isFetchingNetwork) fetchNetwork();
  clearTimeout(alarm);
  if (ms !== undefined) alarm = setTimeout(() => inTurn(tick), ms);
}

/** The race goes on meanwhile, as far as it can without the computer. */
async function fetchNetwork() {
  isFetchingNetwork = true;
  const weights = await fetchBytes("network.bin").catch(() => undefined);
  inTurn(() => {
    if (weights && tab.supplyNetwork(weights)) return tick();
    setTimeout(() => {
      isFetchingNetwork = false;
      inTurn(reply);
    }, RETRY_MS);
  });
}

/** @param {string} question */
function askForHint(question) {
  hintWorker?.terminate();
  const asked = new Worker(new URL("hint.js", import.meta.url), { type: "module" });
  hintWorker = asked;
  asked.postMessage({ program, question });
  asked.onmessage = ({ data }) => {
    asked.terminate();
    inTurn(() => {
      if (asked === hintWorker) tab.finishHint(data);
    });
  };
  asked.onerror = (event) => {
    event.preventDefault();
    fail(event.message || "the solver could not be fetched");
  };
}

self.onmessage = ({ data }) => inTurn(() => deliver(data));
self.onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};
