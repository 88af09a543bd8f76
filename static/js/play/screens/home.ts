// Home: games in hand, New game, and this phone's games by night.
import { html, nothing } from "lit-html";
import type { Game } from "../../ledger/game.ts";
import { faceOf } from "../../lib/cards.js";
import { dayOf, nth, t, tn } from "../../lib/words.ts";
import type { Page } from "../addresses.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import type { Line } from "../boards.ts";
import { isBegun, isPlaying, openHoles, seatIn } from "../holes.ts";
import { boardOf, gamesOf, orderOf, ownCopies } from "../nights.ts";
import { winnersOf } from "../notices.ts";
import { languageTool } from "./language.ts";
import { figure, icon, listOf, playerTag, type View, when } from "./parts.ts";
import { inOrder } from "./results.ts";
import { serverRow } from "./server.ts";
import { shareNight } from "./sharing.ts";
import { rulesTitle } from "../rules/titles.ts";

// Only so many games are scored to draw Home, however many the phone holds.
const NEWEST = 12;
const FIRST_NIGHTS = 2;
const MORE_NIGHTS = 10;

export function homeScreen(app: App, page: Page & { name: "home" }): Screen {
  const { ledger } = app;
  const { club, visitor, games: listed = [], nameless } = ledger.belonging ?? {};
  const copies = ownCopies(ledger);
  const likely = copies.filter(
    ({ id, ref }, at) => at < NEWEST || ref === ledger.shelf.inHand || listed.includes(id ?? ""),
  );
  const inHand = gamesOf(ledger, likely).filter(isPlaying);
  const rest = copies.filter(({ ref }) => !inHand.some((game) => game.ref === ref));
  const nights = [...new Set(rest.map(({ night }) => night))];
  const shown = page.nights ?? FIRST_NIGHTS;
  const showMore = () => {
    page.nights = shown + MORE_NIGHTS;
    app.draw();
  };
  const shutOut = visitor && !visitor.may_start;
  return {
    title: "Scorekeeper",
    subtitle: club?.name || t("Six-card Golf, with real cards"),
    tools: [
      languageTool(),
      when(club?.id, () => html`<a class="icon-button" href="/club" aria-label=${t("Club")}>${icon("club")}</a>`),
    ],
    body: html`
      ${when(page.wanted && app.connection.away, () => html`<p class="warning" role="status">${wantedWords(page.wanted ?? "")}</p>`)}
      ${when(page.wanted && !app.connection.away, () => listOf([serverRow(app, page.wanted ?? "", t("Open that page again"))]))}
      ${when(inHand.length, () => html`<section><h2>${t("Still playing")}</h2>${listOf(inHand.map((game) => inHandRow(app, game)))}</section>`)}
      ${nights.slice(0, shown).map((night) =>
        nightOf(
          app,
          night,
          gamesOf(
            ledger,
            rest.filter((copy) => copy.night === night),
          ),
        ),
      )}
      ${when(nights.length > shown, () => html`<button class="button quiet" @click=${showMore}>${t("Earlier nights")}</button>`)}
      ${when(!copies.length, () => (shutOut ? byInvitation() : welcome()))}
      ${listOf([
        nameless &&
          serverRow(app, "/club/phone", t("Whose phone is this?"), t("So that the others can tell who entered what")),
      ])}`,
    foot: html`
      ${when(!app.connection.alone, () => html`<a class="button" href="/join">${t("Join a game")}</a>`)}
      ${when(!shutOut, () => html`<a class="button primary" href="#new" data-new-game>${t("New game")}</a>`)}`,
  };
}

function wantedWords(path: string): string {
  if (/^\/(history|stats)/.test(path))
    return t("History needs a connection to the club’s computer. This phone’s games are below.");
  return t("That page needs a connection to the club’s computer. You can play on.");
}

export const emptyOf = (heading: string, text: string) => html`
  <section class="empty">
    <span class="fan" aria-hidden="true"><span class="card">${faceOf("K")}</span><span class="card">2</span><span class="card">A</span></span>
    <h2>${heading}</h2>
    <p>${text}</p>
  </section>`;

export const byInvitation = () =>
  emptyOf(t("By invitation"), t("Ask someone who plays here for their link, or for a game’s code."));
const welcome = () =>
  emptyOf(
    t("Deal the cards"),
    t("After each hole, tap in what everyone ended with. Scorekeeper adds it up by your house rules."),
  );

function inHandRow(app: App, game: Game): View {
  const begun = game.card.holes.some(isBegun);
  const progress = begun ? t("Carry on at hole {hole}", { hole: openHoles(game)[0] ?? 1 }) : t("No scores yet");
  return html`
    <button class="row leads" data-game=${game.id ?? game.ref} @click=${() => app.open(game.ref)}>
      <span>
        <span class="totals seated">${game.seats.filter(({ left }) => left === null).map((seat) => html`<span>${playerTag(seat)}</span> `)}</span>
        <small><b>${progress}</b> · ${dayOf(game.night, app.ledger.clock.tonight())} · ${rulesTitle(app.book, game.name)}</small>
      </span>
    </button>`;
}

function nightOf(app: App, night: string, games: Game[]): View {
  const tonight = app.ledger.clock.tonight();
  const lines = boardOf(games);
  const byPoints = (orderOf(games) ?? "points") === "points";
  const share = html`<button class="button quiet small" @click=${() => shareNight(app, night, games)}>${t("Share")}</button>`;
  const rows = games.map((game) => gameRow(app, game));
  const fold = html`<details><summary>${tn("{count} game", "{count} games", games.length)}</summary>${rows}</details>`;
  return html`
    <section class="night">
      <header class="with-action"><h2>${night === tonight ? t("Tonight") : dayOf(night, tonight)}</h2>${when(lines.length, () => share)}</header>
      <div class="list">${when(lines.length, () => html`<ol class="ranking">${lines.map(lineOf)}</ol>`)}${lines.length ? fold : rows}</div>
      ${when(lines.length && byPoints, () => html`<p class="hint">${t("One point for each player you beat.")}</p>`)}
    </section>`;
}

const lineOf = ({ place, person, figure, detail, reason }: Line) => html`
  <li class=${place === 1 ? "first" : ""}>
    <span class="place">${place ? nth(place) : ""}</span>
    ${playerTag(person)}
    <strong>${figure}</strong>
    <small>${detail}${reason ? html`<br>${reason}` : nothing}</small>
  </li>`;

function gameRow(app: App, game: Game): View {
  const { winners } = game.card;
  const over = winners.length
    ? tn("{names} won", "{names} shared the win", winners.length, { names: winnersOf(game) })
    : t("Abandoned");
  const totals = inOrder(game).map(({ seat, total }) => `${seatIn(game, seat).name} ${figure(total)}`);
  return html`
    <button class="row leads" data-game=${game.id ?? game.ref} @click=${() => app.open(game.ref)}>
      <span><b>${isPlaying(game) ? t("Not finished") : over}</b><small>${totals.join(" · ")}</small></span>
    </button>`;
}
