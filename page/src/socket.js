// The one connection to the server. It reconnects by itself.

/** @import { Content, Reply, Request } from "./messages" */

import { credentials, settleClaim } from "./shared/identity.js";

/** One byte past the limit is enough for the server to refuse a file. */
const MOST_FILE_BYTES = { owner: 16 * 1024 * 1024 + 1, guest: 256 * 1024 + 1 };
const RETRY_MS = 1000;

/** @typedef {{ opened: () => void, closed: () => void, received: (reply: Reply) => void }} Listener */

/** @type {WebSocket | undefined} */
let socket;
let hasAnswered = true;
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
  giveUp = () => {
    if (signal.aborted) return;
    hangUp();
    listener.closed();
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
  const open = () => (settleClaim(socket?.protocol ?? "") ? listener.opened() : startOver());
  socket.addEventListener("open", open, { signal });
  socket.addEventListener("message", receive, { signal });
  socket.addEventListener("close", giveUp, { signal });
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
  const most = MOST_FILE_BYTES[socket?.protocol === "guest" ? "guest" : "owner"];
  const message = new Blob([heading(file.name, content), file.slice(0, most)]);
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
