// Keeps the address in step with the screen, so that a reload or Back finds it again.

/** @import { Showing } from "./messages" */

import { showCampaign, watchDemo } from "./campaign/requests.js";
import { toast } from "./shared/notices.js";
import { send } from "./socket.js";

/** Asks for what the address names, such as `#game/7` or `#room/CODE`, or else for the home screen. */
export function followAddress() {
  const [kind, name = ""] = location.hash.slice(1, 60).split("/");
  const id = /^\d{1,15}$/.test(name) ? Number(name) : undefined;
  if (kind === "room") send({ type: "room", request: { type: "enter", code: name } });
  else if (kind === "game" && id !== undefined) send({ type: "resume", id });
  else if (kind === "replay" && id !== undefined) send({ type: "replay", id });
  else if (kind === "demo") watchDemo(name);
  else if (kind === "campaign") showCampaign();
  else if ((kind === "edit" || kind === "test") && (name === "world" || name === "board"))
    send({ type: "edit", kind: name });
  else send({ type: "home" });
  if (kind === "record") toast("A record from a file is not kept. Open it again under Your games.");
}

/** @param {Showing} showing */
export function updateAddress(showing) {
  const hash = addressOf(showing);
  if (hash === location.hash) return;
  if (depthOf(hash) > depthOf(location.hash)) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash || location.pathname);
}

/**
 * Only going further in adds to the history, so Back leads out again step by step.
 * @param {string} hash
 */
function depthOf(hash) {
  if (hash === "") return 0;
  if (/^#(campaign|edit)/.test(hash)) return 1;
  return hash.startsWith("#replay") ? 3 : 2;
}

/** @param {Showing} showing */
function addressOf({ view, id, isReplay, replayed, trial }) {
  if (trial) return `#test/${trial}`;
  if (isReplay) return replayed === null ? "#record" : `#replay/${replayed}`;
  if (view.screen === "home") return "";
  if (view.screen === "campaign") return "#campaign";
  if (view.screen === "room") return `#room/${view.code}`;
  if (view.screen === "editor") return `#edit/${view.kind}`;
  if (view.screen === "garden" && view.isDemo) return `#demo/${view.world}`;
  return id === null ? "#unsaved" : `#game/${id}`;
}
