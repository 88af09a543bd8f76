// With no server, every address leads to the play page, which sync/keeping.js put here. No other page is
// kept, since an old copy of one would pass for the truth.
const PATIENCE = 8000;

const keptPage = () => caches.match("/play", { cacheName: "play", ignoreVary: true }).catch(() => null);

async function pageOrPlay(request, path) {
  const kept = await keptPage();
  if (!kept) return fetch(request);
  if (path === "/play") return kept;
  const game = path.match(/^\/games\/(\w+)/)?.[1];
  const instead = () => Response.redirect(`/play#${game === "new" ? game : game ? `/games/${game}/play` : "away"}`);
  // 502 and 504 are a proxy's word that the server is gone.
  const fresh = fetch(request).then(
    (response) => ([502, 504].includes(response.status) ? instead() : response),
    instead,
  );
  // Other pages, such as an export, may rightly take long.
  if (!/^\/(games\/\w+(\/play)?)?$/.test(path)) return fresh;
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE)).then(instead)]);
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== "play") await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method === "GET" && mode === "navigate") event.respondWith(pageOrPlay(event.request, new URL(url).pathname));
});
