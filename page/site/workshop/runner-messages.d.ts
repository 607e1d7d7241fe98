/** The first message to the Worker: Pyodide's files by name, and the `workshop` crate. */
export type Supplies = { python: Record<string, ArrayBuffer>; program: ArrayBuffer };

/** A `Job` in JSON, with the `Outcome`s that earlier Workers have had for it. */
export type Order = { code: string; job: string; known: string[] };

/** What the Worker tells the page. */
export type Progress =
  | { type: "ready" }
  /** The student's code is about to run, and has so long. */
  | { type: "asking"; ms: number }
  | { type: "answered"; outcome: string }
  /** Python has stopped for good. */
  | { type: "crashed" }
  | { type: "finished"; finished: string; isBloated: boolean }
  /** A fault that is not the student's. */
  | { type: "unable"; reason: string };
