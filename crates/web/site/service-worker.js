// Keeps one whole release of the site in the browser, so that it works offline.
// A newer release is fetched in the background, and takes over once every tab of the old one is closed.

/** `cargo xtask site` fills this in. */
const RELEASE = { version: "", paths: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Several sites may share an origin, so each names its caches after its own folder. */
const PREFIX = `ninefold ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

/** @param {string} address A folder stands for its index.html, whether or not the host serves folders. */
function keyOf(address) {
  const { origin, pathname } = new URL(address, worker.registration.scope);
  return origin + pathname.replace(/\/$/, "/index.html");
}

/**
 * @param {string} path
 * @param {Cache} cache
 */
async function keepFile(path, cache) {
  const response = await fetch(keyOf(path), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  // Many hosts redirect index.html to its folder, and a browser shows no redirected response as a page.
  await cache.put(keyOf(path), new Response(response.body, response));
}

/** A missing file fails the whole release, which the next visit tries again, so two never mix. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.paths.map((path) => keepFile(path, cache)));
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(keyOf(request.url), { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
