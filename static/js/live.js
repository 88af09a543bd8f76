// Keeps a page about a game current: each [data-live] region is redrawn from a fresh copy of the page.
import { find, findAll, listen, make, redraw, toast } from "./lib/dom.js";
import { freshPage } from "./lib/server.js";
import { watch } from "./lib/watch.js";
import { refreshWithRematch } from "./sync/copies.js";
import { recordWithId, stepsOf } from "./sync/ledger.js";
import { seatWithId, writesOf } from "./sync/steps.js";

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
  const { ref, copy } = recordWithId(watched.watch) ?? {};
  const slotsOf = (step) => writesOf(step).map(([id]) => `${step.hole}:${seatWithId(copy, id)?.seat}`);
  const waiting = stepsOf(ref).flatMap(slotsOf);
  for (const cell of findAll("[data-slot]")) cell.classList.toggle("pending", waiting.includes(cell.dataset.slot));
}

// It keeps the phone's own copy current too, so that the game can be carried on if the server goes.
async function pollWatched() {
  const answer = await refreshWithRematch(watched.watch);
  const revision = recordWithId(watched.watch)?.copy?.revision;
  if (answer?.status === 404) toast("This game is no longer here.");
  else if (answer && String(revision) !== watched.revision) await refreshPage();
  return answer;
}

const liveVoice = make("span", { class: "unseen", role: "status" });

function announceChange() {
  liveVoice.textContent = `Scores updated. ${find(".winner h2")?.textContent ?? find("h1").textContent}.`;
}

if (watched) {
  find("main").append(liveVoice);
  watch(pollWatched);
  listen("games", markPending);
  markPending();
}
