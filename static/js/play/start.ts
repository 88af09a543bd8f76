// Wires the play page to the browser.
import type { Served } from "../ledger/courier.ts";
import type { Belonging } from "../ledger/ledger.ts";
import { nameOf } from "../lib/cards.js";
import { find, findAll, listen } from "../lib/dom.js";
import { listenToKeys } from "../pad/keys.js";
import { connect } from "../sync/connection.ts";
import { askBeforeLeaving } from "../sync/links.ts";
import { stayAwake } from "../sync/phone.ts";
import { hashOf, pageAt } from "./addresses.ts";
import { App } from "./app.ts";
import type { Screens } from "./frame.ts";
import type { Typing } from "./state.ts";

export function start(): void {
  const app = new App(connect());
  const { ledger } = app;
  const served: { game?: Served; belonging?: Belonging } = JSON.parse(find("[data-served]")?.textContent ?? "{}");
  if (served.belonging) ledger.keepClub(served.belonging);
  // The phone may hold a copy from before it chose its seat.
  if (served.game) ledger.shelf.amend(ledger.courier.adopt(served.game), { own_seat: served.game.own_seat });
  app.served = findAll(".unscripted .notice");
  find(".unscripted").remove();
  const asked = location.hash;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  app.go(pageAt(location), visit?.type === "navigate" ? "replace" : "keep");

  listen("games", () => app.news());
  listen("screens", (arrive: (app: App, asked: string) => Screens) => {
    app.screens = arrive(app, asked);
    app.draw();
  });
  listenToTaps(app);
  listenToHistory(app);
  askBeforeLeaving(app.connection, true);
  reloadWhenUpgraded(app, !served.game && !served.belonging);
  stayAwake(() => app.state !== null);
  // The keypad has the network and the processor first.
  requestAnimationFrame(() => setTimeout(() => Promise.all([loadScreens(), app.connection.start(500)])));
}

// Only a game's own address comes without them.
async function loadScreens(tries = 0): Promise<void> {
  const { script, style } = find("[data-app]").dataset;
  if (!script) return;
  const again = tries ? `?${tries}` : ""; // a browser never asks twice for a module that failed
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: style + again });
  try {
    await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
    await import(script + again);
  } catch {
    setTimeout(loadScreens, 2000, tries + 1);
  }
}

function listenToTaps(app: App): void {
  const root = find("[data-app]");
  listenToKeys(root, {
    card(card: string) {
      find("[data-spoken]").textContent = nameOf(card);
      if (card === "X" && app.state?.game.plan.jokers === false) app.show({ name: "jokers" });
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
    const page = pageAt(location);
    const stays = page.name === "game" && [app.state?.game.id, app.state?.game.ref].includes(page.id);
    if (!stays || location.hash !== hashOf(page)) app.go(page, stays ? "replace" : "keep");
    else if (app.state?.sheet) app.dispatch({ type: "look", sheet: null });
    else history.back();
  });
}

// Only the page that the phone keeps can be out of date.
function reloadWhenUpgraded(app: App, isKept: boolean): void {
  let untouched = isKept;
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (untouched = false));
  listen("upgraded", () => untouched && !app.ledger.store.fails && !app.dialog && location.reload());
}
