// Why a score is what it is, and the calls that can be claimed for it.
import { html } from "lit-html";
import type { Cell, Item } from "../../golf/types.ts";
import type { Game } from "../../ledger/game.ts";
import { minus, signed, t } from "../../lib/words.ts";
import { entryAt } from "../holes.ts";
import { act, cardRun, type View, when } from "./parts.ts";

// As a sum that a child could check: "−2 + 6", "10 − 2".
const sumOf = ({ values }: Item) =>
  values.map((value, at) => (at ? ` ${value < 0 ? "−" : "+"} ${Math.abs(value)}` : minus(value))).join("");

const isPlain = ({ rule, cards }: Item) => !rule && cards.length > 0;

export function reasonsInLine({ items, adjustments }: Pick<Cell, "items" | "adjustments">): View[] {
  const ofItem = (item: Item) => {
    if (!isPlain(item)) return html`<span class="reason">${item.reason} = <b>${minus(item.points)}</b></span>`;
    const atFace = String(item.cards) === String(item.values);
    const sum = item.cards.length > 1 ? `${sumOf(item)} = ` : "";
    return html`<span class="reason whole">${when(!atFace, () => html`<span class="dealt">${cardRun(item.cards)}: </span>`)}${sum}<b>${minus(item.points)}</b></span>`;
  };
  const changes = adjustments.map(
    ({ reason, points }) => html`<span class="reason">${reason} <b>${signed(points)}</b></span>`,
  );
  return [...items.map(ofItem), ...changes].flatMap((reason, at) => (at ? [" · ", reason] : [reason]));
}

export function reasonsInFull({ items, adjustments, points, final }: Omit<Cell, "layout" | "stand_in">): View {
  const line = (said: View, figure: string, look = "") =>
    html`<div class=${look}><dt>${said}</dt><dd>${figure}</dd></div>`;
  const said = (item: Item) =>
    html`${when(item.cards.length, () => cardRun(item.cards))}${isPlain(item) ? item.cards[1] && sumOf(item) : item.reason}`;
  return html`
    <dl class="reasons">
      ${when(!items.length && adjustments.length, () => line(t("Points"), minus(points)))}
      ${items.map((item) => line(said(item), minus(item.points)))}
      ${adjustments.map((change) => line(change.reason, signed(change.points)))}
      ${line(t("Score"), minus(final), "sum")}
    </dl>`;
}

// One tap claims a call, and another takes it back.
export function callChips(game: Game, hole: number, seat: number): View[] {
  const entry = game.writable ? entryAt(game, hole, seat) : null;
  const claimed = entry?.calls ?? [];
  const chip = ({ name }: { name: string }) => {
    const calls = claimed.includes(name) ? claimed.filter((call) => call !== name) : [...claimed, name];
    return html`<button class="chip" aria-pressed=${claimed.includes(name)} data-event=${act({ kind: "calls", hole, seat, calls })}><span>${name}</span></button>`;
  };
  return entry ? game.plan.calls.map(chip) : [];
}
