// Fetches Python, and keeps it for the next visit and for offline use.

import { PYTHON } from "./bundle.js";

const SITE = new URL(".", location.href).href;
const FOLDER = `${SITE}${PYTHON.folder}/`;
/** The service worker leaves it alone, so it outlasts the site's versions. */
const CACHE = `${SITE}python`;
const TOTAL = Object.values(PYTHON.sizes).reduce((sum, size) => sum + size);

/**
 * @param {(share: number) => void} progress is not called for what has been kept
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function pythonFiles(progress, signal) {
  const cache = await openCache();
  let had = 0;
  const files = Object.entries(PYTHON.sizes).map(async ([name, size]) => {
    const kept = await (await cache?.match(FOLDER + name))?.arrayBuffer().catch(() => undefined);
    if (kept?.byteLength === size) {
      had += size;
      return [name, kept];
    }
    progress(had / TOTAL);
    const count = new TransformStream({
      transform(chunk, stream) {
        had += chunk.length;
        progress(had / TOTAL);
        stream.enqueue(chunk);
      },
    });
    const response = await fetch(FOLDER + name, { signal });
    const bytes = await new Response(response.body?.pipeThrough(count)).arrayBuffer();
    if (!response.ok || bytes.byteLength !== size) throw new Error(`the site lacks all or part of ${name}`);
    // Where the storage is full, it is fetched again next time.
    await cache?.put(FOLDER + name, new Response(bytes)).catch(() => {});
    return [name, bytes];
  });
  const all = Object.fromEntries(await Promise.all(files));
  for (const request of (await cache?.keys()) ?? []) {
    if (!request.url.startsWith(FOLDER)) await cache?.delete(request);
  }
  return all;
}

/** There is none over plain http, or where site data is blocked. */
async function openCache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}
