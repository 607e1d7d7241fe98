// A world's picture, drawn as the game itself is.

/** @import { Postcard, Spot } from "../messages" */

import { setVariables } from "../shared/dom.js";
import { FieldCanvas } from "../shared/field-canvas.js";

/**
 * @param {Postcard} postcard
 * @param {string} description
 */
export function postcard({ width, height, dirt, things }, description) {
  /** @type {[Spot, string][]} */
  const insects = things
    .filter(([, picture]) => picture.endsWith("-nest"))
    .map(([{ x, y }, nest]) => [{ x: x + 0.8, y: y - 0.35 }, `garden/${nest.replace("-nest", "-left")}`]);
  const field = new FieldCanvas();
  setVariables(field, { shape: width / height });
  field.show(
    {
      width,
      height,
      dirt,
      below: things.map(([spot, picture]) => [spot, `garden/${picture}`]),
      above: insects,
      actors: [],
      focus: "",
      smallestCell: 1,
      mostCells: width,
      description,
    },
    true,
  );
  return field;
}
