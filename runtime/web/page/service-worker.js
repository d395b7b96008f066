// Keeps a copy of the site, so that it works offline. `ship` writes the constant `SITE` above this line.
//
// The files of a release never change, so they come from the copy. The page itself comes from the network
// whenever that answers, so an update shows at the next visit.

/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Every site on a host shares one list of caches, so each name begins with the site's address. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + SITE.release;

/** A network that takes longer than this counts as gone, if there is a copy. */
const PATIENCE_MILLIS = 3000;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((name) => `${SITE.release}/${name}`));
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(SITE.release)) {
    throw new Error("the page is of another release");
  }
  // Some hosts redirect index.html, and a browser refuses a redirected copy as a page.
  await cache.put("index.html", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} path
 * @returns {Promise<Response | undefined>}
 */
function copyOf(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/**
 * @param {Request} request
 * @param {string} path The copy to fall back on.
 * @returns {Promise<Response>}
 */
async function fromNetwork(request, path) {
  const copy = await copyOf(path);
  const fetched = fetch(request, { cache: "no-cache" });
  if (!copy) {
    return fetched;
  }
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(() => resolve(copy), PATIENCE_MILLIS));
  const fresh = fetched.then((response) => (response.status >= 500 ? copy : response)).catch(() => copy);
  return Promise.race([fresh, late]);
}

/**
 * The codex has a page for every entry, so only those that are read are kept.
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function fromCodex(event, path) {
  const response = await fromNetwork(event.request, path);
  if (response.ok && !response.redirected) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(path, copy)));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// Whatever else is under this address, such as another game in a subfolder, is left alone.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) {
    return;
  }
  const path = request.url.slice(scope.length).replace(/[?#].*/s, "");
  if (path === "" || path === "index.html") {
    event.respondWith(fromNetwork(request, "index.html"));
  } else if (path.startsWith(`${SITE.release}/`)) {
    event.respondWith(copyOf(path).then((copy) => copy ?? fetch(request)));
  } else if (path.startsWith("codex/")) {
    event.respondWith(fromCodex(event, path));
  }
});
