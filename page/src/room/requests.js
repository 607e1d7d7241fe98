// What the room's parts ask of the server, and the name that they ask it under.

/** @import { RoomCommand } from "../messages" */

import { send } from "../port.js";
import { element } from "../shared/dom.js";
import { browserMemory } from "../shared/storage.js";

/** @param {RoomCommand} command */
export function command(command) {
  send({ type: "room", request: { type: "command", command } });
}

/**
 * A field that remembers the visitor's name.
 * @param {number} longest
 * @param {() => void} submit
 */
export function nameField(longest, submit) {
  const field = element("input", {
    type: "text",
    maxlength: longest,
    placeholder: "Your name",
    "aria-label": "Your name",
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  field.value = browserMemory.get("room-name") ?? "";
  field.addEventListener("input", () => browserMemory.set("room-name", field.value));
  field.addEventListener("keydown", ({ key }) => key === "Enter" && submit());
  return field;
}
