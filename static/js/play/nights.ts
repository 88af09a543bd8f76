// This phone's games, by night.
import { type Finish, leaderboard, type Measure, type Tally } from "../golf/leaderboard.ts";
import type { Game, Seat } from "../ledger/game.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Copy } from "../ledger/shelf.ts";
import { nameKey } from "../lib/names.js";
import { listed, minus, t, tn } from "../lib/words.ts";

export interface Line {
  person: Seat;
  place: number | null;
  figure: string;
  detail: string;
  reason: string;
}

// Newest first. Another club's games would not belong on these nights.
export function ownCopies(ledger: Ledger): Copy[] {
  const club = ledger.belonging?.club?.id;
  const isOwn = (copy: Copy) => !copy.gone && (!copy.member || !copy.club || !club || copy.club === club);
  const copies = ledger.shelf.copies().filter((copy) => isOwn(copy) || ledger.shelf.unsent(copy).length);
  return copies.reverse().sort((one, other) => Number(other.night > one.night) - Number(other.night < one.night));
}

export const gamesOf = (ledger: Ledger, copies: Copy[]) => copies.flatMap(({ ref }) => ledger.game(ref) ?? []);

function finishesIn({ seats, card, facts, plan }: Game): Finish[] {
  const holes = facts.totals_only ? plan.holes : card.holes.filter((hole) => hole.complete && !hole.playoff).length;
  return card.standings.flatMap(({ seat, place, total }) =>
    place ? { player: nameKey(seats[seat - 1]?.name), place, total: total ?? 0, holes } : [],
  );
}

export function boardOf(games: Game[]): Line[] {
  const finished = games.filter(({ card }) => card.status === "finished");
  const people = new Map(finished.flatMap(({ seats }) => seats.map((seat) => [nameKey(seat.name), seat])));
  const { tallies, measure } = leaderboard(finished.map(finishesIn), games[0]?.night_order);
  return tallies.map((tally) => ({
    person: people.get(tally.player) as Seat,
    place: tally.place,
    figure: figureOf(tally, measure),
    detail: tn("{count} win, total {total}", "{count} wins, total {total}", tally.wins, { total: tally.total }),
    reason: tally.reason
      ? reasonWords(tally.reason.by, listed(tally.reason.over.map((player) => people.get(player)?.name ?? "")))
      : tally.place
        ? ""
        : t("Too few games for a place"),
  }));
}

function figureOf(tally: Tally, measure: Measure): string {
  const count = Math.round(tally[measure] * 10) / 10;
  if (measure === "points") return tn("{count} point", "{count} points", count);
  if (measure === "wins") return tn("{count} win", "{count} wins", count);
  return measure === "total" ? minus(count) : t("{count} a game", { count });
}

function reasonWords(by: Measure, names: string): string {
  if (by === "wins") return t("Ahead of {names} with more wins", { names });
  if (by === "margin") return t("Ahead of {names} by wider margins", { names });
  if (by === "points" || by === "points_a_game") return t("Ahead of {names} with more points in all", { names });
  return t("Ahead of {names} with a lower total", { names });
}
