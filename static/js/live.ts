// Keeps a server's page about a game current: each [data-live] region is redrawn from a fresh copy of the page.
import { find, findAll, redraw, toast } from "./lib/dom.js";
import { ask, freshPage } from "./lib/server.js";
import { watch } from "./lib/watch.js";
import { t } from "./lib/words.ts";
import type { Connection } from "./sync/connection.ts";

export function followGame({ ledger }: Connection): void {
  const watched: DOMStringMap | undefined = find("[data-watch]")?.dataset;
  if (!watched?.watch) return;
  const id = watched.watch;
  const voice = Object.assign(document.createElement("span"), { className: "unseen", role: "status" });
  find("main").append(voice);
  // The phone's own copy is kept current too, so that the game can be carried on if the server goes.
  const refreshCopy = async () => {
    const ref = ledger.shelf.find((copy) => copy.id === id)?.ref;
    await (ref ? ledger.courier.poll(ref) : ledger.courier.fetch(id));
  };
  void refreshCopy();
  watch(async () => {
    const reply = await ask(`/api/v1/games/${id}`, { headers: { "If-None-Match": `"${watched.revision}"` } });
    if (reply?.status === 404) toast(t("This game is no longer here."));
    if (reply?.status === 200) await Promise.all([refreshPage(watched, voice), refreshCopy()]);
    return reply;
  });
}

async function refreshPage(watched: DOMStringMap, voice: HTMLElement): Promise<void> {
  const page = (await freshPage().catch(() => null))?.page;
  const marker = page && find("[data-watch]", page);
  if (!marker) return;
  watched.revision = marker.dataset.revision;
  for (const region of findAll("[data-live]")) {
    redraw(region, ...(find(`[data-live="${region.dataset.live}"]`, page)?.childNodes ?? []));
  }
  voice.textContent = t("Scores updated. {heading}.", { heading: (find(".winner h2") ?? find("h1")).textContent });
  find("[data-follow]")?.click();
}
