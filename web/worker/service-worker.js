// Keeps one whole version of the game, and serves that one alone until the player takes the next.

/** @type {{ version: string, page: string, files: Record<string, string> }} The files have their SHA-256 hashes. */
const BUILD = JSON.parse("{{build}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
/** Several copies of the game may share a host. */
const [OURS, CACHE] = [`duskmaw ${home} `, `duskmaw ${home} ${BUILD.version}`];

/** If any file fails, so does this version, and the browser tries again later. */
async function install() {
  const cache = await caches.open(CACHE);
  for (const [url, integrity] of Object.entries(BUILD.files)) {
    const fetchAs = (/** @type {RequestCache} */ mode) => fetch(url, { integrity, cache: mode });
    // A name holds a hash of the bytes, so what an earlier version or the page has fetched is good.
    await cache.put(url, (await caches.match(url)) ?? (await fetchAs("force-cache").catch(() => fetchAs("reload"))));
  }
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  // One of them may be that of a later version, which will tidy up in its turn.
  if (!worker.registration.installing) await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.startsWith(home) ? address.slice(home.length) : null;
  if (name === "" || name === "index.html") {
    // The one file without a hash in its name is part of this script, so it cannot be of another version.
    event.respondWith(new Response(BUILD.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (name && name in BUILD.files) {
    event.respondWith(
      caches.match(name, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)),
    );
  }
});
