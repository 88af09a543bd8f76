// All else that can be done with a game, and the ways to the server's pages about it.
import { html } from "lit-html";
import type { Ending } from "../../golf/types.ts";
import type { Game } from "../../ledger/game.ts";
import { recall, remember } from "../../lib/store.js";
import { t } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import { isBegun, isPlaying, seatIn } from "../holes.ts";
import type { State } from "../state.ts";
import { act, listOf, look, rowText, type View, when } from "./parts.ts";
import { serverRow } from "./server.ts";
import { rulesTitle } from "../rules/titles.ts";

const LONG_GAME = 18;

const row = (event: string, title: string, hint?: string) =>
  html`<button class="row leads" data-event=${event}>${rowText(title, hint)}</button>`;
const fold = (title: string, inside: View) =>
  html`<details class="list"><summary>${title}</summary>${inside}</details>`;

export function menuScreen(app: App, { game }: State): Screen {
  const page = (part: string) => game.id && `/games/${game.id}${part}`;
  const whose = game.ownSeat ? seatIn(game, game.ownSeat).name : t("Everyone’s");
  const changes = game.member && !game.facts.totals_only;
  return {
    title: t("Menu"),
    subtitle: rulesTitle(app.book, game.name),
    body: html`
      ${listOf([
        game.member && row(look({ name: "players" }), t("Players"), t("Someone joins or leaves, or a name is wrong")),
        row(look({ name: "rules" }), t("Rule card")),
        game.member &&
          html`<a class="row" href="#/games/${game.id ?? game.ref}/rules">${rowText(t("Change the rules"))}</a>`,
        changes &&
          mayPlayOn(game) &&
          row(act({ kind: "rules", rules: { ...game.rules, [app.book.length]: LONG_GAME } }), t("Play on to 18 holes")),
        changes && game.facts.ended && row(act({ kind: "end", ended: null }), t("Take this game up again")),
        changes && app.connection.alone && game.card.winners.length > 0 && abandoning(),
        serverRow(app, page(""), t("This game’s page"), t("Who entered what, the big screen, printing and the bin")),
      ])}
      ${fold(t("This phone"), [
        serverRow(app, page("/seat"), t("Whose cards it enters"), whose),
        preference(app, "columns", t("Enter cards column by column")),
        preference(app, "buzz", t("Buzz on each tap")),
      ])}
      ${when(changes && isPlaying(game), () => fold(t("Stop early"), endings(game)))}`,
    foot: html`
      <div class="onward">
        <a class="button plain" href="#new" data-new-game>${t("New game")}</a>
        <button class="button plain" @click=${() => app.go({ name: "home" })}>${t("Home")}</button>
      </div>`,
  };
}

function mayPlayOn({ plan, facts, card }: Game): boolean {
  const cutShort =
    card.holes.length < plan.holes || card.standings.some(({ total }) => plan.limit && (total ?? 0) >= plan.limit);
  return (
    plan.holes < LONG_GAME && !facts.ended && !cutShort && !card.holes.some((hole) => hole.playoff && isBegun(hole))
  );
}

const ending = (ended: Ending, title: string, hint: string) => row(act({ kind: "end", ended }), title, hint);
// The static site has no bin, so this is also how it sets a practice game aside.
const abandoning = () => ending("abandoned", t("Abandon"), t("Nobody wins, and it stays out of all statistics"));

function endings(game: Game): View {
  return [
    when(
      game.card.holes.some((hole) => hole.complete),
      () => ending("finished", t("Finish now"), t("The complete holes count")),
    ),
    abandoning(),
  ];
}

function preference(app: App, name: string, label: string): View {
  const onChange = ({ target }: { target: HTMLInputElement }) => {
    remember(`prefer:${name}`, target.checked);
    app.refit();
  };
  return html`<label class="row"><input type="checkbox" .checked=${Boolean(recall(`prefer:${name}`))} @change=${onChange}>${rowText(label)}</label>`;
}
