// The page's one way to its session: a server's socket, or a Worker in the static site.

/** @import { Content, Reply, Request } from "./messages" */

import { SITE_VERSION } from "./site/version.js";
import * as worker from "./site/worker.js";
import * as socket from "./socket.js";

/**
 * `opened` comes with each new session, which starts with nothing open.
 * @typedef {{ opened: () => void, received: (reply: Reply) => void }} Listener
 */

const transport = SITE_VERSION ? worker : socket;

/** As the latest view had it. */
let mostFileBytes = 0;

/** @param {Listener} listener */
export function connect({ opened, received }) {
  transport.connect({
    opened,
    received(reply) {
      if (reply.type === "show") mostFileBytes = reply.mostFileBytes;
      received(reply);
    },
  });
}

/** @param {Request} request */
export function send(request) {
  transport.transmit(JSON.stringify(request));
}

/**
 * @param {File} file
 * @param {Content} content
 */
export async function upload(file, content) {
  // One byte past the limit is enough to have a file refused.
  const message = new Blob([heading(file.name, content), file.slice(0, mostFileBytes + 1)]);
  transport.transmit(await message.arrayBuffer());
}

/**
 * Goes at once, so that the answers come in order.
 * @param {string} name
 * @param {string} text
 * @param {Content} content
 */
export function uploadText(name, text, content) {
  transport.transmit(new TextEncoder().encode(`${heading(name, content)}${text}`).buffer);
}

/**
 * @param {string} name
 * @param {Content} content
 */
function heading(name, content) {
  return `${JSON.stringify({ name: name.slice(-200), content })}\n`;
}
