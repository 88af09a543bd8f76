// From rules to the plan that the scorer follows. Everything about the rules comes from the rulebook.
import { filled, signed } from "../lib/words.ts";
import { type Formula, workOut } from "./formulas.ts";
import type { Call, Plan, Rules } from "./types.ts";

// scorekeeper/golf/rulebook/planning.py
export interface Planning {
  defaults: Rules;
  length: string; // the rule that says how many holes
  plan: Formula;
  decks: Formula;
  claims: Record<Call["to"], { own: string; rivals: string; rule: string }>;
}

interface Decks {
  chosen: number | null;
  to_deal: number[]; // by the number of players, from one
  to_earn: Record<string, number | null>; // by rule
}

export const inFull = (book: Planning, rules: Rules): Rules => ({ ...book.defaults, ...rules });

export function planFor(book: Planning, rules: Rules): Plan {
  const every = inFull(book, rules);
  const plan = workOut<Plan>(book.plan, every);
  const { chosen, to_deal, to_earn } = workOut<Decks>(book.decks, every);
  const decks = to_deal.map((count) => chosen ?? Math.max(count, ...Object.values(to_earn).map(Number)));
  return { ...plan, decks, claims: plan.calls.map((call) => claimOf(book, call)) };
}

// What claiming it does: an item beside the score, or in its place, and a change for the others.
function claimOf(book: Planning, { name, points, to }: Call) {
  const { own, rivals, rule } = book.claims[to];
  const values = { name, signed: signed(points) };
  return {
    name,
    item: { points: to === "self" ? points : 0, reason: filled(own, values), rule },
    replaces: to === "instead" ? points : null,
    rivals: to === "others" ? { points, reason: filled(rivals, values), rule } : null,
  };
}

// Most games have the same few rules.
export function planner(book: Planning): (rules: Rules) => Plan {
  const made = new Map<string, Plan>();
  return (rules) => {
    const name = JSON.stringify(rules);
    const plan = made.get(name) ?? planFor(book, rules);
    made.set(name, plan);
    return plan;
  };
}
