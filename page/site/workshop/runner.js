// The Worker in which a student's code runs: Python, and the `workshop` crate that asks it.
//
// It has no origin and no network, so the page hands it every file.

/** @import { Order, Progress, Supplies } from "./runner-messages" */

import MAIN from "../../../crates/chase/coursework/starters/python/squirrel/main.py";
import HARNESS from "./harness.py";
import instantiate, { doJob } from "./program.js";

const MIB = 1024 * 1024;
const MOST_MEMORY = 256 * MIB;
const MOST_WRITTEN = 64 * MIB;
/** The code may catch one. Without a gap, the handlers would interrupt each other until the stack ran out. */
const BETWEEN_SIGNALS_MS = 20;
const [WASM_PAGE, SIGINT] = [65_536, 2];

/** @type {{ begin: (code: string) => void, ask: (question: string, ms: number) => string }} */
let harness;
let deadline = Infinity;
/** Whether it holds so much memory that a new Worker should take over. */
let isBloated = false;

/** @type {(progress: Progress) => void} */
const tell = (progress) => postMessage(progress);

/**
 * A traceback has its reason in its last line.
 * @param {unknown} error
 */
function giveUp(error) {
  tell({
    type: "unable",
    reason: String(String(error).trim().split("\n").pop()).replace(/\.$/, "").slice(0, 200),
  });
}

/** @param {Supplies} supplies */
async function start({ python, program }) {
  await instantiate({ module_or_path: program });
  const fileAt = (/** @type {unknown} */ address) => python[String(address).replace("file:///", "")];
  self.fetch = async (address) =>
    new Response(fileAt(address), { headers: { "Content-Type": "application/wasm" } });
  limitMemory();
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await importModule(python["pyodide.mjs"]);
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await importModule(python["pyodide.asm.mjs"])).default,
    jsglobals: {},
    stdout() {},
    stderr() {},
  });
  limitFiles(pyodide);
  pyodide.FS.writeFile("main.py", MAIN);
  harness = pyodide.runPython(`${HARNESS}\nHarness()`, { globals: pyodide.toPy({ __name__: "harness" }) });
  // Python polls this for a signal. Memory shared with the page would need special headers.
  const signals = {
    get 0() {
      if (performance.now() <= deadline) return 0;
      deadline = performance.now() + BETWEEN_SIGNALS_MS;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (signals)));
  tell({ type: "ready" });
}

/**
 * Safari reads no blob here. The name keeps the address out of stack traces.
 * @param {ArrayBuffer} bytes
 */
function importModule(bytes) {
  const script = `${new TextDecoder().decode(bytes)}\n//# sourceURL=pyodide`;
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);
}

/** Python raises a MemoryError when its memory cannot grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const size = this.buffer.byteLength + Number(pages) * WASM_PAGE;
    isBloated ||= size > MOST_MEMORY / 2;
    if (size > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Its files are in memory too.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
function limitFiles({ FS, ERRNO_CODES }) {
  const { write } = FS;
  let written = 0;
  /** @type {(stream: unknown, buffer: unknown, offset: number, length: number, ...rest: unknown[]) => number} */
  FS.write = (stream, buffer, offset, length, ...rest) => {
    written += length;
    isBloated ||= written > MOST_WRITTEN / 2;
    if (written > MOST_WRITTEN) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    return write(stream, buffer, offset, length, ...rest);
  };
}

/** @param {Order} order */
function work({ code, job, known }) {
  let asked = 0;
  /** @type {(question: string, ms: number) => string} */
  const ask = (question, ms) => {
    if (asked++ < known.length) return known[asked - 1];
    tell({ type: "asking", ms });
    try {
      if (asked === known.length + 1) harness.begin(code);
      deadline = performance.now() + ms;
      const outcome = harness.ask(question, ms);
      tell({ type: "answered", outcome });
      return outcome;
    } catch (error) {
      tell({ type: "crashed" });
      throw error;
    } finally {
      deadline = Infinity;
    }
  };
  const finished = doJob(job, ask);
  tell({ type: "finished", finished, isBloated });
}

/** @param {MessageEvent<Supplies | Order>} event */
self.onmessage = async ({ data }) => {
  try {
    await ("job" in data ? work(data) : start(data));
  } catch (error) {
    giveUp(error);
  }
};

// Pyodide warns of a program that it cannot start, and then waits for ever.
console.warn = (reason) => harness ?? giveUp(reason);
