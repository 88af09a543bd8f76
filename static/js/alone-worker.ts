// Keeps the static site. `scorekeeper site` writes VERSION and FILES above this, so an upgrade changes the worker.
import type { WorkerEvent, WorkerScope } from "./lib/worker.ts";

declare const VERSION: string;
declare const FILES: string[];

const worker = self as unknown as WorkerScope;
const folder = worker.registration.scope;
// Other sites on this host have caches too, and may lie in a folder below this one.
const own = `${folder} `;
const addresses = FILES.map((name) => folder + name);

async function keep(): Promise<void> {
  const cache = await caches.open(own + VERSION);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  // A host may still hand out the page before this one.
  if (!(await (await cache.match(folder))?.text())?.includes(VERSION)) throw new Error("That is another version.");
  worker.skipWaiting();
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(own) && name !== own + VERSION) await caches.delete(name);
  await worker.clients.claim();
}

addEventListener("install", (event) => (event as WorkerEvent).waitUntil(keep()));
addEventListener("activate", (event) => (event as WorkerEvent).waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { request } = event as WorkerEvent;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (!addresses.includes(address)) return;
  const kept = caches.match(address, { cacheName: own + VERSION, ignoreVary: true });
  (event as WorkerEvent).respondWith(kept.then((response) => response ?? fetch(request)));
});
