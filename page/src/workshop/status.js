// One line on what Python is doing: a progress bar, a job with its Stop, or why it cannot run.

/** @import { PythonState } from "./python.js" */

import { button, element, fill } from "../shared/dom.js";

export class Status {
  #words = element("span", { role: "status" });
  #bar = element("progress", { "aria-label": "Python" });
  element = element("div", { class: "python-status" });
  /** @type {PythonState} */
  #python = { type: "starting" };
  /** @type {string | undefined} */
  #job;
  #stop;
  #again;

  /** @param {{ stop: () => void, retry: () => void }} acts */
  constructor({ stop, retry }) {
    this.#stop = button("Stop", stop);
    this.#again = button("Try again", retry);
    fill(this.element, this.#words, this.#bar, this.#stop, this.#again);
  }

  get isUnable() {
    return this.#python.type === "unable";
  }

  /** @param {PythonState} python */
  showPython(python) {
    this.#python = python;
    this.#update();
  }

  /** @param {string | undefined} job such as "Grading" */
  showJob(job) {
    this.#job = job;
    this.#update();
  }

  #update() {
    const [python, job] = [this.#python, this.#job];
    const words = {
      fetching: "Fetching Python, just this once…",
      starting: "Starting Python…",
      ready: job ? `${job}…` : "Python is ready.",
      unable: python.type === "unable" ? `Python cannot run: ${python.reason}.` : "",
    }[python.type];
    if (this.#words.textContent !== words) this.#words.textContent = words;
    this.element.dataset.state = job ? "busy" : python.type;
    this.#bar.hidden = this.isUnable || (python.type === "ready" && !job);
    if (python.type === "fetching") this.#bar.value = python.share;
    else this.#bar.removeAttribute("value");
    [this.#stop.hidden, this.#again.hidden] = [!job, !this.isUnable];
  }
}
