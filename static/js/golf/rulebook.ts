// The rules as questions and words. No rule's key, default or sentence is written in a script.
import { capital, filled, minus, signed, t } from "../lib/words.ts";
import { type Formula, workOut } from "./formulas.ts";
import { inFull, type Planning } from "./plan.ts";
import type { Call, Rules } from "./types.ts";

export type Value = string | number;

interface Says {
  phrase: string; // in a summary
  sentence: string; // on the rule card
}

interface Need {
  met: Formula;
  value: Value | null; // where only this value has the need
  refuses: boolean; // or else the rule is merely idle, and may stay set
  brings: Rules | null;
}

export interface Rule {
  key: string;
  section: string;
  label: string;
  help: string;
  kind: "choice" | "calls" | "text";
  choices: [Value, string][]; // the default first
  span: [number, number] | null; // any whole number in here is allowed too
  below: string | null; // so long as it is less than this other rule's number
  says: Record<string, Says>;
  needs: Need[];
  example: Formula;
  scores: number[]; // an example of a hole, in which the first player went out
}

// scorekeeper/golf/rulebook/wording.py
export interface Wording {
  rules: Rule[];
  pictures: [key: string, title: string][];
  sections: [section: string, title: string][];
  presets: { id: string; name: string; line: string; rules: Rules }[];
  calls: { most: number; most_points: number; kinds: (Says & { to: Call["to"]; label: string })[] };
  longest_note: number;
  fillers: string[];
  players: string[];
  card: Formula;
}

export type Rulebook = Planning & Wording;

const MOST_PHRASES = 8;
const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export const valueIn = (book: Planning, rules: Rules, key: string) => inFull(book, rules)[key];

// Why this rule, or this value of it, cannot apply.
export const unmet = (book: Planning, rules: Rules, rule: Rule, value?: unknown) =>
  rule.needs.find((need) => [null, value].includes(need.value) && !workOut(need.met, inFull(book, rules)));

export const inForce = (book: Rulebook, rules: Rules) =>
  book.rules.filter((rule) => !unmet(book, rules, rule, valueIn(book, rules, rule.key)));

export const choicesOf = (book: Rulebook, rules: Rules, rule: Rule) =>
  rule.choices.filter(([value]) => {
    const need = unmet(book, rules, rule, value);
    return (!need || need.brings) && !isTooHigh(rules, rule, value);
  });

// Only what differs from the defaults, in the rulebook's order.
export function tidy(book: Rulebook, rules: Rules): Rules {
  const changed = book.rules.filter(({ key }) => key in rules && !isSame(rules[key], book.defaults[key]));
  return Object.fromEntries(changed.map(({ key }) => [key, rules[key]]));
}

// What this answer needs is turned on, and whatever it makes impossible goes back to its default.
export function answered(book: Rulebook, before: Rules, rule: Rule, value: unknown): Rules {
  const rules = { ...before, ...unmet(book, before, rule, value)?.brings, [rule.key]: value };
  const impossible = (each: Rule) =>
    unmet(book, rules, each, rules[each.key])?.refuses || isTooHigh(rules, each, rules[each.key]);
  return tidy(
    book,
    Object.fromEntries(
      book.rules.filter((each) => each.key in rules && !impossible(each)).map(({ key }) => [key, rules[key]]),
    ),
  );
}

export function answerWords(book: Rulebook, rule: Rule, value: unknown): string {
  if (rule.kind === "choice") return rule.choices.find(([each]) => each === value)?.[1] ?? minus(String(value));
  return (
    (rule.kind === "text"
      ? String(value)
      : said(book, rule, value)
          .map(({ phrase }) => phrase)
          .join(", ")) || t("None")
  );
}

