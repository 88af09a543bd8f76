// Draws the page: the masthead, the keypad or another screen, and any dialog.
import { html, nothing, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { find, settleBriefly } from "../lib/dom.js";
import { dayOf, t } from "../lib/words.ts";
import { cornerOf } from "../sync/corner.ts";
import type { App, Dialog } from "./app.ts";
import { holeIn, isPlaying, seatIn } from "./holes.ts";
import { atKeys } from "./moves.ts";
import { holeName } from "./notices.ts";
import { datedOf, keysOf, latestOf, turnsOf } from "./screens/keypad.ts";
import { icon, look, type View } from "./screens/parts.ts";
import type { AtKeys, Event, State } from "./state.ts";

export interface Screen {
  title?: string;
  subtitle?: string;
  back?: View;
  tools?: View;
  body: View;
  foot?: View;
}

export interface DialogView {
  title: string;
  body: View;
}

export interface Screens {
  page(app: App): Screen;
  game(app: App, state: State): Screen;
  dialog(app: App, dialog: Dialog): DialogView | undefined;
  tabs(app: App): View;
  press(app: App, event: Event): void; // a key, where there is no game
}

// The keys stay on the page, hidden, since making them afresh would be felt.
let lastKeys: View = nothing;

export function draw(app: App): void {
  const { state, screens } = app;
  const look = state ? "felt at-keypad" : "";
  if (document.body.className !== look) document.body.className = look;
  const page = state ? gamePage(app, state) : screens && paperPage(app, screens);
  render(html`${page}${dialogOf(app)}`, find("[data-app]"));
  const dialog: HTMLDialogElement | null = app.dialog && find("dialog:not([open])");
  if (!dialog) return;
  dialog.showModal();
  dialog.focus();
  settleBriefly(dialog);
}

function masthead(app: App, { title, subtitle, back, tools }: Omit<Screen, "body">): TemplateResult {
  const corner = cornerOf(app.connection);
  const scoring = app.state !== null;
  const onTap = () =>
    app.show(app.ledger.questions().map((asking): Dialog => ({ name: "question", asking }))[0] ?? { name: "safety" });
  const named = `${title} · Scorekeeper`;
  if (document.title !== named) document.title = named;
  return html`
    <header class="masthead">
      ${back}
      <div class="masthead-title"><h1>${title}</h1><p>${subtitle}</p></div>
      <span role="status">
        <button class="sync" data-sync=${corner.state} ?hidden=${app.connection.alone || (corner.state === "saved" && !scoring)} @click=${onTap}>${corner.text}</button>
      </span>
      ${tools}
    </header>
    ${
      app.ledger.store.fails && (scoring || corner.state !== "saved")
        ? html`<div class="alarm" role="alert"><button @click=${onTap}>${storageAlarm(app)}</button></div>`
        : nothing
    }`;
}

export const storageAlarm = ({ connection }: App) =>
  connection.alone
    ? t("This browser’s storage is full or off. Save a copy under History before you close this page.")
    : t("This browser’s storage is full or off. Keep this page open until it says Saved.");

function paperPage(app: App, screens: Screens): TemplateResult {
  const screen = screens.page(app);
  return html`
    ${masthead(app, screen)}
    <main class="page">${app.served}${screen.body}<div class="actions">${screen.foot}</div></main>
    ${screens.tabs(app)}`;
}

function gamePage(app: App, state: State): TemplateResult {
  const { game, sheet } = state;
  const keys: AtKeys | null = !sheet && atKeys(state) ? state : null;
  const screen = keys ? undefined : app.screens?.game(app, state);
  const hole = holeIn(game, state.hole);
  const ordinary = game.facts.totals_only
    ? t("Final totals")
    : t("Hole {number} of {holes}", { number: hole.number, holes: game.plan.holes });
  const title = screen?.title || (hole.playoff ? holeName(hole) : ordinary);
  const subtitle = screen?.subtitle || t("{name} deals", { name: seatIn(game, hole.dealer)?.name ?? "" });
  const tool = (sheet: State["sheet"], name: Parameters<typeof icon>[0], label: string) =>
    html`<button class="icon-button" data-event=${look(sheet)} aria-label=${label}>${icon(name)}</button>`;
  const back = sheet ? tool(null, "back", t("Back")) : tool({ name: "scorecard" }, "scorecard", t("Scorecard"));
  const invite = html`<a class="icon-button" href="/games/${game.id ?? game.ref}/invite" aria-label=${t("Add phones")}>${icon("qr")}</a>`;
  const tools = sheet
    ? nothing
    : html`${app.connection.alone ? nothing : invite}${tool({ name: "menu" }, "more", t("Menu"))}`;
  if (keys) lastKeys = keysOf(keys);
  const tonight = app.ledger.clock.tonight();
  const dated = game.night !== tonight && isPlaying(game) && game.member && !app.scored;
  const rows = game.plan.size / game.plan.width;
  return html`
    ${masthead(app, { title, subtitle, back, tools })}
    <main class="keypad high-${rows} ${game.plan.calls.length ? "with-calls" : ""}" data-keypad>
      <div class="turns" role="group" aria-label=${t("Players")} data-turns ?hidden=${!keys}>${keys ? turnsOf(keys) : nothing}</div>
      <div class="latest" ?hidden=${Boolean(sheet) || state.mode === "over" || !(keys || dated || state.trail.length)}>${dated ? datedOf(dayOf(game.night, tonight)) : latestOf(state)}</div>
      <div class="entering" ?hidden=${!keys}>${lastKeys}</div>
      <div class="pause" data-pause ?hidden=${Boolean(keys)}>
        ${keyed(JSON.stringify([game.ref, sheet ?? state.hole]), html`<div class="scroll" tabindex="-1" data-scroll>${screen?.body}</div>`)}
        <div class="stack">${screen?.foot}</div>
      </div>
    </main>`;
}

function dialogOf(app: App): View {
  const { dialog } = app;
  const view = dialog && app.screens?.dialog(app, dialog);
  if (!view) return nothing;
  const onClose = () => app.dialog === dialog && app.show(null);
  return keyed(
    dialog,
    html`<dialog aria-label=${view.title} tabindex="-1" ?data-trouble=${dialog.name === "question"} @close=${onClose}>
      <div class="stack"><h2>${view.title}</h2>${view.body}</div>
    </dialog>`,
  );
}
