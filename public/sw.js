// Keeps one whole build in one cache, and each voice that is asked for in another.
// `scripts/seal` fills in the two constants.

/**
 * Files that are kept together, and the SHA-256 of them all, end to end.
 * @typedef {{ files: string[], digest: string }} Pack
 */

/** @type {Pack} */
const BUILD = { files: [], digest: "" };
/** @type {Record<string, Pack>} */
const VOICES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `rendez-vous:${scope}:`;
const voicePrefix = (/** @type {string} */ language) => `${PREFIX}voice:${language}:`;
// A cache is named by its contents, so a voice that has not changed outlives an update.
const CACHES = new Map([
  [BUILD, PREFIX + BUILD.digest],
  ...Object.entries(VOICES).map(
    ([language, pack]) => /** @type {const} */ ([pack, voicePrefix(language) + pack.digest])
  ),
]);
const cacheOf = (/** @type {Pack} */ pack) => String(CACHES.get(pack));

async function isKept(/** @type {Pack} */ pack) {
  if (!(await caches.has(cacheOf(pack)))) return false;
  return (await (await caches.open(cacheOf(pack))).keys()).length === pack.files.length;
}

/** All or nothing: a missing file, or one from another build, fails the download. */
async function download(/** @type {Pack} */ pack) {
  const responses = await Promise.all(pack.files.map(fetchWhole));
  const bodies = await Promise.all(responses.map((response) => response.clone().blob()));
  const digest = await crypto.subtle.digest("SHA-256", await new Blob(bodies).arrayBuffer());
  if (btoa(String.fromCharCode(...new Uint8Array(digest))) !== pack.digest) throw new Error("incomplete");
  const cache = await caches.open(cacheOf(pack));
  await Promise.all(pack.files.map((path, at) => cache.put(path, responses[at])));
}

/** A copy, because some hosts redirect index.html and a page cannot open from a redirect. */
async function fetchWhole(/** @type {string} */ path) {
  const response = await fetch(path, { cache: "reload" });
  const body = await response.blob();
  return new Response(body, { headers: { "Content-Type": body.type } });
}

async function keepVoice(/** @type {string} */ language) {
  if (!(await isKept(VOICES[language]))) await download(VOICES[language]);
}

/** An update may be applied with no network, so it brings its own copy of each voice that is kept. */
async function install() {
  const [names, languages] = [await caches.keys(), Object.keys(VOICES)];
  const kept = languages.filter((language) => names.some((name) => name.startsWith(voicePrefix(language))));
  // The first release kept no pack, and so does not show which voice is in use.
  const wanted = worker.registration.active && kept.length === 0 ? languages : kept;
  await Promise.all([download(BUILD), ...wanted.map(keepVoice)]);
}

async function dropOlderBuilds() {
  const current = [...CACHES.values()];
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !current.includes(name));
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Replies with the languages that are kept, which shows whether the download failed.
 * @param {string | undefined} language @param {MessagePort} page
 */
async function answerKeep(language, page) {
  if (language) await keepVoice(language).catch(() => {});
  const languages = Object.keys(VOICES);
  const areKept = await Promise.all(languages.map((language) => isKept(VOICES[language])));
  page.postMessage(languages.filter((_, at) => areKept[at]));
}

/** @param {Request} request @param {string} path @param {Pack} pack */
async function serve(request, path, pack) {
  return (await caches.match(scope + path, { cacheName: cacheOf(pack) })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(worker.skipWaiting());
  if (event.data[0] === "keep") event.waitUntil(answerKeep(event.data[1], event.ports[0]));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").slice(scope.length) || "index.html";
  const pack = [...CACHES.keys()].find(({ files }) => files.includes(path));
  if (request.method === "GET" && request.url.startsWith(scope) && pack) {
    event.respondWith(serve(request, path, pack));
  }
});
