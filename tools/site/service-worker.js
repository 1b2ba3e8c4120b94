/**
 * Serves one release of the site from the browser's cache, so that all of it works offline.
 *
 * `release.py` puts `RELEASE` above this text, so a new release is a new service worker. It is
 * installed only if every file arrives with the right hash. Then it waits for the site's windows
 * to close, or for the only one to ask it in (`static/js/offline/service-worker-client.js`).
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// Sites on one origin share their caches. No address has a space, so no prefix begins another.
const CACHE_PREFIX = `oddtrick ${ROOT} `;
const CACHE = CACHE_PREFIX + RELEASE.folder;
const FILES = new Map(Object.entries(RELEASE.files));
const DOWNLOADS_AT_ONCE = 4;
// These are large, and a first card does without them, so they must not slow a reader who plays.
// Every game's weights are stored, since any game may be wanted offline, but after all else.
const [EXTRAS, WEIGHTS] = ["/runtime/extras.zlib", ".npz"];
// A page's own policy does not reach the workers that it starts.
const WORKER_POLICY = "default-src 'self' 'unsafe-eval'";

/**
 * By content, so that a release downloads only what has changed.
 * @param {ReleaseFile} file
 */
const keyOf = ({ integrity, type }) => `${ROOT}?${new URLSearchParams({ integrity, type })}`;

/**
 * What a page has fetched is in the HTTP cache, but so may a file of another release be.
 * @param {string} path
 * @param {ReleaseFile} file
 */
async function download(path, { integrity, type }) {
  const response = await fetch(ROOT + path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(ROOT + path, { integrity, cache: "reload" }),
  );
  // A new response has no address, which a later release's scripts would take for their own.
  const headers = { "Content-Type": type, "Content-Security-Policy": WORKER_POLICY };
  return new Response(await response.blob(), { headers });
}

/**
 * Whatever a broken download has stored is kept, so that the next goes on from there.
 * @param {[string, ReleaseFile][]} files
 */
async function storeMissing(files) {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = files.filter(([, file]) => !stored.has(keyOf(file)));
  const storeInTurn = async () => {
    for (let next = missing.shift(); next; next = missing.shift()) {
      const key = keyOf(next[1]);
      await cache.put(key, (await caches.match(key)) ?? (await download(...next)));
    }
  };
  const turns = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, storeInTurn));
  for (const turn of turns) if (turn.status === "rejected") throw turn.reason;
}

async function windows() {
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(ROOT));
}

/** @returns {Promise<"stored" | "full" | "incomplete">} */
async function store() {
  try {
    const allButWeights = [...FILES].filter(([path]) => !path.endsWith(WEIGHTS));
    await storeMissing(allButWeights.filter(([path]) => !path.endsWith(EXTRAS)));
    await storeMissing(allButWeights);
    await storeMissing([...FILES]);
    return (await caches.has(CACHE)) ? "stored" : "incomplete";
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError"))
      return "incomplete";
    await caches.delete(CACHE); // games need the room more
    return "full";
  }
}

async function install() {
  const outcome = await store();
  if (outcome === "stored") return;
  for (const window of await windows()) window.postMessage(outcome);
  throw new Error(`${RELEASE.folder} was not installed: ${outcome}`);
}

async function activate() {
  await worker.clients.claim();
  if (worker.registration.installing || worker.registration.waiting) return; // one is theirs
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {string} path one of `FILES` */
async function fileAt(path) {
  const file = /** @type {ReleaseFile} */ (FILES.get(path));
  return (await caches.match(keyOf(file), { cacheName: CACHE })) ?? download(path, file);
}

/** @type {{lines: string[], pages: Record<string, number[]>} | undefined} */
let archive;

/**
 * @param {string} file
 * @param {number} [status]
 */
async function pageIn(file, status = 200) {
  archive ??= await (await fileAt(RELEASE.pages)).json();
  const lines = archive?.pages[file]?.map((number) => archive?.lines[number]);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return lines && new Response(lines.join("\n"), { status, headers });
}

/**
 * As a static host finds a page.
 * @param {string} path
 * @param {string} query
 */
async function pageAt(path, query) {
  const page = await pageIn(`${path.replace(/index\.html$/, "")}index.html`);
  return (
    page ?? ((await pageIn(`${path}/index.html`)) && Response.redirect(`${ROOT + path}/${query}`))
  );
}

/**
 * What is not ours goes to the network: another site may be in a folder of this one.
 * @param {Request} request
 */
async function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(ROOT.length);
  if (FILES.has(path)) return fileAt(path);
  const page = await pageAt(path, search).catch(() => undefined);
  if (page || request.mode !== "navigate") return page ?? fetch(request);
  return fetch(request).catch(async () => (await pageIn("404.html", 404)) ?? Response.error());
}

const isAlone = async () => (await windows()).length <= 1;

/** @type {Record<string, () => Promise<unknown>>} what a page can ask */
const REQUESTS = {
  store,
  "alone?": isAlone,
  "take over": async () => (await isAlone()) && worker.skipWaiting(),
};

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
worker.addEventListener("message", (event) => {
  const work = REQUESTS[event.data]();
  event.waitUntil(work.then((outcome) => event.ports[0].postMessage(outcome)));
});
