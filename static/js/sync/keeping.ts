// Keeps the play page on the phone, and the addresses that lead to it.
import type { Store } from "../ledger/store.ts";
import { emit } from "../lib/dom.js";

const WAYS_IN = ["/", "/games/new"];
let checked: string | null = null;

export const pageIsKept = (store: Store) => Boolean(store.get("page"));

// The ordinary cache keeps it on plain HTTP. Asking it shows which copy it has, and brings back one that it lost.
export async function keepPage(wanted: string, store: Store): Promise<void> {
  if (checked === wanted) return;
  checked = wanted;
  try {
    const isWanted = (response: Response) => response.headers.get("Page-Fingerprint") === wanted;
    const held = await fetch("/play", { cache: "force-cache" });
    const response = isWanted(held) ? held : await fetch("/play", { cache: "reload" });
    if (!isWanted(response)) throw new Error("Something else answered.");
    const copy = response.clone();
    await response.text();
    await keepForWorker(copy).catch(() => {});
    if (needsFrame() && !pageIsKept(store)) await Promise.all(WAYS_IN.map(forget));
    // From now on, the server answers these with a redirect that the cache keeps too.
    document.cookie = "kept=1; path=/; max-age=31536000; samesite=lax";
    // The page itself is last, since WebKit keeps a redirect but not the page that it leads to.
    for (const address of [...WAYS_IN, "/play"]) await (needsFrame() ? loadAsPage(address) : fetchWhole(address));
    store.set("page", wanted);
    emit("games");
    if (response !== held) emit("upgraded");
  } catch {
    checked = null;
  }
}

async function fetchWhole(address: string): Promise<void> {
  await (await fetch(address)).text();
}

// WebKit opens a page from its cache only if it was loaded as a page, and not by fetch.
const needsFrame = () => !navigator.serviceWorker && navigator.vendor.startsWith("Apple");

// WebKit cannot read back a redirect that it stored over a page. An answer that it may not store removes the page.
async function forget(address: string): Promise<void> {
  await (await fetch(address, { cache: "reload", headers: { "Cache-Control": "no-store" } })).text();
}

async function loadAsPage(address: string): Promise<void> {
  const frame = Object.assign(document.createElement("iframe"), { src: address, hidden: true });
  frame.sandbox.add("allow-same-origin");
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const whole = frame.contentDocument?.querySelector("[data-app]");
  frame.remove();
  if (!whole) throw new Error("It did not load.");
}

async function keepForWorker(response: Response): Promise<void> {
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register("/worker.js");
  await (await caches.open("play")).put("/play", response);
  await navigator.serviceWorker.ready;
}
