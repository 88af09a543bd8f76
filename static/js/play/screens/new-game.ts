// Starting a game, from what the phone knows of the club.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { summary, unpacked } from "../../golf/rulebook.ts";
import { keepSet } from "../../ledger/sets.ts";
import { cleanName, MOST_SEATS } from "../../ledger/people.ts";
import { find } from "../../lib/dom.js";
import { alike } from "../../lib/names.js";
import { t, tc, tn } from "../../lib/words.ts";
import type { Page } from "../addresses.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import { changeLineup, chosenRules, type Lineup, lineupOf, offersOf, unusedName } from "../lineup.ts";
import { byInvitation } from "./home.ts";
import { languageTool } from "./language.ts";
import { icon, listOf, playerTag, type View, when } from "./parts.ts";
import { serverRow } from "./server.ts";
import { rulesTitle, UNNAMED } from "../rules/titles.ts";

const A_TABLEFUL = 6;

type NewPage = Page & { name: "new" };

export function newGameScreen(app: App, page: NewPage): Screen {
  const { club, visitor } = app.ledger.belonging ?? {};
  const linked =
    page.offer && (offersOf(app).find(({ id }) => id === page.offer)?.rules ?? unpacked(app.book, page.offer));
  if (linked) changeLineup(app, { rules: linked, holes: undefined });
  page.offer = undefined;
  const lineup = lineupOf(app);
  const hasHome = club?.players.length || app.ledger.shelf.find(() => true);
  const frame = {
    title: t("New game"),
    subtitle: club?.name || t("Six-card Golf, with real cards"),
    back: when(hasHome, () => html`<a class="icon-button" href="#/" aria-label=${t("Home")}>${icon("back")}</a>`),
    tools: when(!hasHome, languageTool),
  };
  const join = html`<a class="button" href="/join">${t("Join a game")}</a>`;
  if (visitor && !visitor.may_start) return { ...frame, body: byInvitation(), foot: join };
  const change = (changes: Partial<Lineup>) => {
    changeLineup(app, changes);
    page.error = undefined;
    app.draw();
  };
  // Return seats the name that is typed, and with none it starts the game.
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    const field: HTMLInputElement = find("[data-new-player]");
    const typed = field.value.trim();
    const starts = event.submitter?.matches("[data-start]") || (!typed && document.activeElement === field);
    try {
      if (typed || !starts || !lineup.names.length)
        change({ names: [...lineup.names, cleanName(typed, lineup.names)] });
      field.value = "";
      if (starts) return startGame(app);
    } catch (error) {
      page.error = (error as Error).message;
      app.draw();
    }
    field.focus();
  };
  return {
    ...frame,
    body: html`
      ${when(visitor?.others, () => listOf([serverRow(app, "/join", t("Were you sent a link or a code?"), t("Use it first, so that your games go with the others’"))]))}
      <form class="stack" id="new-game" @submit=${onSubmit}>
        ${seatsOf(app, lineup, page, change)}
        ${rulesOf(app, change)}
      </form>
      ${when(club && lineup.names.length > A_TABLEFUL, () => listOf([serverRow(app, "/history/draw", t("Draw the tables"), t("For a night of several tables"))]))}`,
    foot: html`<button class="button primary" form="new-game" data-start>${t("Start game")}</button>`,
  };
}

function startGame(app: App): void {
  const { ledger } = app;
  const { names, dealer = "" } = lineupOf(app);
  const { rules, offer } = chosenRules(app);
  const ref = ledger.start({
    names,
    rules,
    name: offer?.name ?? UNNAMED,
    dealer: names.indexOf(dealer) + 1 || 1,
  });
  ledger.store.delete("lineup");
  app.open(ref, "replace");
  app.connection.sendSoon();
}

