// The connection to a server. It reconnects by itself.

/** @import { Listener } from "./port.js" */

import { credentials, settleClaim } from "./shared/identity.js";
import { banner, toast } from "./shared/notices.js";

const RETRY_MS = 1000;
const OFFLINE = "Hedgerow has stopped, or is out of reach. This page will go on as soon as it is back.";

/** @type {WebSocket | undefined} */
let socket;
let hasAnswered = true;
/** @type {(reason?: string) => void} */
let giveUp = () => {};
let startOver = () => {};

/** @param {Listener} listener */
export function connect(listener) {
  const attempt = new AbortController();
  const { signal } = attempt;
  socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"), credentials());
  hasAnswered = true;
  const hangUp = () => {
    attempt.abort();
    socket?.close();
  };
  giveUp = (reason = "") => {
    if (signal.aborted) return;
    hangUp();
    banner("offline", OFFLINE);
    if (reason) toast(`The server hung up. ${reason}`);
    setTimeout(() => connect(listener), RETRY_MS);
  };
  startOver = () => {
    if (signal.aborted) return;
    hangUp();
    connect(listener);
  };
  /** @param {MessageEvent<string>} event */
  const receive = ({ data }) => {
    hasAnswered = true;
    listener.received(JSON.parse(data));
  };
  const open = () => {
    if (!settleClaim(socket?.protocol ?? "")) return startOver();
    banner("offline", null);
    listener.opened();
  };
  socket.addEventListener("open", open, { signal });
  socket.addEventListener("message", receive, { signal });
  socket.addEventListener("close", ({ reason }) => giveUp(reason), { signal });
}

/** Connects again at once, with the tokens as they are now. */
export function reconnect() {
  startOver();
}

/** A phone that slept may hold a dead connection. This drops one that was silent since the last call. */
export function checkPulse() {
  if (!hasAnswered) return giveUp();
  hasAnswered = false;
  transmit(JSON.stringify({ type: "pulse" }));
}

/** @param {string | ArrayBuffer} message */
export function transmit(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}
