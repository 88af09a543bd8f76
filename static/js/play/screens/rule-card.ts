// How to play and score this game, for someone who never has.
import { html } from "lit-html";
import { score } from "../../golf/score.js";
import type { Item, Plan } from "../../golf/types.ts";
import { cardsOf } from "../../lib/cards.js";
import { minus, t, tn } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import type { State } from "../state.ts";
import { layoutOf, listOf, type View, when } from "./parts.ts";
import { reasonsInFull } from "./reasons.ts";
import { litIn } from "./score.ts";
import { serverRow } from "./server.ts";

export function ruleCardScreen(app: App, { game }: State): Screen {
  const { plan } = game;
  const { playing, about_values, scoring, note } = plan.rule_card;
  const section = (heading: string, inside: View) => html`<section><h2>${heading}</h2>${inside}</section>`;
  const valued = plan.keys.filter((card) => plan.cards[card]?.value !== null);
  const values = valued.map(
    (card) => html`<li>${layoutOf(card, "")}<b>${minus(plan.cards[card]?.value ?? 0)}</b></li>`,
  );
  return {
    title: t("How to play Golf"),
    subtitle: game.name,
    body: html`
      <article class="rule-card sheet">
        <p class="aim">${tn("This game is one hole, and the lowest score wins.", "This game is {count} holes, and the lowest total wins.", plan.holes)}</p>
        ${section(t("Scoring"), html`<p>${about_values}</p><ul class="values">${values}</ul>`)}
        ${scoring.map(([heading, points]) =>
          section(
            heading,
            points.map(
              ({ text, layout }) => html`<div class="point"><p>${text}</p>${layout && worked(layout, plan)}</div>`,
            ),
          ),
        )}
        ${playing.map(([heading, text]) => section(heading, html`<p>${text}</p>`))}
        ${when(note, () => section(t("At this table"), html`<p class="note" dir="auto">${note}</p>`))}
      </article>
      ${listOf([
        game.member &&
          serverRow(
            app,
            game.id && `/games/${game.id}/rules`,
            t("Change the rules"),
            t("See what it would change first"),
          ),
        serverRow(app, game.id && `/games/${game.id}/card`, t("Print it")),
      ])}`,
  };
}

function worked(layout: string, plan: Plan): View {
  const { items, total } = score(cardsOf(layout), plan) as { items: Item[]; total: number };
  const cell = { items, adjustments: [], points: total, final: total };
  return html`<div class="example">${layoutOf(layout, "", litIn(cell))}${reasonsInFull(cell)}</div>`;
}
