// The one connection to the server. It reconnects by itself.

/** @import { Content, Reply, Request } from "./messages" */

/** One byte past the limit is enough for the server to refuse a file. */
const MOST_FILE_BYTES = 16 * 1024 * 1024 + 1;
const RETRY_MS = 1000;

/** @type {WebSocket | undefined} */
let socket;

/**
 * @param {{ opened: () => void, closed: () => void, received: (reply: Reply) => void }} listener
 */
export function connect(listener) {
  socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket.addEventListener("open", listener.opened);
  socket.addEventListener("message", (event) => listener.received(JSON.parse(event.data)));
  socket.addEventListener("close", () => {
    listener.closed();
    setTimeout(() => connect(listener), RETRY_MS);
  });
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
  const message = new Blob([heading(file.name, content), file.slice(0, MOST_FILE_BYTES)]);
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
