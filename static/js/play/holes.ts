// Questions about a game. Holes and seats are given by their numbers.
import type { Entry, Hole, Score } from "../golf/types.ts";
import type { Game, Seat } from "../ledger/game.ts";

export const hasHole = (game: Game, number = 0) => Boolean(game.card.holes[number - 1]);
export const hasSeat = (game: Game, number: number | null = 0) => Boolean(game.seats[(number ?? 0) - 1]);
export const holeIn = (game: Game, number: number) => game.card.holes[number - 1] as Hole;
export const seatIn = (game: Game, number: number) => game.seats[number - 1] as Seat;
export const isPlaying = (game: Game) => game.card.status === "playing";
export const isBegun = (hole: Hole) => Object.keys(hole.cells).length > 0;
export const totalOf = (game: Game, seat: number) => game.card.standings[seat - 1]?.total ?? null;

export function entryAt(game: Game, number: number, seat: number): Entry | null {
  const playoff = game.card.holes[number - 1]?.playoff;
  return (
    game.facts.entries.find((each) => each.hole === number && each.seat === seat && each.playoff === playoff) ?? null
  );
}

export function missingIn(game: Game, number: number): number[] {
  const hole = game.card.holes[number - 1];
  return hole ? hole.due.filter((seat) => !hole.cells[seat]) : [];
}

export const openHoles = (game: Game) =>
  isPlaying(game) ? game.card.holes.filter((hole) => !hole.complete).map((hole) => hole.number) : [];

// The first hole that lacks this phone's own cards, or else the first open one after `number`.
export function holeAfter(game: Game, number: number): number | undefined {
  const open = openHoles(game).filter((hole) => hole !== number);
  const own = open.find((hole) => missingIn(game, hole).includes(game.ownSeat ?? 0));
  return own ?? open.find((hole) => hole > number) ?? open[0];
}

export const asksWhoWentOut = (game: Game) => game.plan.asks_who_went_out && !game.facts.totals_only;
export const sameScore = (one: Score | null, other: Score | null) =>
  (one?.layout ?? one?.points) === (other?.layout ?? other?.points);
