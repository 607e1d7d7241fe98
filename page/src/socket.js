// The one connection to the server. It reconnects by itself.

/** @import { Content, Reply, Request } from "./messages" */

import { credentials, settleClaim } from "./shared/identity.js";

const RETRY_MS = 1000;

/** @typedef {{ opened: () => void, closed: (reason: string) => void, received: (reply: Reply) => void }} Listener */

/** @type {WebSocket | undefined} */
let socket;
let hasAnswered = true;
/** As the latest view had it. */
let mostFileBytes = 0;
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
    listener.closed(reason);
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
    /** @type {Reply} */
    const reply = JSON.parse(data);
    if (reply.type === "show") mostFileBytes = reply.mostFileBytes;
    listener.received(reply);
  };
  const open = () => (settleClaim(socket?.protocol ?? "") ? listener.opened() : startOver());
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
  send({ type: "pulse" });
}

/** @param {Request} request */
export function send(request) {
  transmit(JSON.stringify(request));
}

/**
 * @param {File} file
 * @param {Content} content
 */
export async function upload(file, content) {
  // One byte past the limit is enough to have a file refused.
  const message = new Blob([heading(file.name, content), file.slice(0, mostFileBytes + 1)]);
  transmit(await message.arrayBuffer());
}

/**
 * Goes at once, so that the answers come in order.
 * @param {string} name
 * @param {string} text
 * @param {Content} content
 */
export function uploadText(name, text, content) {
  transmit(new TextEncoder().encode(`${heading(name, content)}${text}`).buffer);
}

/**
 * @param {string} name
 * @param {Content} content
 */
function heading(name, content) {
  return `${JSON.stringify({ name: name.slice(-200), content })}\n`;
}

/** @param {string | ArrayBuffer} message */
function transmit(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}
