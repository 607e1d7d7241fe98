// Has jobs done by Python's Worker, and replaces the Worker when a student's code has wedged it.

/** @import { Ending, Finished, Job, Outcome } from "../messages" */
/** @import { Order, Progress, Supplies } from "../../site/workshop/runner-messages" */

import { element } from "../shared/dom.js";
import { pythonFiles } from "./python-files.js";

/** Python stops most late code itself, and can then name its line. */
const GRACE_MS = 2000;

/** @typedef {{ type: "fetching", share: number } | { type: "starting" | "ready" } | { type: "unable", reason: string }} PythonState */

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

export class Python {
  #frame = element("iframe", { src: beside("frame.html"), title: "Python", hidden: true });
  #stopper = new AbortController();
  #notify;
  /** @type {{ script: string, supplies: Supplies } | undefined} */
  #parts;
  /** @type {Worker | undefined} */
  #worker;
  #isReady = false;
  /** @type {{ order: Order, settle: (finished?: Finished) => void } | undefined} */
  #pending;
  #alarm = 0;

  /** @param {(state: PythonState) => void} notify */
  constructor(notify) {
    this.#notify = notify;
  }

  /** Also for another try, after it was unable. */
  async start() {
    this.#notify({ type: "starting" });
    this.#stopper.abort();
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    try {
      const parts = await this.#fetchParts(signal);
      if (signal.aborted) return;
      this.#parts = parts;
      this.#replaceWorker();
    } catch (error) {
      if (signal.aborted) return;
      const isOffline = error instanceof TypeError;
      this.#giveUp(
        isOffline ? "the site is out of reach, and the first time needs it" : String(Object(error).message),
      );
    }
  }

  /**
   * It waits for Python, and gives nothing if it is stopped or Python is unable.
   * @param {string} code
   * @param {Job} job
   * @returns {Promise<Finished | undefined>}
   */
  do(code, job) {
    return new Promise((settle) => {
      this.#pending = { order: { code, job: JSON.stringify(job), known: [] }, settle };
      if (this.#isReady) this.#worker?.postMessage(this.#pending.order);
    });
  }

  stopJob() {
    if (this.#pending && this.#isReady) this.#replaceWorker();
    this.#settle();
  }

  close() {
    this.#stopper.abort();
    this.#endWorker();
    this.#frame.remove();
    this.#settle();
  }

  /** @param {AbortSignal} signal */
  async #fetchParts(signal) {
    /** @param {string} name */
    const fetchOwn = async (name) => {
      const response = await fetch(beside(name), { signal });
      if (!response.ok) throw new Error(`the site lacks ${name}`);
      return response;
    };
    const [python, script, program] = await Promise.all([
      pythonFiles((share) => signal.aborted || this.#notify({ type: "fetching", share }), signal),
      fetchOwn("runner.js").then((response) => response.text()),
      fetchOwn("program_bg.wasm").then((response) => response.arrayBuffer()),
      new Promise((loaded) => {
        this.#frame.onload = loaded;
        document.body.append(this.#frame);
      }),
    ]);
    return { script, supplies: { python, program } };
  }

  #replaceWorker() {
    this.#endWorker();
    const frame = /** @type {typeof window | null} */ (this.#frame.contentWindow);
    if (!this.#parts || !frame) return;
    this.#notify({ type: "starting" });
    // A script from a data: address has an origin of its own, and so no way to the site's storage.
    const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(this.#parts.script)}`;
    const worker = new frame.Worker(address, { type: "module" });
    this.#worker = worker;
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker && !this.#isReady) this.#giveUp(event.message || "its Worker was refused");
    };
    worker.postMessage(this.#parts.supplies);
  }

  /** @param {Progress} progress */
  #receive(progress) {
    clearTimeout(this.#alarm);
    switch (progress.type) {
      case "ready":
        this.#isReady = true;
        this.#notify({ type: "ready" });
        return this.#pending && this.#worker?.postMessage(this.#pending.order);
      case "asking":
        this.#alarm = setTimeout(() => this.#goOnAfter({ type: "late" }), progress.ms + GRACE_MS);
        return;
      case "answered":
        return this.#pending?.order.known.push(progress.outcome);
      case "crashed":
        return this.#goOnAfter({ type: "crashed" });
      case "finished":
        if (progress.isBloated) this.#replaceWorker();
        return this.#settle(JSON.parse(progress.finished));
      case "unable":
        return this.#giveUp(progress.reason);
    }
  }

  /**
   * The next Worker takes the job up where this one was lost.
   * @param {Ending} ending
   */
  #goOnAfter(ending) {
    /** @type {Outcome} */
    const outcome = { ending, line: null, calls: [], printed: "", linesLeftOut: 0 };
    this.#pending?.order.known.push(JSON.stringify(outcome));
    this.#replaceWorker();
  }

  /** @param {string} reason */
  #giveUp(reason) {
    this.#stopper.abort();
    this.#endWorker();
    this.#notify({ type: "unable", reason });
    this.#settle();
  }

  /** @param {Finished} [finished] */
  #settle(finished) {
    this.#pending?.settle(finished);
    this.#pending = undefined;
  }

  #endWorker() {
    clearTimeout(this.#alarm);
    this.#worker?.terminate();
    [this.#worker, this.#isReady] = [undefined, false];
  }
}
