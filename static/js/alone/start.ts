// Starts the play page with a club of its own, and keeps it for when there is no network.
import { html } from "lit-html";
import { planner } from "../golf/plan.ts";
import { emit } from "../lib/dom.js";
import { App } from "../play/app.ts";
import type { Screen, Screens } from "../play/frame.ts";
import { everyScreen } from "../play/screens/all.ts";
import { reloadWhenUpgraded, start } from "../play/start.ts";
import { OwnClub } from "./club.ts";
import { historyScreen, homeScreenOffer, reminder } from "./history.ts";
import { ownFolder, type Words } from "./words.ts";

export function startAlone({ code, planning, wording }: Words): void {
  document.documentElement.lang = code;
  const folder = ownFolder();
  const club = new OwnClub(folder, planner(planning));
  const app = new App(club, folder);
  const screens = everyScreen(app);
  app.book = { ...planning, ...wording };
  app.screens = { ...screens, page: () => pageOf(app, club, screens) };
  // A club's link to its rules, with this site's address in front.
  start(app, {
    pathname: location.search.includes("rules=") ? "/rules" : "/play",
    search: location.search,
    hash: location.hash,
  });
  reloadWhenUpgraded(app);
  // Its address tells the worker which language to keep.
  const worker = code === "en" ? "worker.js" : `worker.js?${code}`;
  // On a first visit, the worker may be that of another site in a folder above.
  const upgrades = navigator.serviceWorker?.controller?.scriptURL === `${location.origin}${folder}${worker}`;
  navigator.serviceWorker?.addEventListener("controllerchange", () => upgrades && emit("upgraded"));
  // An open page looks for an upgrade only when it is asked to.
  const keep = () =>
    navigator.serviceWorker
      ?.register(worker)
      .then((worker) => (upgrades ? worker.update() : worker))
      .catch(() => {});
  requestAnimationFrame(() => setTimeout(keep));
}

function pageOf(app: App, club: OwnClub, screens: Screens): Screen {
  const { page } = app;
  if (page.name === "home" && page.wanted) return historyScreen(app, club);
  const screen = screens.page(app);
  const above = page.name === "new" ? homeScreenOffer(club) : page.name === "home" ? reminder(app, club) : null;
  return { ...screen, body: html`${above}${screen.body}` };
}
