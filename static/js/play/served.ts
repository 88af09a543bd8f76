// The play page, with a server behind it.
import { type Planning, planner } from "../golf/plan.ts";
import type { Wording } from "../golf/rulebook.ts";
import type { Served } from "../ledger/courier.ts";
import type { Belonging } from "../ledger/ledger.ts";
import { find, findAll, listen } from "../lib/dom.js";
import { connect } from "../sync/connection.ts";
import { askBeforeLeaving } from "../sync/links.ts";
import { App } from "./app.ts";
import type { Screens } from "./frame.ts";
import { reloadWhenUpgraded, start } from "./start.ts";

// JSON that came inside the page.
const dataIn = <Data extends object>(name: string): Data =>
  JSON.parse(find(`script[data-${name}]`)?.textContent ?? "{}");

export function startWithServer(): void {
  const connection = connect(planner(dataIn("planning")));
  const app = new App(connection, "/play");
  const served = dataIn<{ game?: Served; belonging?: Belonging }>("served");
  if (served.belonging) app.ledger.keepClub(served.belonging);
  // The phone may hold a copy from before it chose its seat.
  if (served.game) app.ledger.shelf.amend(app.ledger.courier.adopt(served.game), { own_seat: served.game.own_seat });
  app.served = findAll(".unscripted .notice");
  let wording = dataIn<Wording>("wording");
  const asked = location.hash;
  start(app, location);
  listen("screens", (arrive: (app: App, asked: string) => Screens) => {
    app.book = { ...dataIn<Planning>("planning"), ...wording };
    app.screens = arrive(app, asked);
    app.draw();
  });
  askBeforeLeaving(connection, true);
  if (!served.game && !served.belonging) reloadWhenUpgraded(app); // only the kept page can be out of date
  const loadRest = () => Promise.all([loadScreens((given) => (wording = given)), connection.start(500)]);
  // The keypad has the network and the processor first.
  requestAnimationFrame(() => setTimeout(loadRest));
}

// Only a game's own address comes without them.
async function loadScreens(take: (wording: Wording) => void, tries = 0): Promise<void> {
  const { script, style, words } = find("[data-app]").dataset;
  if (!script) return;
  const again = tries ? `${script.includes("?") ? "&" : "?"}${tries}` : ""; // a browser never asks twice for a module that failed
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: style });
  try {
    const styled = new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
    await Promise.all([styled, fetch(words).then((response) => response.json().then(take))]);
    await import(script + again);
  } catch {
    setTimeout(loadScreens, 2000, take, tries + 1);
  }
}
