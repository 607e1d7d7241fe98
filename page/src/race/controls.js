// Names the request that a key, or a press on the race's board, stands for.

/** @import { RaceRequest } from "../messages" */
/** @import { RaceBoard } from "./board.js" */

import { isMeant } from "../shared/presses.js";

/**
 * Passes on the presses on `board`, and gives a handler that passes on keys.
 * @param {RaceBoard} board
 * @param {HTMLElement} answers the buttons that Enter stands for
 * @param {(request: RaceRequest) => void} request
 */
export function connectControls(board, answers, request) {
  board.onPoint = (square) => request({ type: "point", square });
  board.onArrow = ({ step, advised }) =>
    request(advised ? { type: "follow", steps: advised } : { type: "choose", step });
  return (/** @type {KeyboardEvent} */ { code, key, repeat }) => {
    const heading = board.headingOf(code);
    if (heading === "left" || heading === "right") {
      request({ type: "select", by: heading === "left" ? -1 : 1 });
    } else if (heading) {
      if (!repeat) request({ type: "go", way: heading });
    } else if (key === "Enter" || code === "Space") {
      if (isMeant(answers)) request({ type: "confirm" });
    } else if (code === "KeyU" || code === "Backspace") request({ type: "undo" });
    else if (code === "KeyH") {
      if (!repeat) request({ type: "hint" });
    } else return false;
    return true;
  };
}
