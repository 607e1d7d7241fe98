// Drawing by keys.

/** @import { Spot } from "../messages" */
/** @import { Desk } from "./desk.js" */
/** @import { EditorMap } from "./map.js" */
/** @import { Palette } from "./palette.js" */

import { onGameKey } from "../shared/keys.js";

/** Not WASD, since letters pick brushes. @type {Record<string, Spot | undefined>} */
const STEPS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/**
 * @param {EditorMap} map
 * @param {Desk} desk
 * @param {Palette} palette
 * @param {AbortSignal} signal
 */
export function followKeys(map, desk, palette, signal) {
  onGameKey(({ key, shiftKey }) => {
    const [from, step] = [map.cursor, STEPS[key] ?? { x: 0, y: 0 }];
    const isMove = key in STEPS;
    const isErase = key === "Delete" || key === "Backspace";
    const isPaint = key === " " || key === "Enter" || (isMove && shiftKey);
    if (!isMove && !isErase && !isPaint) {
      const isBrush = palette.pickLettered(key);
      if (isBrush) map.field.focus();
      return isBrush;
    }
    map.field.focus();
    map.goTo({ x: from.x + step.x, y: from.y + step.y });
    if (isPaint || isErase) map.apply(from, map.cursor, isErase ? palette.eraser : palette.brush);
    map.tellCursor();
    return true;
  }, signal);

  /** @param {KeyboardEvent} event */
  const travel = (event) => {
    const key = event.key.toLowerCase();
    const isTyping = document.querySelector("dialog[open], input:focus");
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) desk.redo();
    else desk.undo();
  };
  addEventListener("keydown", travel, { signal });
}
