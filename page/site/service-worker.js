// Keeps one version of the site whole, and serves it without the network.
//
// Each version's files lie in a folder of its own name, and only index.html says which. So a page
// can never get a file of another version. The site's build puts VERSION and FILES before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several sites may share one origin. */
const CACHE = `${scope} ${VERSION}`;

/** If anything is missing or is another version's, this fails, and the browser tries again later. */
async function keepFiles() {
  const index = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!index.includes(VERSION)) throw new Error("index.html is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(FILES).map(
      ([path, hash]) => new Request(path, { integrity: `sha256-${hash}`, cache: "no-cache" }),
    ),
  );
  await cache.put(scope, new Response(index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** Each open page holds a lock in the name of its version's cache. */
async function dropUnusedVersions() {
  const [names, { held = [] }] = [await caches.keys(), await navigator.locks.query()];
  if (worker.registration.installing || worker.registration.waiting) return;
  for (const name of names) {
    const isUsed = name === CACHE || held.some((lock) => lock.name === name);
    if (name.startsWith(`${scope} `) && !isUsed) await caches.delete(name);
  }
}

async function takeOver() {
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(VERSION);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isIndex = [scope, `${scope}index.html`].includes(origin + pathname);
  if (isIndex) event.waitUntil(dropUnusedVersions());
  const find = async () =>
    (await caches.match(isIndex ? scope : request, { cacheName: CACHE, ignoreVary: true })) ??
    // A page of an earlier version is still open.
    (isIndex ? undefined : await caches.match(request, { ignoreVary: true })) ??
    fetch(request);
  event.respondWith(find());
});
