// This phone's games, by night.
import { type Finish, leaderboard } from "../golf/leaderboard.ts";
import type { Game, Seat } from "../ledger/game.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Copy } from "../ledger/shelf.ts";
import { alike, nameKey } from "../lib/names.js";
import { type Line, linesOf } from "./boards.ts";

// Newest first. Another club's games would not belong on these nights.
export function ownCopies(ledger: Ledger): Copy[] {
  const club = ledger.belonging?.club?.id;
  const isOwn = (copy: Copy) => !copy.gone && (!copy.member || !copy.club || !club || copy.club === club);
  const copies = ledger.shelf.copies().filter((copy) => isOwn(copy) || ledger.shelf.unsent(copy).length);
  return copies.reverse().sort((one, other) => Number(other.night > one.night) - Number(other.night < one.night));
}

export const gamesOf = (ledger: Ledger, copies: Copy[]) => copies.flatMap(({ ref }) => ledger.game(ref) ?? []);

function finishesIn({ seats, card, facts, plan }: Game, keyOf: (seat: Seat) => string): Finish[] {
  const holes = facts.totals_only ? plan.holes : card.holes.filter((hole) => hole.complete && !hole.playoff).length;
  return card.standings.flatMap(({ seat, place, total }) =>
    place ? { player: keyOf(seats[seat - 1] as Seat), place, total: total ?? 0, holes } : [],
  );
}

export const orderOf = (games: Game[]) => games.find((game) => game.night_order)?.night_order;

// `games` are newest first.
export function boardOf(games: Game[]): Line[] {
  const finished = games.filter(({ card }) => card.status === "finished");
  const seats = finished.flatMap((game) => game.seats);
  // Someone new has no id until a game of theirs is sent, and a mended name is in only one game until then.
  // A guest who has a club of their own has two.
  const keyOf = ({ name }: Seat) =>
    seats.find((seat) => seat.player && alike(seat.name, name))?.player ?? nameKey(name);
  const people = new Map([...seats].reverse().map((seat) => [keyOf(seat), seat]));
  const tables = finished.map((game) => finishesIn(game, keyOf));
  return linesOf(leaderboard(tables, orderOf(games)), people);
}
