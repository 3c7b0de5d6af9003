// Keeps one whole build in one cache. `scripts/seal` fills in the two constants.

/** @type {string[]} */
const FILES = [];
/** The SHA-256 of all those files, end to end. */
const BUILD = "";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `rendez-vous:${scope}:`;
const CACHE = PREFIX + BUILD;

/** All or nothing: a missing file, or one from another build, fails the install. */
async function download() {
  const responses = await Promise.all(FILES.map(fetchWhole));
  const bodies = await Promise.all(responses.map((response) => response.clone().blob()));
  const digest = await crypto.subtle.digest("SHA-256", await new Blob(bodies).arrayBuffer());
  if (btoa(String.fromCharCode(...new Uint8Array(digest))) !== BUILD) throw new Error("incomplete build");
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((path, at) => cache.put(path, responses[at])));
}

/** A copy, because some hosts redirect index.html and a page cannot open from a redirect. */
async function fetchWhole(/** @type {string} */ path) {
  const response = await fetch(path, { cache: "reload" });
  const body = await response.blob();
  return new Response(body, { headers: { "Content-Type": body.type } });
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function serve(request, path) {
  return (await caches.match(scope + path, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").slice(scope.length) || "index.html";
  if (request.method === "GET" && request.url.startsWith(scope) && FILES.includes(path)) {
    event.respondWith(serve(request, path));
  }
});
