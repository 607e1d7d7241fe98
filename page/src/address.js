// Keeps the address in step with the screen, so that a reload or Back finds it again.

/** @import { Showing } from "./messages" */

import { showCampaign, watchDemo } from "./campaign/requests.js";
import { send, uploadText } from "./port.js";
import { toast } from "./shared/notices.js";
import { SITE_VERSION } from "./site/version.js";

/** The latest shared link that was followed. Its replay is kept nowhere else. */
let link = "";
/** @type {{ opening: number, hash: string } | undefined} */
let shown;

/** @param {string} address a whole one, or its fragment */
export function openLink(address) {
  link = `#${(address.split("#").at(-1) ?? "").replace(/\s/g, "").replace(/%2F/gi, "/")}`;
  // Enough to have one that is too long refused.
  uploadText("This link", link.slice(0, 100_000), "link");
}

/** Asks for what the address names, such as `#game/7` or `#room/CODE`, or else for the home screen. */
export function followAddress() {
  const [kind, name = "", bot] = location.hash.slice(1, 60).split(/\/|%2F/i);
  const id = /^\d{1,15}$/.test(name) ? Number(name) : undefined;
  if (kind === "share") openLink(location.hash);
  else if (kind === "room" && !SITE_VERSION) send({ type: "room", request: { type: "enter", code: name } });
  else if (kind === "game" && id !== undefined) send({ type: "resume", id });
  else if (kind === "replay" && id !== undefined) send({ type: "replay", id });
  else if (kind === "demo") watchDemo(name, bot || null);
  else if (kind === "workshop") send({ type: "workshop" });
  else if (kind === "campaign") showCampaign();
  else if ((kind === "edit" || kind === "test") && (name === "world" || name === "board"))
    send({ type: "edit", kind: name });
  else send({ type: "home" });
  if (kind === "room" && SITE_VERSION)
    toast("This site has no rooms. Ask the host for the room's whole link.");
  if (kind === "record") toast("A record from a file is not kept. Open it again under Your games.");
}

/** @param {Showing} showing */
export function updateAddress(showing) {
  const hash = addressOf(showing);
  // A running game's views still come after Back has been pressed, and must not undo that.
  const hasOpenedCode = showing.view.screen === "workshop" && showing.view.openedCode !== null;
  if (showing.opening === shown?.opening && hash === shown.hash && !hasOpenedCode) return;
  shown = { opening: showing.opening, hash };
  restoreAddress();
}

/** Also for when what an address asked for has been refused. */
export function restoreAddress() {
  const hash = shown?.hash ?? location.hash;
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
  if (/^#(campaign|workshop)/.test(hash)) return 1;
  if (hash.startsWith("#edit")) return 2;
  return hash.startsWith("#replay") ? 4 : 3;
}

/** @param {Showing} showing */
function addressOf({ view, id, isReplay, replayed, isLinked, trial, demoOf }) {
  if (isLinked) return link;
  if (trial) return `#test/${trial}`;
  if (isReplay) return replayed === null ? "#record" : `#replay/${replayed}`;
  if (view.screen === "home") return "";
  if (view.screen === "campaign" || view.screen === "workshop") return `#${view.screen}`;
  if (view.screen === "room") return `#room/${view.code}`;
  if (view.screen === "editor") return `#edit/${view.kind}`;
  if (view.screen === "garden" && view.demo) return `#demo/${demoOf}/${view.demo.bot}`;
  return id === null ? "#unsaved" : `#game/${id}`;
}
