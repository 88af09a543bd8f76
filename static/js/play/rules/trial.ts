// Try a layout: any cards, scored by the rules in the editor.
import { html, nothing } from "lit-html";
import { entryCell } from "../../golf/hole.js";
import type { Cell, Plan } from "../../golf/types.ts";
import { notation } from "../../lib/cards.js";
import { emptyHand, entryOrder, isFull, withCard, withoutLast } from "../../pad/hand.js";
import type { RulesPage } from "../addresses.ts";
import type { App } from "../app.ts";
import { boardOf, cardKeys } from "../screens/keypad.ts";
import { type View, when } from "../screens/parts.ts";
import { reasonsInFull } from "../screens/reasons.ts";
import type { Event, Hand } from "../state.ts";
import { Draft } from "./draft.ts";

const isInPlay = (plan: Plan, card: string) => Number.isInteger(plan.cards[card]?.value);

// Cards that the rules no longer have go.
function handIn({ trial }: RulesPage, plan: Plan): Hand {
  const fits = trial?.cards.length === plan.size && trial.cards.every((card) => !card || isInPlay(plan, card));
  return fits ? trial : emptyHand(entryOrder(plan.size, plan.width));
}

export function trialOf(page: RulesPage, plan: Plan): View {
  const hand = handIn(page, plan);
  const scored = () => reasonsInFull(entryCell({ layout: notation(hand.cards, plan.width) }, plan) as Cell);
  return html`
    <div class="trial felt">
      <div class="stage">${boardOf(plan, hand, entryOrder(plan.size, plan.width))}</div>
      ${cardKeys({ ...plan, keys: plan.keys.filter((card) => isInPlay(plan, card)) }, nothing)}
      <div aria-live="polite">${when(isFull(hand), () => html`<div class="sheet">${scored()}</div>`)}</div>
    </div>`;
}

export function pressInTrial(app: App, page: RulesPage, event: Event): void {
  const plan = app.ledger.planFor(new Draft(app, page).rules);
  const hand = handIn(page, plan);
  if (event.type === "card") page.trial = withCard(hand, event.card, entryOrder(plan.size, plan.width));
  if (event.type === "place") page.trial = { ...hand, cursor: event.place };
  if (event.type === "undo") page.trial = withoutLast(hand);
  app.draw();
}
