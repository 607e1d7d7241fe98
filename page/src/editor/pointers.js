// The mouse and fingers on the map: one paints, two move and zoom.

/** @import { Brush, Spot } from "../messages" */
/** @import { Desk } from "./desk.js" */
/** @import { EditorMap } from "./map.js" */
/** @import { Palette } from "./palette.js" */

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/**
 * @param {EditorMap} map
 * @param {Desk} desk
 * @param {Palette} palette
 */
export function followPointers(map, desk, palette) {
  const { field } = map;
  /** The pointers that are down, each as last seen. @type {Map<number, PointerEvent>} */
  const held = new Map();
  /** @type {{ last: Spot, brush: Brush } | undefined} */
  let stroke;

  /** @param {Spot} to */
  const extendStroke = (to) => {
    if (!stroke) return;
    map.apply(stroke.last, to, stroke.brush, stroke);
    stroke.last = to;
  };

  /** @type {(before: PointerEvent, now: PointerEvent) => void} */
  const moveMap = (before, now) => {
    const other = [...held.values()].find(({ pointerId }) => pointerId !== now.pointerId);
    if (other) map.zoom(distance(now, other) / distance(before, other));
    map.pan((before.clientX - now.clientX) / held.size, (before.clientY - now.clientY) / held.size);
  };

  field.addEventListener("pointerdown", (event) => {
    field.setPointerCapture(event.pointerId);
    held.set(event.pointerId, event);
    if (stroke) desk.retract(stroke);
    const isMoving = held.size > 1 || palette.tool === "move" || event.button === MIDDLE_BUTTON;
    const brush = event.button === RIGHT_BUTTON ? palette.eraser : palette.brush;
    stroke = isMoving ? undefined : { last: field.cellAt(event), brush };
    extendStroke(field.cellAt(event));
  });
  field.addEventListener("pointermove", (event) => {
    const [before, spot] = [held.get(event.pointerId), field.cellAt(event)];
    map.pointAt(event.pointerType === "touch" || palette.tool === "move" ? undefined : spot);
    if (!before) return;
    held.set(event.pointerId, event);
    if (!stroke) moveMap(before, event);
    else if (palette.tool === "paint" && (spot.x !== stroke.last.x || spot.y !== stroke.last.y))
      extendStroke(spot);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    field.addEventListener(type, ({ pointerId }) => {
      held.delete(pointerId);
      stroke = undefined;
    });
  }
  field.addEventListener("pointerleave", () => map.pointAt());
  field.addEventListener("contextmenu", (event) => event.preventDefault());
  field.addEventListener("wheel", (event) => {
    event.preventDefault();
    if (event.ctrlKey) map.zoom(1.1 ** -Math.sign(event.deltaY));
    else map.pan(event.deltaX, event.deltaY);
  });
}

/**
 * @param {PointerEvent} one
 * @param {PointerEvent} other
 */
function distance(one, other) {
  return Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
}
