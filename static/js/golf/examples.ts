// Worked examples of a rule, scored by the real scorer.
import { workOut } from "./formulas.ts";
import { entryCell, settleHole } from "./hole.js";
import { inFull } from "./plan.ts";
import type { Rule, Rulebook } from "./rulebook.ts";
import type { Cell, Plan, Rules } from "./types.ts";

// The rule's own cards, as far as the deck has them, among others that match nothing.
export function exampleOf(book: Rulebook, rules: Rules, plan: Plan, rule: Rule): (Cell & { own: number[] }) | null {
  const placed = workOut<Record<number, string> | null>(rule.example, inFull(book, rules));
  if (!placed) return null;
  const pointsOf = (card: string) => plan.cards[card]?.value ?? Number.NaN;
  const minusCards = plan.keys.filter((card) => pointsOf(card) < 0);
  const meant: Record<string, string | undefined> = { lowest: minusCards.at(-1), wild: plan.wild?.rank };
  const own = Array.from({ length: plan.size }, (_, place) => {
    const card = meant[placed[place] ?? ""] ?? placed[place] ?? "";
    return Number.isNaN(pointsOf(card)) ? null : card;
  });
  const taken = [plan.wild?.rank, ...own.map((card) => plan.cards[card ?? ""]?.rank)];
  const fillers = book.fillers.filter((card) => card in plan.cards && !taken.includes(card));
  const cards = own.map((card) => card ?? fillers.shift());
  const layout = cards.map((card, place) => (place && place % plan.width === 0 ? `/ ${card}` : card)).join(" ");
  return { ...(entryCell({ layout }, plan) as Cell), own: own.flatMap((card, place) => (card ? place : [])) };
}

// A hole in which the first player went out.
export function holeExampleOf(book: Rulebook, plan: Plan, { scores }: Rule): { name: string; cell: Cell }[] {
  const entries = scores.map((points) => ({ points }));
  const cells = entries.map((entry) => entryCell(entry, plan) as Cell);
  if (cells.length) settleHole(cells, entries, 0, plan);
  return cells.map((cell, at) => ({ name: book.players[at] ?? "", cell }));
}
