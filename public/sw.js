// Keeps one whole build in one cache. `scripts/seal` fills in the two constants.

/** @type {Record<string, string>} */
const FILES = {};
const BUILD = "";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `rendez-vous:${scope}:`;
const CACHE = PREFIX + BUILD;

/** All or nothing: a missing file, or one from another build, fails the install. */
async function download() {
  const cache = await caches.open(CACHE);
  const requests = Object.entries(FILES).map(([path, integrity]) => new Request(path, { cache: "reload", integrity }));
  try {
    await cache.addAll(requests);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function serve(request, path) {
  const cached = await caches.match(scope + path, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page cannot be opened from a redirect.
  return cached.redirected ? new Response(cached.body, cached) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").slice(scope.length) || "index.html";
  if (request.method === "GET" && request.url.startsWith(scope) && Object.hasOwn(FILES, path)) {
    event.respondWith(serve(request, path));
  }
});
