// Keeps a page about a game current: each [data-live] region is redrawn from a fresh copy of the page.
import { find, findAll, listen, make, redraw, toast } from "./lib/dom.js";
import { outbox } from "./lib/outbox.js";
import { freshPage } from "./lib/server.js";
import { watch } from "./lib/watch.js";

const watched = find("[data-watch]")?.dataset;

async function refreshPage() {
  const { page } = await freshPage().catch(() => ({}));
  const marker = page && find("[data-watch]", page);
  if (!marker) return;
  watched.revision = marker.dataset.revision;
  for (const region of findAll("[data-live]")) {
    redraw(region, ...(find(`[data-live="${region.dataset.live}"]`, page)?.childNodes ?? []));
  }
  markPending();
  announceChange();
  find("[data-follow]")?.click();
}

function markPending() {
  const waiting = outbox().filter((item) => item.game === watched.watch);
  for (const cell of findAll("[data-slot]")) {
    cell.classList.toggle(
      "pending",
      waiting.some((item) => `${item.hole}:${item.seat}` === cell.dataset.slot),
    );
  }
}

const liveVoice = make("span", { class: "unseen", role: "status" });

function announceChange() {
  liveVoice.textContent = `Scores updated. ${find(".winner h2")?.textContent ?? find("h1").textContent}.`;
}

if (watched) {
  find("main").append(liveVoice);
  watch(
    watched.watch,
    () => watched.revision,
    refreshPage,
    () => toast("This game is no longer here."),
  );
  listen("outbox", markPending);
  markPending();
}