function seatsOf(app: App, { names, dealer }: Lineup, page: NewPage, change: (changes: Partial<Lineup>) => void): View {
  const deals = names.includes(dealer ?? "") ? dealer : names[0];
  const without = (name: string) => names.filter((other) => other !== name);
  const moved = (name: string, at: number) => [...without(name).slice(0, at), name, ...without(name).slice(at)];
  const row = (name: string, at: number) => html`
    <li>
      <button class="deals" type="button" aria-pressed=${name === deals} aria-label=${t("{name} deals first", { name })} @click=${() => change({ dealer: name })}>${name === deals ? tc("is the dealer, in about five letters", "Deals") : nothing}</button>
      <bdi>${name}</bdi>
      ${when(at, () => html`<button class="icon-button" type="button" aria-label=${t("Move {name} up", { name })} @click=${() => change({ names: moved(name, at - 1) })}>${icon("up")}</button>`)}
      <button class="icon-button" type="button" aria-label=${t("Remove {name}", { name })} @click=${() => change({ names: without(name) })}>${icon("close")}</button>
    </li>`;
  const others = app.ledger.people().filter((person) => !names.some((name) => alike(name, person.name)));
  const draw = () => change({ dealer: names[Math.floor(Math.random() * names.length)] });
  return html`
    <section class="stack">
      <header class="with-action">
        <h2>${t("Who is playing?")} <small>${t("Clockwise round the table")}</small></h2>
        ${when(names.length > 1, () => html`<button class="button quiet small" type="button" @click=${draw}>${t("Random dealer")}</button>`)}
      </header>
      ${when(names.length, () => html`<ol class="lineup">${names.map(row)}</ol>`)}
      <div class="copyable">
        <input maxlength="40" autocomplete="off" autocapitalize="words" enterkeyhint="next" aria-label=${t("A player’s name")} placeholder=${t("A player’s name")} ?autofocus=${!names.length} data-new-player>
        <button class="button">${t("Add")}</button>
      </div>
      ${when(page.error, () => html`<p class="error" role="alert">${page.error}</p>`)}
      ${when(others.length && names.length < MOST_SEATS, () => html`<div class="chips">${others.map((person) => html`<button class="chip" type="button" aria-label=${t("Add {name}", { name: person.name })} @click=${() => change({ names: [...names, person.name] })}>${playerTag(person)} +</button>`)}</div>`)}
    </section>`;
}

function rulesOf(app: App, change: (changes: Partial<Lineup>) => void): View {
  const offers = offersOf(app);
  const { rules, offer } = chosenRules(app);
  const { holes } = app.ledger.planFor(rules);
  const lengths = [...new Set([holes, 3, 6, 9, 18])].sort((one, other) => one - other);
  const keep = () => {
    keepSet(app.ledger, unusedName(app, ""), rules);
    app.connection.sendSoon();
    app.draw();
  };
  type Chosen = { target: HTMLSelectElement };
  const onOffer = ({ target }: Chosen) =>
    change({ rules: offers.find(({ id }) => id === target.value)?.rules ?? rules, holes: undefined });
  return html`
    <div class="pair">
      <label class="field">${t("Holes")}
        <select @change=${({ target }: Chosen) => change({ holes: Number(target.value) })}>
          ${lengths.map((count) => html`<option value=${count} .selected=${live(count === holes)}>${tn("{count} hole", "{count} holes", count)}</option>`)}
        </select>
      </label>
      <label class="field">${t("House rules")}
        <select @change=${onOffer}>
          ${when(!offer, () => html`<option value="" selected>${t("As you set them")}</option>`)}
          ${offers.map(({ id, name }) => html`<option value=${id} .selected=${live(id === offer?.id)}>${rulesTitle(app.book, name)}</option>`)}
        </select>
      </label>
    </div>
    <div class="house-rules">
      <p class="hint">${offer?.line ?? summary(app.book, rules)}</p>
      <a class="button small" href="#/games/new/rules">${t("Change the rules")}</a>
      ${when(!offer?.own && lineupOf(app).rules, () => html`<button class="button quiet small" type="button" @click=${keep}>${t("Keep these as our rules")}</button>`)}
    </div>`;
}
