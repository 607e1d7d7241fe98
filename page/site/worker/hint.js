// Solves one garden for a hint, which may take seconds, while the session's Worker plays on.

import instantiate, { answerHint } from "./browser.js";

/** @param {MessageEvent<{ program: WebAssembly.Module, question: string }>} event */
self.onmessage = async ({ data: { program, question } }) => {
  try {
    await instantiate({ module_or_path: program });
    postMessage(answerHint(question));
  } catch (error) {
    // Thrown here, it would not reach the Worker that asked.
    reportError(error);
  }
};