// One for a rule, or one for each of its calls.
export function said(book: Rulebook, rule: Rule, value: unknown): Says[] {
  const withValues = (says: Says | undefined, values: Record<string, Value>): Says => ({
    phrase: filled(says?.phrase ?? "", values),
    sentence: filled(says?.sentence ?? "", values),
  });
  const figures = (number: number) => ({ number, signed: signed(number) });
  if (rule.kind === "text") return value ? [withValues(rule.says["*"], { text: String(value) })] : [];
  if (typeof value === "number") return [withValues(rule.says[value] ?? rule.says["#"], figures(value))];
  if (rule.kind === "choice") return [withValues(rule.says[String(value)], {})];
  return (value as Call[]).map(({ name, points, to }) => {
    const kind = book.calls.kinds.find((each) => each.to === to);
    return withValues(kind, { name, ...figures(points) });
  });
}

// What differs from the standard rules, as scorekeeper/golf/rules/summary.py says it.
export function summary(book: Rulebook, given: Rules): string {
  const rules = tidy(book, given);
  const changed = inForce(book, rules).filter(({ key }) => key in rules);
  const phrases = changed.map((rule) =>
    said(book, rule, rules[rule.key])
      .map(({ phrase }) => phrase)
      .join(", "),
  );
  if (phrases.length > MOST_PHRASES) {
    phrases.splice(
      MOST_PHRASES - 1,
      phrases.length,
      t("and {count} more", { count: phrases.length - MOST_PHRASES + 1 }),
    );
  }
  const line = phrases.join(", ") || t("the standard rules");
  return `${capital(line)}.`;
}

// The rules in a link, such as "joker:-3,two:2" or a preset's name. Null where they cannot be read.
export function unpacked(book: Rulebook, text: string): Rules | null {
  if (!text.includes(":")) return book.presets.find(({ id }) => id === text)?.rules ?? null;
  const rules: Rules = {};
  for (const [key = "", packed = ""] of text.split(",").map((part) => part.split(":"))) {
    const rule = book.rules.find((each) => each.key === key);
    rules[key] = rule && read(book, rule, packed);
    if (rules[key] === undefined) return null;
  }
  return isRules(book, rules) ? tidy(book, rules) : null;
}

function read(book: Rulebook, rule: Rule, packed: string): unknown {
  if (rule.kind === "choice") {
    const number = /^[+-]?\d+$/.test(packed) ? Number(packed) : Number.NaN;
    return isInSpan(rule.span, number) ? number : rule.choices.find(([value]) => value === packed)?.[0];
  }
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const text = new TextDecoder().decode(bytes);
    if (rule.kind === "text") return text.slice(0, book.longest_note);
    const calls = (JSON.parse(text) as Call[]).map(({ name, points, to = "self" }) => ({ name, points, to }));
    return calls.length <= book.calls.most && calls.every((call) => isCall(book, call)) ? calls : undefined;
  } catch {
    return undefined;
  }
}

// For rules from a file.
export function isRules(book: Rulebook, rules: Rules): boolean {
  return book.rules.every((rule) => {
    const value = valueIn(book, rules, rule.key);
    if (rule.kind === "text") return typeof value === "string";
    if (rule.kind === "calls") return Array.isArray(value) && value.every((call) => isCall(book, call));
    if (isTooHigh(rules, rule, value)) return false;
    return isInSpan(rule.span, value as number) || rule.choices.some(([each]) => each === value);
  });
}

const ceilingOf = (rules: Rules, { below }: Rule) => Number(below && rules[below]) || Infinity;
const isTooHigh = (rules: Rules, rule: Rule, value: unknown) => Number(value) >= ceilingOf(rules, rule);

export function spanOf(rules: Rules, rule: Rule): [number, number] {
  const [least = 0, most = 0] = rule.span ?? [];
  return [least, Math.min(most, ceilingOf(rules, rule) - 1)];
}

export const isInSpan = (span: Rule["span"], number: number) =>
  span !== null && Number.isInteger(number) && span[0] <= number && number <= span[1];

const isCall = ({ calls }: Rulebook, { name, points, to }: Call) =>
  typeof name === "string" &&
  name.trim() !== "" &&
  Number.isInteger(points) &&
  Math.abs(points) <= calls.most_points &&
  calls.kinds.some((kind) => kind.to === to);
