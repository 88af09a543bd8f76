// Lets an open game reload with no network. Pages always come from the network when it answers,
// and files are named by their content, so code is never stale.
const CACHE = "scorekeeper-RELEASE";
const KEPT_PAGES = /^\/(games\/(?!new$)\w+(\/play)?)?$/;

const pathOf = (url) => new URL(url).pathname;
const isFile = (url) => pathOf(url).startsWith("/static/");

async function fetchAndKeep(request) {
  const response = await fetch(request);
  const cache = await caches.open(CACHE);
  if (response.ok && !response.redirected) await cache.put(pathOf(request.url), response.clone());
  if (response.status === 404) await cache.delete(pathOf(request.url));
  return response;
}

async function keptFirst(request) {
  return (await caches.match(pathOf(request.url))) ?? fetchAndKeep(request);
}

async function networkFirst(request) {
  const kept = await caches.match(pathOf(request.url));
  if (!kept) return fetchAndKeep(request);
  const fresh = fetchAndKeep(request).then(
    (response) => (response.status > 500 ? kept : response),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, 8000, kept))]);
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("message", (event) => {
  const wanted = event.data.filter((url) => isFile(url) || KEPT_PAGES.test(pathOf(url)));
  event.waitUntil(Promise.allSettled(wanted.map((url) => keptFirst(new Request(url)))));
});

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (isFile(url)) event.respondWith(keptFirst(event.request));
  else if (mode === "navigate" && KEPT_PAGES.test(pathOf(url))) event.respondWith(networkFirst(event.request));
});
