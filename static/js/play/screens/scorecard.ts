// Every hole's scores, with running totals. Each square opens its score.
import { html, nothing } from "lit-html";
import type { Hole } from "../../golf/types.ts";
import type { Game, Seat } from "../../ledger/game.ts";
import { toldApart } from "../../lib/labels.ts";
import { minus, signed, t, tc } from "../../lib/words.ts";
import { entryAt, isBegun, isPlaying, openHoles, seatIn, totalOf } from "../holes.ts";
import { setAsideWords } from "../notices.ts";
import { figure, openSlot, playerTag, type View, when } from "./parts.ts";

// As in play.css.
export const isOnItsSide = matchMedia("(orientation: landscape) and (max-height: 520px)");

const counts = (game: Game, hole: Hole) => !hole.playoff && (hole.complete || game.card.status !== "finished");
const sumOf = (game: Game, holes: Hole[], seat: number) =>
  holes.filter((hole) => counts(game, hole)).reduce((sum, hole) => sum + (hole.cells[seat]?.final ?? 0), 0);

export function scorecardOf(game: Game): View {
  const holes = game.card.holes.filter((hole) => isPlaying(game) || isBegun(hole));
  const nines = Array.from({ length: Math.ceil(holes.length / 9) }, (_, at) => holes.slice(at * 9, at * 9 + 9));
  return html`
    <div class="scroller" role="region" aria-label=${t("Scorecard")} tabindex="0">
      ${isOnItsSide.matches ? (nines.length ? nines : [[]]).map((nine, at) => across(game, nine, at >= nines.length - 1)) : down(game, nines)}
    </div>
    <ul class="footnotes">${footnotes(game).map((note) => html`<li>${note}</li>`)}</ul>`;
}

function down(game: Game, nines: Hole[][]): View {
  const { seats, card, plan } = game;
  const labels = toldApart(
    seats.map(({ name }) => name),
    Math.max(6, Math.floor(36 / seats.length)),
  );
  const row = (hole: Hole) =>
    html`<tr class=${lookOf(game, hole)}><th scope="row">${headOf(game, hole)}</th>${seats.map((seat) => square(game, hole, seat, true))}</tr>`;
  const subtotal = (nine: Hole[]) => html`
    <tr class="subtotal">
      <th scope="row">${nine[0]?.number}–${nine.filter((hole) => !hole.playoff).at(-1)?.number}</th>
      ${seats.map(({ number }) => html`<td>${nine.some(isBegun) ? minus(sumOf(game, nine, number)) : ""}</td>`)}
    </tr>`;
  const aside = ({ number, cells }: Hole) => html`
    <tr class="uncounted">
      <th scope="row">${number}</th>${seats.map((seat) => html`<td><span><b>${minus(cells[seat.number]?.final ?? "")}</b></span></td>`)}
    </tr>`;
  return html`
    <table class="scorecard">
      <thead>
        <tr>
          <th scope="col">${t("Hole")}</th>
          ${seats.map(({ name, colour }, at) => html`<th scope="col" class="p${colour}" title=${name}><bdi>${labels[at]}</bdi></th>`)}
        </tr>
      </thead>
      <tbody>
        ${nines.map((nine) => [nine.map(row), when(plan.holes > 9 && !nine[0]?.playoff, () => subtotal(nine))])}
        ${card.set_aside.map(aside)}
      </tbody>
    </table>`;
}

// On its side, the holes run across as on a golfer's card, nine to a table, and it stands for the standings too.
function across(game: Game, holes: Hole[], withTotals: boolean): View {
  const row = (seat: Seat) => html`
    <tr>
      <th scope="row">${playerTag(seat, withTotals ? seat.number : undefined)}</th>
      ${holes.map((hole) => square(game, hole, seat, false))}
      <td class="total" data-total-of=${withTotals ? seat.number : nothing}>${withTotals ? figure(totalOf(game, seat.number)) : minus(sumOf(game, holes, seat.number))}</td>
    </tr>`;
  return html`
    <table class="scorecard across">
      <thead>
        <tr>
          <th scope="col">${t("Hole")}</th>
          ${holes.map((hole) => html`<th scope="col">${headOf(game, hole)}</th>`)}
          <th scope="col">${withTotals ? t("Total") : `${holes[0]?.number}–${holes.at(-1)?.number}`}</th>
        </tr>
      </thead>
      <tbody>${game.seats.map(row)}</tbody>
    </table>`;
}

const isCurrent = (game: Game, hole: Hole) => hole.number === openHoles(game)[0];
const lookOf = (game: Game, hole: Hole) =>
  isCurrent(game, hole) ? "current" : game.card.winners.length && !hole.complete ? "uncounted" : "";
const headOf = (game: Game, hole: Hole) =>
  html`${game.facts.totals_only ? tc("holes", "All") : hole.number}${when(hole.playoff, () => html`<small>${t("playoff")}</small>`)}`;

function square(game: Game, hole: Hole, { number: seat, name }: Seat, running: boolean): View {
  const cell = hole.cells[seat];
  const open = cell || (hole.due.includes(seat) && (isBegun(hole) || isCurrent(game, hole)));
  const total = () => html`<small>${minus(sumOf(game, game.card.holes.slice(0, hole.number), seat))}</small>`;
  const body = cell
    ? html`<b>${minus(cell.final)}${notesOn(game, hole, seat).length ? "*" : ""}</b>${when(running && hole.number > 1 && counts(game, hole), total)}`
    : html`<small>${isCurrent(game, hole) && seat === hole.dealer ? tc("is the dealer", "deals") : "–"}</small>`;
  return html`
    <td class=${running ? "" : lookOf(game, hole)} data-slot="${hole.number}:${seat}">
      ${when(open, () => html`<button data-event=${openSlot(hole, seat)}><span class="unseen">${name}: </span>${body}</button>`)}
    </td>`;
}

function notesOn(game: Game, hole: Hole, seat: number): string[] {
  const { adjustments = [], stand_in } = hole.cells[seat] ?? {};
  return [
    ...(entryAt(game, hole.number, seat)?.calls ?? []),
    ...adjustments.map(({ reason, points }) => `${reason}, ${signed(points)}`),
    ...(stand_in ? [t("not yet joined, so the highest score")] : []),
  ];
}

function footnotes(game: Game): string[] {
  const { holes, set_aside } = game.card;
  const marked = holes.flatMap((hole) =>
    Object.keys(hole.cells).flatMap((seat) => {
      const notes = notesOn(game, hole, Number(seat)).join("; ");
      return notes
        ? t("* {name}, hole {hole}: {notes}.", { name: seatIn(game, Number(seat)).name, hole: hole.number, notes })
        : [];
    }),
  );
  return set_aside.length ? [setAsideWords(set_aside), ...marked] : marked;
}
