// One hole: each entry's score, the rules that apply once all are in, and warnings of too many of a card.
import { filled } from "../lib/words.ts";
import { score } from "./score.js";
import { sumOver } from "./sets.js";

const cardsInLayout = (layout) => layout?.split(/[ /]+/) ?? [];
const claimedBy = ({ calls }, plan) =>
  plan.claims.filter(({ name }) => calls?.some((call) => call.toUpperCase() === name.toUpperCase()));

// An entry made under other rules may not be.
export function isScorable({ layout }, plan) {
  const cards = cardsInLayout(layout);
  return !layout || (cards.length === plan.size && cards.every((card) => Number.isInteger(plan.cards[card]?.value)));
}

export function entryCell(entry, plan) {
  const layout = entry.layout?.replace(/\w+/g, (card) => plan.cards[card]?.read_as ?? card) ?? null;
  const cards = cardsInLayout(layout);
  let { total: points, items } = entry.layout ? score(cards, plan) : { total: entry.points, items: [] };
  const claims = claimedBy(entry, plan);
  if (claims.length) {
    const item = (terms) => ({ cards: [], places: [], values: [], rule: null, ...terms });
    const [best] = claims.filter(({ replaces }) => replaces !== null).sort((a, b) => a.replaces - b.replaces);
    if (best)
      items = [item({ ...best.item, cards, places: [...cards.keys()], points: best.replaces, reason: best.name })];
    else if (!entry.layout) items = [item({ points, reason: plan.bare })];
    items.push(...claims.filter((claim) => claim !== best).map((claim) => item(claim.item)));
    points = sumOver(items, (each) => each.points);
  }
  return { points, final: points, layout, items, adjustments: [], stand_in: false };
}

export function changeCell(cell, change) {
  if (!change?.points) return;
  cell.final += change.points;
  cell.adjustments.push(change);
}

export function adjustCell(cell, { adjust }, plan) {
  changeCell(cell, { ...plan.adjusted, points: adjust?.points, reason: adjust?.reason || plan.adjusted.reason });
  return cell;
}

// `cells` and `entries` are those of everyone who played it, and `out` is an index into them.
export function settleHole(cells, entries, out, plan) {
  for (const [caller, entry] of entries.entries()) {
    for (const { rivals } of claimedBy(entry, plan)) {
      for (const cell of cells) if (cell !== cells[caller]) changeCell(cell, rivals);
    }
  }
  let judged; // whether the player who went out is lowest is decided once
  for (const { rule, reason, who, add, times, worst, score: wanted, alone } of plan.steps) {
    const finals = cells.map((cell) => cell.final);
    const shares = (among, own) => among.indexOf(own) !== among.lastIndexOf(own);
    if (who !== "exactly") judged ??= finals;
    const clear = judged && judged[out] === Math.min(...judged) && !(alone && shares(judged, judged[out]));
    for (const [at, own] of finals.entries()) {
      const chosen = {
        exactly: own === wanted,
        caught: at === out && !clear,
        clear: at === out && clear,
        out: at === out,
        lowest: own === Math.min(...finals),
        tied: shares(finals, own),
      }[who];
      const points = add + times * Math.max(own, 0) + worst * (Math.max(...finals) - own);
      if (chosen) changeCell(cells[at], { points, reason, rule });
    }
  }
}

export function deckWarnings(cells, players, plan) {
  const cards = cells.flatMap((cell) => cardsInLayout(cell.layout)).map((card) => plan.cards[card]);
  const counts = new Map();
  for (const kind of [...cards.map((card) => card.rank), ...cards.flatMap((card) => card.also ?? [])]) {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const decks = plan.decks[players - 1];
  return [...counts].flatMap(([kind, count]) => {
    const { plural, held } = plan.cards[kind];
    const most = held * decks;
    const values = { found: plan.counts[count] ?? count, cards: plural, most: plan.counts[most] ?? most };
    return count > most ? filled(plan.surplus[decks - 1], values) : [];
  });
}
