// Works out the rulebook's formulas, which scorekeeper/golf/rulebook/formulas.py describes.
import type { Rules } from "./types.ts";

export type Formula = unknown;

// `rules` has a value for every rule.
export function workOut<Value>(formula: Formula, rules: Rules): Value {
  return worked(formula, rules) as Value;
}

function worked(formula: Formula, rules: Rules): unknown {
  if (!formula || typeof formula !== "object") return formula;
  const each = (part: Formula) => worked(part, rules);
  if (!Array.isArray(formula))
    return Object.fromEntries(Object.entries(formula).map(([name, part]) => [name, each(part)]));
  const [operator, ...rest] = formula;
  const value = typeof rest[0] === "string" ? rules[rest[0]] : undefined;
  switch (operator) {
    case "$of":
      return value;
    case "$by": {
      const own = typeof value === "number" ? "#" : String(value);
      return each(rest[1][own in rest[1] ? own : "*"]);
    }
    case "$minus":
      return typeof value === "number" && value < 0;
    case "$difference":
      return Number(value) - Number(rules[rest[1]]);
    case "$text":
      return rest[1].replace("{number}", value);
    case "$any":
      return rest.some(each);
    case "$all":
      return rest.every(each);
    case "$some":
      return rest.map(each).filter((part) => part !== null);
    case "$masks":
      return masks(rest[0], rest[1]);
    default:
      return formula.map(each);
  }
}

// In the order of Python's `combinations`, which decides between equal scores.
function masks(size: number, count: number, from = 0): number[] {
  if (!count) return [0];
  const firsts = Array.from({ length: size - from }, (_, at) => from + at);
  return firsts.flatMap((first) => masks(size, count - 1, first + 1).map((rest) => rest | (1 << first)));
}
