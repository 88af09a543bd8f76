// A game as the screens show it: this phone's side of it, scored.
import { tally } from "../golf/tally.js";
import type { Ending, Entry, Facts, Plan, Rules, Score, Scorecard } from "../golf/types.ts";
import { isScore, type Places, partsOf, type Stay, under, type Who } from "./places.ts";
import type { Copy, Looks } from "./shelf.ts";

export interface Seat extends Who, Stay, Looks {
  key: string; // never changes
  number: number; // clockwise from 1
}

export interface Game extends Omit<Copy, "history"> {
  places: Places;
  rules: Rules;
  plan: Plan;
  seats: Seat[];
  ownSeat: number | null;
  facts: Facts;
  card: Scorecard;
  unsent: number; // steps
}

export const rulesIn = (places: Places): Rules => Object.fromEntries(under("rule", places));

export function seatsIn(places: Places, looks: Record<string, Looks>): Seat[] {
  const seated = under<Who>("who", places);
  const keys = new Set([...((places.order ?? []) as string[]), ...seated.keys()]);
  return [...keys]
    .filter((key) => seated.has(key))
    .map((key, at) => ({
      ...{ colour: at, badge: "", joined: 1, left: null },
      ...(Object.hasOwn(looks, key) ? looks[key] : {}),
      ...(places[`seat:${key}`] as Stay | undefined),
      ...(seated.get(key) as Who),
      key,
      number: at + 1,
    }));
}

export function gameOf({ history, ...copy }: Copy, places: Places, plan: Plan, unsent: number): Game {
  const seats = seatsIn(places, copy.looks);
  const numbers = new Map<unknown, number>(seats.map(({ key, number }) => [key, number]));
  const entries = Object.keys(places)
    .filter(isScore)
    .flatMap((place): Entry[] => {
      const { kind, hole, rest } = partsOf(place);
      const seat = numbers.get(rest);
      return seat ? [{ ...(places[place] as Score), hole, seat, playoff: kind === "playoff" }] : [];
    });
  const facts: Facts = {
    seats: seats.map(({ number, joined, left }) => ({ number, joined, left })),
    entries,
    went_out: Object.fromEntries([...under("out", places)].map(([hole, key]) => [hole, numbers.get(key) ?? 0])),
    ended: (places.ended ?? null) as Ending | null,
    totals_only: copy.totals_only,
    first_dealer: numbers.get(places.dealer) ?? 1,
  };
  const ownSeat = numbers.get(copy.own_seat) ?? null;
  const card = tally(facts, plan) as Scorecard;
  return { ...copy, places, rules: rulesIn(places), plan, seats, ownSeat, facts, card, unsent };
}
