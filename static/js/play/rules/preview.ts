// What other rules would make of a game, before they are applied.
import { html } from "lit-html";
import { answerWords, valueIn } from "../../golf/rulebook.ts";
import { tally } from "../../golf/tally.js";
import type { Plan, Scorecard } from "../../golf/types.ts";
import type { Game } from "../../ledger/game.ts";
import { misfits } from "../../ledger/misfits.ts";
import { same } from "../../ledger/places.ts";
import { listed, signed, t, tc, tn } from "../../lib/words.ts";
import type { RulesPage } from "../addresses.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import { seatIn, totalOf } from "../holes.ts";
import { emptyOf } from "../screens/home.ts";
import { figure, icon, listOf, playerTag, type View } from "../screens/parts.ts";
import type { Draft } from "./draft.ts";
import { changedName, rulesTitle } from "./titles.ts";
import { offerWith } from "../lineup.ts";

export function previewScreen(app: App, page: RulesPage, draft: Draft, game: Game): Screen {
  const { book } = app;
  const { rules } = draft;
  const plan = app.ledger.planFor(rules);
  const card = tally(game.facts, plan) as Scorecard;
  const changed = book.rules.filter(({ key }) => !same(valueIn(book, rules, key), valueIn(book, game.rules, key)));
  const refusal = objection(game, plan, card);
  const edit = () => {
    page.previewing = false;
    app.draw();
  };
  const apply = () => {
    draft.drop();
    // The server names the rules of a game that it has.
    if (changed.some(({ key }) => key !== book.length)) {
      app.ledger.shelf.amend(game.ref, { name: offerWith(app, rules)?.name ?? changedName(game.name) });
    }
    app.open(game.ref, "replace");
    app.dispatch({ type: "act", action: { kind: "rules", rules } });
  };
  const rows = changed.map((rule) => {
    const [was, now = ""] = [game.rules, rules].map((each) => answerWords(book, rule, valueIn(book, each, rule.key)));
    return html`<div class="row"><span><small>${rule.label}</small><b>${now}</b><small>${t("Before: {answer}", { answer: was ?? "" })}</small></span></div>`;
  });
  const effect = () =>
    html`${totalsOf(game, card)}${notesOn(game, plan, card).map((note) => html`<p class="warning">${note}</p>`)}`;
  return {
    title: t("What would change"),
    subtitle: rulesTitle(app.book, game.name),
    back: html`<button class="icon-button" aria-label=${t("Back to the rules")} @click=${edit}>${icon("back")}</button>`,
    body: changed.length
      ? html`${refusal ? html`<p class="warning error" role="alert">${refusal}</p>` : effect()}${listOf(rows)}`
      : emptyOf(t("Nothing would change"), t("These are the rules that the game already has.")),
    foot:
      changed.length && !refusal
        ? html`<button class="button primary" data-done @click=${apply}>${t("Rescore the game")}</button>`
        : html`<button class="button" @click=${edit}>${t("Back to the rules")}</button>`,
  };
}

function objection(game: Game, plan: Plan, card: Scorecard): string | undefined {
  const old = misfits(game.places, game.plan);
  const lost = card.set_aside.find(
    ({ number }) =>
      !game.card.set_aside.some((hole) => hole.number === number) &&
      !(plan.playoff && game.card.holes[number - 1]?.playoff),
  );
  const why = misfits(game.places, plan).find((each) => !old.includes(each));
  return (
    why ??
    (lost &&
      t("The scores on hole {hole} would be left out, since the game would end before it.", { hole: lost.number }))
  );
}

function totalsOf(game: Game, { standings }: Scorecard): View {
  const row = ({ seat, total }: Scorecard["standings"][number]) => {
    const change = (total ?? 0) - (totalOf(game, seat) ?? 0);
    return html`
      <tr>
        <th scope="row">${playerTag(seatIn(game, seat))}</th>
        <td>${figure(totalOf(game, seat))}</td>
        <td><b>${figure(total)}</b></td>
        <td>${change ? html`<mark>${signed(change)}</mark>` : "–"}</td>
      </tr>`;
  };
  return html`
    <div class="scroller" role="region" aria-label=${t("Totals")} tabindex="0">
      <table class="rescored">
        <thead><tr>${[t("Totals"), t("Now"), t("After"), tc("difference", "Change")].map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
        <tbody>${standings.map(row)}</tbody>
      </table>
    </div>`;
}

function notesOn(game: Game, plan: Plan, card: Scorecard): string[] {
  const names = listed(card.winners.map((seat) => seatIn(game, seat).name));
  const outcome = card.winners.length
    ? tn("{names} would win.", "{names} would share the win.", card.winners.length, { names })
    : t("The game would no longer be over.");
  const bare = game.facts.entries.filter(({ layout }) => !layout).length;
  const unknown = card.holes.filter((hole) => hole.complete && !hole.went_out).map(({ number }) => String(number));
  const hasCards = bare < game.facts.entries.length;
  return [
    !same(card.winners, game.card.winners) && outcome,
    card.set_aside.length > game.card.set_aside.length && t("The playoff would no longer count as it was played."),
    bare > 0 &&
      tn(
        "One score was typed as points, without its cards. It stays as it is.",
        "{count} scores were typed as points, without their cards. They stay as they are.",
        bare,
      ),
    plan.asks_who_went_out &&
      unknown.length > 0 &&
      !game.facts.totals_only &&
      tn(
        "Nobody is marked as going out on hole {holes}. To mark someone, tap their score.",
        "Nobody is marked as going out on holes {holes}. To mark someone, tap their score.",
        unknown.length,
        { holes: listed(unknown) },
      ),
    hasCards &&
      plan.keys.length > game.plan.keys.length &&
      t("The keypad gets a new key. Cards that are already in stay as they were entered."),
  ].filter((note) => note !== false);
}
