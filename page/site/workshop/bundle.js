// What the workshop's screen takes from outside the page's own folder.

import starter from "../../../crates/chase/coursework/starters/python/squirrel/squirrel.py";

export { CodeEditor } from "./code-editor.js";
export const STARTER = starter;
export const { handout: HANDOUT, python: PYTHON } = BUILT;
