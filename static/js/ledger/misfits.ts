// What cannot stand in a game. As scorekeeper/services/phones/misfits.py has it, so that the server has no cause
// to refuse.
import type { Plan, Score } from "../golf/types.ts";
import { t } from "../lib/words.ts";
import { type Seat, seatsIn } from "./game.ts";
import { MOST_SEATS } from "./people.ts";
import { isScore, type Places, partsOf } from "./places.ts";

export function misfits(places: Places, plan: Plan): string[] {
  const seats = seatsIn(places, {});
  const scores = Object.keys(places).filter(isScore);
  const ofScores = scores.map((place) => scoreMisfit(place, places[place] as Score, seats, plan));
  return [seatsMisfit(seats, plan.holes), ...ofScores].filter((why) => why !== null);
}

function seatsMisfit(seats: Seat[], holes: number): string | null {
  const plays = (hole: number) => seats.some(({ joined, left }) => joined <= hole && hole <= (left ?? hole));
  const late = seats.find(({ joined }) => joined > holes);
  if (seats.length > MOST_SEATS) return t("A game has at most {most} players.", { most: MOST_SEATS });
  if (seats.every(({ left }) => left !== null)) return t("Someone has to stay in the game.");
  if (late) {
    return t("{name} would join on hole {hole}, which this game would not have.", {
      name: late.name,
      hole: late.joined,
    });
  }
  const played = Array.from({ length: holes }, (_, at) => plays(at + 1)).every(Boolean);
  return played ? null : t("That would leave a hole with nobody playing it.");
}

function scoreMisfit(place: string, { layout, calls }: Score, seats: Seat[], plan: Plan): string | null {
  const { kind, hole, rest } = partsOf(place);
  const seat = seats.find(({ key }) => key === rest);
  if (!seat) return t("That player has a score on hole {hole}. Make it blank first.", { hole });
  const where = { name: seat.name, hole };
  if (hole > (seat.left ?? hole) || (kind === "score" && hole > plan.holes)) {
    return t("{name}’s score on hole {hole} would be left out. Make it blank first.", where);
  }
  const rows = layout?.split(" / ").map((row) => row.split(" ")) ?? [];
  const isCard = (card: string) => card in plan.cards && (card !== "X" || plan.jokers);
  const fits = rows.flat().length === plan.size && rows[0]?.length === plan.width && rows.flat().every(isCard);
  if (layout && !fits) return t("{name}’s cards on hole {hole} would not fit these rules. Correct them first.", where);
  const lost = calls?.find((call) => !plan.calls.some(({ name }) => name === call));
  if (!lost) return null;
  return t("{name} claimed “{call}” on hole {hole}. Take that off first, or keep the call.", { ...where, call: lost });
}
