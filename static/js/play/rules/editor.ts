// The one editor of house rules: for a new game, for a game under way, and for the table's own sets.
import { html, nothing } from "lit-html";
import { inForce, type Rule, summary, tidy, unpacked } from "../../golf/rulebook.ts";
import type { Rules } from "../../golf/types.ts";
import type { Offer } from "../../ledger/ledger.ts";
import { dropSet, keepSet, keptSets } from "../../ledger/sets.ts";
import { find, toast } from "../../lib/dom.js";
import { t } from "../../lib/words.ts";
import type { RulesPage } from "../addresses.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import { changeLineup, offersOf, unusedName } from "../lineup.ts";
import { emptyOf } from "../screens/home.ts";
import { icon, listOf, rowText, type View, when } from "../screens/parts.ts";
import { serverRow } from "../screens/server.ts";
import { Draft } from "./draft.ts";
import { previewScreen } from "./preview.ts";
import { type Editing, pictureOf, questionOf, valuesOf } from "./questions.ts";
import { trialOf } from "./trial.ts";
import { rulesTitle } from "./titles.ts";

export function rulesScreen(app: App, page: RulesPage): Screen {
  const draft = new Draft(app, page);
  takeLink(app, page, draft);
  if (page.of === "game" && !draft.game?.member) {
    return {
      title: t("House rules"),
      body: emptyOf(
        t("Not on this phone"),
        t("Only one of the club’s phones that has this game can change its rules."),
      ),
    };
  }
  if (page.previewing && draft.game) return previewScreen(app, page, draft, draft.game);
  const { book } = app;
  const { rules } = draft;
  const change = (changed: Rules) => {
    draft.change(changed);
    app.draw();
  };
  const editing = { book, rules, plan: app.ledger.planFor(rules), change };
  const named = page.of === "sets" || page.of === "set";
  const onName = ({ target }: { target: HTMLInputElement }) => draft.change(draft.rules, target.value);
  const pictures = book.pictures.map(([key, title]) =>
    pictureOf(editing, book.rules.find((rule) => rule.key === key) as Rule, title),
  );
  return {
    ...frameOf(app, page, draft),
    body: html`
      ${when(page.of === "sets" && !page.linked, () => ownSets(app))}
      <div class="pictures">${pictures}${moreButton(app, page)}</div>
      <p class="hint" role="status" data-summary>${Object.keys(rules).length ? summary(book, rules) : t("Tap a picture to change it.")}</p>
      ${when(page.open === "more", () => html`<div class="list" data-more>${everyQuestion(editing)}</div>`)}
      <div class="list">
        ${fold(app, page, "starts", t("Start from other rules"), () => startsOf(app, page, editing))}
        ${fold(app, page, "trial", t("Try a layout"), () => trialOf(page, editing.plan))}
        ${when(page.of !== "game", () => serverRow(app, "/rules/find", t("Find my rules"), t("Score a few layouts, and we work them out")))}
        ${when(page.of === "set", () => aboutSet(app, page.id ?? ""))}
      </div>
      ${when(named, () => html`<label class="field">${t("Name")}<input maxlength="40" autocomplete="off" placeholder=${t("House rules")} .value=${draft.name} @input=${onName}></label>`)}`,
  };
}

// A link's rules are a starting point, taken once.
function takeLink(app: App, page: RulesPage, draft: Draft): void {
  if (!page.link) return;
  const rules = unpacked(app.book, page.link.rules);
  if (rules) draft.change(rules, rulesTitle(app.book, page.link.name.slice(0, 40)) || draft.name);
  else toast(t("The rules in that link cannot be read. Ask for the link again."));
  Object.assign(page, { link: undefined, linked: true });
}

