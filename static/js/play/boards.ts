// A night's leaderboard in words, as scorekeeper/web/history/boards.py has them.
import type { Board, Measure, Tally } from "../golf/leaderboard.ts";
import type { Seat } from "../ledger/game.ts";
import { language, listed, minus, signed, t, tn } from "../lib/words.ts";

export interface Line {
  person: Seat;
  place: number | null;
  figure: string;
  detail: string;
  reason: string;
}

const byName = (one: string, other: string) => one.localeCompare(other, "en");

export function linesOf(board: Board, people: Map<string, Seat>): Line[] {
  const { tallies, measure } = board;
  const figureOf = figures(tallies, measure);
  const lines = tallies.map((tally) => ({
    person: people.get(tally.player) as Seat,
    place: tally.place,
    figure: amount(figureOf(tally), measure),
    detail: detailOf(tally, board),
    reason: reasonOf(tally, tallies, people),
  }));
  const rank = ({ place }: Line) => place ?? lines.length + 1;
  return lines.sort((one, other) => rank(one) - rank(other) || byName(one.person.name, other.person.name));
}

function amount(figure: string, measure: Measure): string {
  const count = { 0: 0, "½": 1, 1: 1 }[figure] ?? 2;
  if (measure === "points") return tn("{figure} point", "{figure} points", count, { figure });
  if (measure === "wins") return tn("{figure} win", "{figure} wins", count, { figure });
  if (measure === "points_a_game") return t("{figure} points a game", { figure });
  return measure === "total" ? t("{figure} in all", { figure }) : t("{figure} a game", { figure });
}

function detailOf(tally: Tally, { measure, unequalTables }: Board): string {
  const wins = tn("{count} win", "{count} wins", tally.wins);
  const total = t("total {total}", { total: tally.total });
  const games = tn("{count} game", "{count} games", tally.games.length);
  const points = halves(tally.points);
  const earned = unequalTables
    ? tn("{points} of {count} point", "{points} of {count} points", tally.rivals, { points })
    : tn("{points} point in {games}", "{points} points in {games}", Math.ceil(tally.points), { points, games });
  if (measure === "points_a_game") return [earned, wins, total].join(" · ");
  if (measure === "total_a_game") return [games, wins, total].join(" · ");
  return measure === "total" ? wins : [measure === "wins" ? games : wins, total].join(" · ");
}

function reasonOf(tally: Tally, tallies: Tally[], people: Map<string, Seat>): string {
  if (!tally.reason) return tally.place ? "" : t("One game is too few for a place");
  const { by, over } = tally.reason;
  const rivals = tallies.filter(({ player }) => over.includes(player));
  const figureOf = figures([tally, ...rivals], by);
  const names = over.map((player) => people.get(player)?.name ?? "").sort(byName);
  const values = {
    names: names.length < 3 ? listed(names) : t("{count} players", { count: names.length }),
    own: figureOf(tally),
    theirs: listed([...new Set(rivals.map(figureOf))]),
  };
  if (by === "wins") return t("Ahead of {names} on wins, {own} to {theirs}", values);
  if (by === "margin") return t("Ahead of {names} on margin, {own} to {theirs}", values);
  if (by === "total") return t("Ahead of {names} on a lower total, {own} to {theirs}", values);
  if (by === "total_a_game") return t("Ahead of {names} on a lower total a game, {own} to {theirs}", values);
  return t("Ahead of {names} on points in all, {own} to {theirs}", values);
}

function figures(tallies: Tally[], measure: Measure): (tally: Tally) => string {
  if (measure === "points") return ({ points }) => halves(points);
  if (measure === "margin") return ({ margin }) => signed(margin);
  if (measure === "total" || measure === "wins") return (tally) => minus(tally[measure]);
  // With as many decimals as it takes for unequal averages to look unequal.
  const values = [...new Set(tallies.map((tally) => tally[measure]))];
  let digits = 1;
  while (new Set(values.map((value) => fixed(value, digits))).size < values.length) digits++;
  return (tally) => fixed(tally[measure], digits);
}

// A half rounds up, as it does by hand.
function fixed(value: number, digits: number): string {
  const size = Math.round(Number(`${Math.abs(value)}e${digits}`)) / 10 ** digits;
  const decimalMark = (0.5).toLocaleString(language).charAt(1);
  return minus((Math.sign(value) * size).toFixed(digits)).replace(".", decimalMark);
}

const halves = (points: number) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points));
