// While a night goes on, its page redraws itself from a fresh copy.
import "./site.ts";
import { find, findAll, redraw } from "./lib/dom.js";

const NIGHT_REDRAW_MS = 5000;

async function redrawNight() {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), NIGHT_REDRAW_MS);
  const response = await fetch(location.href, { cache: "no-store", signal: abort.signal });
  if (response.status === 404) location.reload(); // withdrawn, or moved to another date
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!find('[data-live="night"]', page)) return;
  for (const region of findAll("[data-live]")) {
    redraw(region, ...find(`[data-live="${region.dataset.live}"]`, page).childNodes);
  }
}

// With the server away it stays as it is, until the next try.
const followNight = () => document.hidden || redrawNight().catch(() => {});

if (find("[data-night-goes-on]")) {
  setInterval(followNight, NIGHT_REDRAW_MS);
  document.addEventListener("visibilitychange", followNight);
}