function frameOf(app: App, page: RulesPage, draft: Draft): Omit<Screen, "body"> {
  const button = (label: string, onClick: () => void) =>
    html`<button class="button primary" data-done @click=${onClick}>${label}</button>`;
  const leave = (to: Parameters<App["go"]>[0]) => {
    draft.drop();
    app.go(to, "replace");
  };
  const back = (to: Parameters<App["go"]>[0]) =>
    html`<button class="icon-button" aria-label=${t("Back, without the changes")} @click=${() => leave(to)}>${icon("back")}</button>`;
  const forNewGame = () => {
    changeLineup(app, { rules: draft.rules, holes: undefined });
    leave({ name: "new" });
    find(".house-rules")?.scrollIntoView({ block: "center" });
  };
  const preview = () => {
    page.previewing = true;
    app.draw();
    scrollTo(0, 0);
  };
  const save = () => {
    const name = unusedName(app, draft.name, page.id);
    keepSet(app.ledger, name, draft.rules, page.id);
    changeLineup(app, { rules: draft.rules });
    app.connection.sendSoon();
    leave({ name: "rules", of: "sets" });
    toast(t("Saved as {name}.", { name: rulesTitle(app.book, name) }));
  };
  const title = t("House rules");
  if (page.of === "new")
    return {
      title,
      subtitle: t("For the new game"),
      back: back({ name: "new" }),
      foot: button(t("Use these rules"), forNewGame),
    };
  if (draft.game) {
    return {
      title: t("Change the rules"),
      subtitle: rulesTitle(app.book, draft.game.name),
      back: back({ name: "game", id: draft.game.ref }),
      foot: button(t("See what would change"), preview),
    };
  }
  const subtitle = page.of === "set" ? t("Games already started keep their rules") : t("Score it your table’s way");
  return {
    title,
    subtitle,
    back: page.of === "set" ? back({ name: "rules", of: "sets" }) : nothing,
    foot: button(t("Save rules"), save),
  };
}

// One that only this phone has so far can be deleted here.
function aboutSet(app: App, id: string): View {
  if (!keptSets(app.ledger).some(({ key }) => key === id))
    return serverRow(app, `/rules/sets/${id}`, t("Default, copy, print or delete"));
  const onClick = () => {
    dropSet(app.ledger, id);
    app.go({ name: "rules", of: "sets" }, "replace");
  };
  return html`<button class="row danger" @click=${onClick}>${rowText(t("Delete these rules"), t("Their games keep their rules"))}</button>`;
}

function ownSets(app: App): View {
  const row = ({ id, name, rules, default: isDefault }: Offer) => html`
    <a class="row" href="#/rules/sets/${id}/edit">
      ${rowText(html`<bdi>${rulesTitle(app.book, name)}</bdi> ${when(isDefault, () => html`<mark>${t("Default")}</mark>`)}`, summary(app.book, rules))}
    </a>`;
  const rows = offersOf(app)
    .filter(({ own }) => own)
    .map(row);
  return when(
    rows.length,
    () => html`<section><h2>${t("Your rules")}</h2>${listOf(rows)}</section><h2>${t("A new set")}</h2>`,
  );
}

function moreButton(app: App, page: RulesPage): View {
  const onClick = () => {
    page.open = page.open === "more" ? undefined : "more";
    app.draw();
    find("[data-more]")?.scrollIntoView();
  };
  return html`<button class="picture more" aria-expanded=${page.open === "more"} @click=${onClick}><b>${t("More")}</b><small>${t("Every other rule")}</small></button>`;
}

// What it holds is drawn only while it is open.
function fold(app: App, page: RulesPage, name: string, title: string, inside: () => View): View {
  const onClick = (event: Event) => {
    event.preventDefault();
    page.open = page.open === name ? undefined : name;
    app.draw();
  };
  return html`<details ?open=${page.open === name}><summary @click=${onClick}>${title}</summary>${when(page.open === name, inside)}</details>`;
}

function everyQuestion(editing: Editing): View {
  const asked = inForce(editing.book, editing.rules);
  const section = ([name, title]: [string, string]) => {
    const own = asked.filter((rule) => rule.section === name);
    const questions = name === "values" ? valuesOf(editing, own) : own.map((rule) => questionOf(editing, rule));
    return when(own.length, () => html`<section class="questions"><h2>${title}</h2>${questions}</section>`);
  };
  return editing.book.sections.map(section);
}

function startsOf(app: App, page: RulesPage, { book, rules, change }: Editing): View {
  // Other rules do not shorten a game that is under way.
  const length = page.of === "game" ? { [book.length]: rules[book.length] ?? book.defaults[book.length] } : {};
  const row = (offer: Offer) => {
    const onClick = () => {
      page.open = undefined;
      change(tidy(book, { ...offer.rules, ...length }));
      scrollTo(0, 0);
    };
    return html`<button class="row" @click=${onClick}>${rowText(rulesTitle(book, offer.name), offer.line ?? summary(book, offer.rules))}</button>`;
  };
  const onLink = ({ target }: { target: HTMLInputElement }) => {
    const query = new URLSearchParams(target.value.trim().split("?")[1]);
    Object.assign(page, { open: undefined, link: { rules: query.get("rules") ?? "", name: query.get("name") ?? "" } });
    app.draw();
    scrollTo(0, 0);
  };
  return html`
    ${offersOf(app).map(row)}
    <label class="row field">${t("Or paste a link to someone’s rules")}<input inputmode="url" autocomplete="off" @change=${onLink}></label>`;
}
