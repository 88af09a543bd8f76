// Keeps the static site, in the language that follows the ? of this script's address.
// `scorekeeper site` writes VERSION above this, so an upgrade changes the worker.
import type { WorkerEvent, WorkerScope } from "./lib/worker.ts";

declare const VERSION: string;

const PATIENCE_MS = 6000;
const worker = self as unknown as WorkerScope;
const folder = worker.registration.scope;
// Other sites on this host have caches too, and may lie in a folder below this one.
const own = `${folder} `;
const ownWords = `${folder}${location.search.slice(1) || "en"}.json?${VERSION}`;
const addresses = [folder, ownWords, `${folder}manifest.json`];

const cached = (address: string) => caches.match(address, { cacheName: own + VERSION, ignoreVary: true });
// A host may still hand out the release before this one, or already the next.
const isCurrent = async (response?: Response) => (await response?.clone().text())?.includes(VERSION);

async function keep(): Promise<void> {
  const responses = await Promise.all(addresses.map((address) => fetch(address, { cache: "no-cache" })));
  const [page, words] = responses;
  const sound = responses.every(({ ok }) => ok) && (await isCurrent(page)) && (await isCurrent(words));
  // Only then is the cache touched, since the worker of another language may be using it.
  if (!sound) throw new Error("That is another version.");
  const cache = await caches.open(own + VERSION);
  await Promise.all(addresses.map((address, at) => cache.put(address, responses[at] as Response)));
  worker.skipWaiting();
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(own) && name !== own + VERSION) await caches.delete(name);
  await worker.clients.claim();
}

// The page opens in the language that is kept, sooner than not at all.
async function wordsAt(address: string): Promise<Response> {
  const fresh = () => fetch(address, { signal: AbortSignal.timeout?.(PATIENCE_MS) });
  try {
    const response = (await cached(address)) ?? (await fresh());
    if (await isCurrent(response)) return response;
  } catch {}
  return (await cached(ownWords)) ?? Response.error();
}

function answerTo(request: Request): Promise<Response> | null {
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (addresses.includes(address)) return cached(address).then((response) => response ?? fetch(request));
  return search === `?${VERSION}` && new URL(".", address).href === folder ? wordsAt(request.url) : null;
}

addEventListener("install", (event) => (event as WorkerEvent).waitUntil(keep()));
addEventListener("activate", (event) => (event as WorkerEvent).waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const answer = answerTo((event as WorkerEvent).request);
  if (answer) (event as WorkerEvent).respondWith(answer);
});
