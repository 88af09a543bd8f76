// What has been chosen for a new game. It is kept until the game starts.
import { tidy } from "../golf/rulebook.ts";
import type { Rules } from "../golf/types.ts";
import type { Offer } from "../ledger/ledger.ts";
import { same } from "../ledger/places.ts";
import { offersIn } from "../ledger/sets.ts";
import { alike } from "../lib/names.js";
import type { App } from "./app.ts";
import { gamesOf, ownCopies } from "./nights.ts";
import { presetName, rulesTitle, UNNAMED } from "./rules/titles.ts";

export interface Lineup {
  names: string[];
  dealer?: string;
  rules?: Rules;
  holes?: number;
}

const lastGame = ({ ledger }: App) =>
  gamesOf(
    ledger,
    ownCopies(ledger)
      .filter(({ member }) => member)
      .slice(0, 1),
  )[0];

// The likeliest first.
export function offersOf(app: App): Offer[] {
  const offers = offersIn(app.ledger);
  const presets = app.book.presets.filter((preset) => !offers.some(({ id }) => id === preset.id));
  return [...offers, ...presets.map((preset) => ({ ...preset, name: presetName(preset.id) }))];
}

const anyLength = ({ book }: App, rules: Rules) => tidy(book, { ...rules, [book.length]: book.defaults[book.length] });

// Whatever the number of holes.
export const offerWith = (app: App, rules: Rules) =>
  offersOf(app).find((each) => same(anyLength(app, each.rules), anyLength(app, rules)));

export function lineupOf(app: App): Lineup {
  const last = lastGame(app);
  const stayed = last?.seats.filter(({ left }) => left === null).map(({ name }) => name);
  const names = (last?.unsent ? stayed : app.ledger.belonging?.club?.last) ?? stayed ?? [];
  return { names, ...app.ledger.store.get<Partial<Lineup>>("lineup") };
}

export function changeLineup(app: App, changes: Partial<Lineup>): void {
  app.ledger.store.set("lineup", { ...app.ledger.store.get<Lineup>("lineup"), ...changes });
}

// With the offer that they are, if they are one.
export function chosenRules(app: App): { rules: Rules; offer?: Offer } {
  const { book } = app;
  const [offers, last, lineup] = [offersOf(app), lastGame(app), lineupOf(app)];
  // The server's order cannot know of a game that has not reached it.
  const follows = last && !last.id && !offers[0]?.default;
  const usual = follows ? (offerWith(app, last.rules)?.rules ?? anyLength(app, last.rules)) : offers[0]?.rules;
  const rules = lineup.rules ?? usual ?? {};
  const offer = offerWith(app, rules);
  return { rules: tidy(book, lineup.holes ? { ...rules, [book.length]: lineup.holes } : rules), offer };
}

// For a set of the table's own. `id` is the set's, where it exists already.
export function unusedName(app: App, typed: string, id?: string): string {
  const name = typed.trim().replace(/\s+/g, " ") || UNNAMED;
  const isCalled = (offer: Offer, wanted: string) =>
    alike(rulesTitle(app.book, offer.name), rulesTitle(app.book, wanted));
  const own = offersOf(app).find((each) => each.id === id);
  if (own && rulesTitle(app.book, own.name) === name) return own.name;
  const isTaken = (wanted: string) =>
    offersOf(app).some((each) => each.own && each.id !== id && isCalled(each, wanted));
  let number = 2;
  while (isTaken(`${name.slice(0, 36)} ${number}`)) number++;
  return isTaken(name) ? `${name.slice(0, 36)} ${number}` : name;
}
