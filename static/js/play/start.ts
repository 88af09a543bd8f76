// Wires the play page to the browser.
import { nameOf, useLetters } from "../lib/cards.js";
import { find, listen } from "../lib/dom.js";
import { listenToKeys } from "../pad/keys.js";
import { stayAwake } from "../sync/phone.ts";
import { hashOf, pageAt } from "./addresses.ts";
import type { App } from "./app.ts";
import type { Typing } from "./state.ts";

export function start(app: App, address: Parameters<typeof pageAt>[0]): void {
  find(".unscripted").remove();
  useLetters(app.connection.letters);
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  app.go(pageAt(address), visit?.type === "navigate" ? "replace" : "keep");
  listen("games", () => app.news());
  listenToTaps(app);
  listenToHistory(app);
  stayAwake(() => app.state !== null);
}

function listenToTaps(app: App): void {
  const root = find("[data-app]");
  listenToKeys(root, {
    card(card: string) {
      find("[data-spoken]").textContent = nameOf(card);
      if (app.state?.game.plan.cards[card]?.value === null) app.show({ name: "missing", card });
      else app.dispatch({ type: "card", card });
    },
    place: (place: number) => app.dispatch({ type: "place", place }),
    digit: (digit: string) => app.dispatch({ type: "digit", digit }),
    action: (type: string) => app.dispatch({ type } as Typing),
  });
  root.addEventListener("click", ({ target }: { target: HTMLElement }) => {
    const event = target.closest<HTMLElement>("[data-event]")?.dataset.event;
    if (event) app.dispatch(JSON.parse(event));
  });
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (app.dialog || event.defaultPrevented) return;
    if (event.key === "Escape") app.dispatch({ type: "look", sheet: null });
    // Between holes, Return goes on, unless it is meant for a control that is still on show.
    const focused = target.closest?.<HTMLElement>("a, button, summary, input, select");
    if (event.key === "Enter" && !focused?.offsetParent) find("[data-next-hole]")?.click();
  });
}

// Back closes a sheet. One that was closed by hand has left its entry, which Back passes through.
function listenToHistory(app: App): void {
  addEventListener("popstate", () => {
    const page = pageAt({ pathname: "/play", search: "", hash: location.hash });
    const stays = page.name === "game" && [app.state?.game.id, app.state?.game.ref].includes(page.id);
    if (!stays || location.hash !== hashOf(page)) app.go(page, stays ? "replace" : "keep");
    else if (app.state?.sheet) app.dispatch({ type: "look", sheet: null });
    else history.back();
  });
}

export function reloadWhenUpgraded(app: App): void {
  let untouched = true;
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (untouched = false));
  listen("upgraded", () => untouched && !app.ledger.store.fails && !app.dialog && location.reload());
}
