// What this phone tells the server, what its owner prefers, and what a secure origin adds.
import { find, findAll, listen } from "./lib/dom.js";
import { recall, remember } from "./lib/store.js";

// Intl is slow to start, and the keypad never needs it first.
function tellZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  document.cookie = `zone=${timeZone}; path=/; max-age=31536000; samesite=lax`;
}

if (find("[data-keypad]")) addEventListener("pagehide", tellZone);
else tellZone();

for (const box of findAll("[data-preference]")) {
  const name = `prefer:${box.dataset.preference}`;
  box.checked = Boolean(recall(name));
  box.onchange = () => remember(name, box.checked);
}

function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

if (find("[data-keypad], [data-stay-awake]")) {
  listen("visibilitychange", stayAwake);
  stayAwake();
}

// This page loaded before the worker could see it, so tell the worker what to keep.
async function keepOffline() {
  const files = findAll("link[rel=stylesheet], script[src]").map((node) => node.href ?? node.src);
  (await navigator.serviceWorker.ready).active.postMessage([location.href, ...files]);
}

if (navigator.serviceWorker) {
  navigator.serviceWorker.addEventListener("controllerchange", keepOffline);
  addEventListener("load", () => navigator.serviceWorker.register("/worker.js").then(keepOffline, () => {}));
}
