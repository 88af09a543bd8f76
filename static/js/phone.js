// What this phone tells the server, what its owner prefers, and keeping its screen on.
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
