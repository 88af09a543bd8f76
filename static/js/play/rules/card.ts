// How to play and score this game, for someone who never has.
import { html } from "lit-html";
import { workOut } from "../../golf/formulas.ts";
import { inFull } from "../../golf/plan.ts";
import { inForce, said, valueIn } from "../../golf/rulebook.ts";
import { filled, minus, t } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import { layoutOf, listOf, type View, when } from "../screens/parts.ts";
import { serverRow } from "../screens/server.ts";
import type { State } from "../state.ts";
import { workedOf } from "./questions.ts";
import { rulesTitle } from "./titles.ts";

interface Card {
  aim: string;
  about_values: string;
  scoring: [section: string, heading: string, closing: string][];
  playing: [heading: string, text: string][];
  decks: string[]; // so many, in words
  note: string;
}

export function ruleCardScreen(app: App, { game }: State): Screen {
  const { book } = app;
  const { plan, rules } = game;
  const card = workOut<Card>(book.card, inFull(book, rules));
  const points = inForce(book, rules).flatMap((rule) =>
    said(book, rule, valueIn(book, rules, rule.key)).flatMap(({ sentence }) => (sentence ? { rule, sentence } : [])),
  );
  const section = (heading: string, inside: View) => html`<section><h2>${heading}</h2>${inside}</section>`;
  const scoring = ([name, heading, closing]: Card["scoring"][number]) => {
    const own = points.filter(({ rule }) => rule.section === name);
    const each = own.map(
      ({ rule, sentence }) => html`<div class="point"><p>${sentence}</p>${workedOf({ book, rules, plan }, rule)}</div>`,
    );
    return when(own.length, () =>
      section(heading, html`${each}${when(closing, () => html`<p class="point">${closing}</p>`)}`),
    );
  };
  const valued = plan.keys.filter((each) => plan.cards[each]?.value !== null);
  const aboutValues = [
    card.about_values,
    ...points.filter(({ rule }) => rule.section === "values").map(({ sentence }) => sentence),
  ];
  const decks = card.decks[plan.decks[game.seats.filter(({ left }) => left === null).length - 1] ?? 1] ?? "";
  const note = points.find(({ rule }) => rule.kind === "text")?.sentence;
  return {
    title: t("How to play Golf"),
    subtitle: rulesTitle(app.book, game.name),
    body: html`
      <article class="rule-card sheet">
        <p class="aim">${card.aim}</p>
        ${section(t("Scoring"), html`<p>${aboutValues.join(" ")}</p><ul class="values">${valued.map((each) => html`<li>${layoutOf(each, "")}<b>${minus(plan.cards[each]?.value ?? 0)}</b></li>`)}</ul>`)}
        ${card.scoring.map(scoring)}
        ${card.playing.map(([heading, text]) => section(heading, html`<p>${filled(text, { decks })}</p>`))}
        ${when(note, () => section(card.note, html`<p class="note" dir="auto">${note}</p>`))}
      </article>
      ${listOf([serverRow(app, game.id && `/games/${game.id}/card`, t("Print it"))])}`,
  };
}
