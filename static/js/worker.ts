// With no server, every address leads to the play page, which sync/keeping.ts put here. No other page is
// kept, since an old copy of one would pass for the truth.
import type { WorkerEvent, WorkerScope } from "./lib/worker.ts";

const PATIENCE_MS = 8000;
const worker = self as unknown as WorkerScope;

// A tunnel, a host or a hotel may answer in the app's place, with any status.
const isOwn = (response: Response) => response.type === "opaqueredirect" || response.headers.has("Scorekeeper");

async function pageOrPlay(request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const cached = await caches.match("/play", { cacheName: "play", ignoreVary: true }).catch(() => null);
  if (!cached) return fetch(request);
  if (pathname === "/play") return cached;
  const instead = () => Response.redirect(`/play#${pathname}${search}`);
  const fresh = fetch(request).then((response) => (isOwn(response) ? response : instead()), instead);
  // Other pages, such as an export, may rightly take long.
  if (!/^\/(games\/\w+(\/play)?)?$/.test(pathname)) return fresh;
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)).then(instead)]);
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name !== "play") await caches.delete(name);
  await worker.clients.claim();
}

addEventListener("install", () => worker.skipWaiting());
addEventListener("activate", (event) => (event as WorkerEvent).waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { request } = event as WorkerEvent;
  if (request.method === "GET" && request.mode === "navigate") (event as WorkerEvent).respondWith(pageOrPlay(request));
});
