// Keeps the app in one cache, and each language and each voice that is asked for in another.
// `scripts/seal` fills in the packs.

/**
 * A pack is files that are kept together: "app", and others such as "language/es" and "voice/es". This has
 * the digest of each one's list, which gives the start of each file's SHA-256.
 * @type {Record<string, string>}
 */
const PACKS = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `rendez-vous:${scope}:`;
const NAMES = Object.keys(PACKS);
// A cache is named by its contents, so a voice that has not changed outlives an update.
const cacheOf = (/** @type {string} */ name) => `${PREFIX}${name}:${PACKS[name]}`;
const listOf = (/** @type {string} */ name) => `packs/${name}.json`;
const ourCaches = async () => (await caches.keys()).filter((cache) => cache.startsWith(PREFIX));

async function urlsIn(/** @type {string} */ cacheName) {
  const requests = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  return requests.map(({ url }) => url);
}

/** `scripts/seal` sorts the files in the same way. */
function packOf(/** @type {string} */ url) {
  const [, folder, tag] = url.slice(scope.length).match(/(voice|locales)\/([^/]+)\//) ?? [];
  return folder ? `${folder === "voice" ? "voice" : "language"}/${tag}` : "app";
}

/** Each file with its digest. Until the pack's list is there, that is all that it is known to lack. */
async function missingFrom(/** @type {string} */ name) {
  const list = await caches.match(scope + listOf(name), { cacheName: cacheOf(name) });
  /** @type {Record<string, string>} */
  const files = list ? await list.json() : { [listOf(name)]: PACKS[name] };
  const kept = new Set(await urlsIn(cacheOf(name)));
  return Object.entries(files).filter(([path]) => !kept.has(scope + path));
}

/**
 * A copy, because some hosts redirect index.html and a page cannot open from a redirect.
 * @param {Response | undefined} response @param {string} digest
 */
async function ifIntact(response, digest) {
  const body = await response?.blob();
  if (!body) return undefined;
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const isIntact = btoa(String.fromCharCode(...found)).startsWith(digest);
  return isIntact ? new Response(body, { headers: { "Content-Type": body.type } }) : undefined;
}

/** A slow connection may take as long as it needs, but not one on which nothing arrives for this long. */
const STALL_MS = 15_000;

/** Downloads that share a connection, and so give up together. */
class Downloads {
  controller = new AbortController();
  timer = 0;

  noteProgress() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.controller.abort(), STALL_MS);
  }

  async fetch(/** @type {string} */ path) {
    this.noteProgress();
    const { body, headers } = await fetch(path, { cache: "reload", signal: this.controller.signal });
    const watched = new TransformStream({
      transform: (chunk, stream) => {
        this.noteProgress();
        stream.enqueue(chunk);
      },
    });
    return new Response(body?.pipeThrough(watched), { headers });
  }
}

/**
 * From an earlier build if the file has not changed, and else from the network.
 * @param {string} path @param {string} digest @param {string[]} cacheNames @param {Downloads} downloads
 */
async function obtain(path, digest, cacheNames, downloads) {
  for (const cacheName of cacheNames) {
    const kept = await ifIntact(await caches.match(scope + path, { cacheName }), digest);
    if (kept) return kept;
  }
  const fetched = await ifIntact(await downloads.fetch(path), digest);
  if (!fetched) throw new Error(`incomplete: ${path} is missing, or of another build`);
  return fetched;
}

/** Fetches what a pack lacks. What arrives is kept even if the rest fails, so the next try is shorter. */
async function complete(/** @type {string} */ name) {
  const earlier = await ourCaches();
  const [cache, downloads] = [await caches.open(cacheOf(name)), new Downloads()];
  const add = async (/** @type {[string, string]} */ [path, digest]) =>
    cache.put(path, await obtain(path, digest, earlier, downloads));
  if (!(await cache.match(listOf(name)))) await add([listOf(name), PACKS[name]]);
  const outcomes = await Promise.allSettled((await missingFrom(name)).map(add));
  const failure = outcomes.find((added) => added.status === "rejected");
  if (failure) throw failure.reason;
}

/** An update may be applied with no network, so it brings its own copy of each language and voice in use. */
async function install() {
  const earlier = await Promise.all((await ourCaches()).map(urlsIn));
  const wanted = new Set(["app", ...earlier.flat().map(packOf)]);
  // The first release had its two languages inside the app, which cannot start without one.
  if (worker.registration.active && ![...wanted].some((name) => name.startsWith("language/")))
    wanted.add("language/en").add("language/fr");
  await Promise.all(NAMES.filter((name) => wanted.has(name)).map(complete));
}

async function dropOlderBuilds() {
  const older = (await ourCaches()).filter((cache) => !NAMES.map(cacheOf).includes(cache));
  await Promise.all(older.map((cache) => caches.delete(cache)));
  await worker.clients.claim();
}

/** @type {Record<string, Promise<void> | undefined>} */
const underWay = {};

/**
 * Replies with the packs that are whole, which shows whether the download failed.
 * @param {string | undefined} wanted @param {MessagePort} page
 */
async function answerKeep(wanted, page) {
  if (wanted) {
    const forget = () => void delete underWay[wanted];
    await (underWay[wanted] ??= complete(wanted).then(forget, forget));
  }
  const missing = await Promise.all(NAMES.map(missingFrom));
  page.postMessage(NAMES.filter((_, at) => missing[at].length === 0));
}

async function serve(/** @type {Request} */ request) {
  const address = request.url.replace(/[?#].*/, "");
  const url = address === scope ? `${scope}index.html` : address;
  return (await caches.match(url, { cacheName: cacheOf(packOf(url)) })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(worker.skipWaiting());
  if (event.data[0] === "keep") event.waitUntil(answerKeep(event.data[1], event.ports[0]));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(serve(request));
});
