// Who won a night, and why, as scorekeeper/golf/history/leaderboard.py works it out.

export type Order = "points" | "total" | "wins";
export type Measure = "points" | "points_a_game" | "total" | "total_a_game" | "wins" | "margin";

export interface Finish {
  player: string;
  place: number;
  total: number;
  holes: number;
}

export interface Tally extends Record<Measure, number> {
  player: string;
  games: number[];
  rivals: number;
  holes: number;
  place: number | null; // null with too few games
  reason: { by: Measure; over: string[] } | null; // why it is ahead of those with the same figure
}

export interface Board {
  tallies: Tally[];
  measure: Measure;
  unequalTables: boolean;
}

// The first is what people are ranked by, and the rest break ties.
const MEASURES: Record<Order, [Measure, ...Measure[]]> = {
  points: ["points_a_game", "points", "margin"],
  total: ["total_a_game", "wins"],
  wins: ["wins", "total_a_game"],
};
const GAMES_FOR_A_PLACE = 2;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const isBetter = (measure: Measure, one: Tally, other: Tally) =>
  measure === "total_a_game" ? one[measure] < other[measure] : one[measure] > other[measure];

export function leaderboard(games: Finish[][], order: Order = "points"): Board {
  const tables = games.filter((table) => table.length > 1);
  const measures = MEASURES[order];
  const parting = (one: Tally, other: Tally) => measures.find((measure) => one[measure] !== other[measure]);
  const tallies = talliesOf(tables).sort((one, other) => {
    const measure = parting(one, other);
    return (measure ? isBetter(measure, one, other) : one.player < other.player) ? -1 : 1;
  });
  const needed = Math.min(GAMES_FOR_A_PLACE, Math.ceil(Math.max(0, ...tallies.map(({ games }) => games.length)) / 2));
  const ranked = tallies.filter(({ games }) => games.length >= needed);
  for (const [at, own] of ranked.entries()) {
    own.place = ranked.findIndex((other) => !parting(own, other)) + 1;
    const below = ranked.slice(at).find((other) => parting(own, other));
    const by = below && parting(own, below);
    if (!by || by === measures[0]) continue;
    own.reason = reasonFor(
      by,
      own,
      ranked.filter((other) => !parting(below, other)),
    );
  }
  return {
    tallies: [...ranked, ...tallies.filter(({ place }) => !place)],
    measure: plainest(measures[0], ranked),
    unequalTables: new Set(tables.map((table) => table.length)).size > 1,
  };
}

// What most seats had, or the greater of equals.
function usual(values: number[]): number {
  const count = (value: number) => values.filter((each) => each === value).length;
  return [...new Set(values)].sort((one, other) => count(other) - count(one) || other - one)[0] ?? 0;
}

function talliesOf(tables: Finish[][]): Tally[] {
  const seats = tables.flatMap((table, game) => table.map((own) => ({ own, table, game })));
  const size = usual(seats.map(({ table }) => table.length));
  const length = usual(seats.map(({ own }) => own.holes));
  return [...new Set(seats.map(({ own }) => own.player))].map((player) => {
    const played = seats.filter(({ own }) => own.player === player);
    const duels = played.flatMap(({ own, table }) =>
      table.filter((rival) => rival !== own).map((rival) => ({ own, rival })),
    );
    const points = sum(duels.map(({ own, rival }) => (Math.sign(rival.place - own.place) + 1) / 2));
    const total = sum(played.map(({ own }) => own.total));
    const holes = sum(played.map(({ own }) => own.holes));
    return {
      ...{ player, points, total, holes, place: null, reason: null },
      games: played.map(({ game }) => game),
      rivals: duels.length,
      wins: played.filter(({ own }) => own.place === 1).length,
      margin: sum(duels.map(({ own, rival }) => rival.total - own.total)),
      points_a_game: (points * (size - 1)) / duels.length,
      total_a_game: (total * length) / holes,
    };
  });
}

function reasonFor(by: Measure, own: Tally, over: Tally[]): Tally["reason"] {
  const together = over.every((each) => String(each.games) === String(own.games) && own.total < each.total);
  const measure = by === "margin" && together ? "total" : plainest(by, [own, ...over]);
  return { by: measure, over: over.map(({ player }) => player) };
}

// A sum says the same as an average where everyone had the same chances.
function plainest(measure: Measure, tallies: Tally[]): Measure {
  const allAlike = (field: "rivals" | "holes") => new Set(tallies.map((each) => each[field])).size <= 1;
  if (measure === "points_a_game" && allAlike("rivals")) return "points";
  return measure === "total_a_game" && allAlike("holes") ? "total" : measure;
}
