// Whether a game's scores fit other rules, as scorekeeper/services/games/settings.py decides it.
import { t, tn } from "../lib/words.ts";
import { isScorable } from "./hole.js";
import { tally } from "./tally.js";
import type { Entry, Facts, Plan, Scorecard } from "./types.ts";

interface Played {
  seats: { name: string; joined: number }[];
  facts: Facts;
  plan: Plan;
  card: Scorecard;
}

// Why the game cannot have that plan, if it cannot.
export function objection({ seats, facts, plan: before, card }: Played, plan: Plan): string | undefined {
  const last = (tally(facts, plan) as Scorecard).holes.filter((hole) => !hole.playoff).length;
  const toEntry = (entry: Entry) => {
    const { hole, playoff } = entry;
    const values = { name: seats[entry.seat - 1]?.name ?? "", hole, last };
    const counts = card.holes[hole - 1]?.playoff === playoff;
    const call = entry.calls?.find((claimed) => !plan.calls.some(({ name }) => name.toLowerCase() === claimed.toLowerCase()));
    if (!playoff && hole > plan.holes) {
      return tn("{name}’s score on hole {hole} would be left out of a game of one hole.", "{name}’s score on hole {hole} would be left out of a game of {count} holes.", plan.holes, values);
    }
    if (playoff && counts && hole > before.holes && (!plan.playoff || plan.holes !== before.holes)) {
      return t("{name}’s score on hole {hole} is part of a playoff that these rules would not have.", values);
    }
    if (call) return t("{name}’s score on hole {hole} claims {call}. Take that off first, or keep the call.", { ...values, call });
    if (!isScorable(entry, plan)) return t("{name}’s cards on hole {hole} would not fit these rules. Correct them first.", values);
    return !playoff && counts && hole > last && !facts.totals_only
      ? t("{name}’s score on hole {hole} would be left out, since a total would reach the limit on hole {last}.", values)
      : undefined;
  };
  const late = seats.find(({ joined }) => joined > plan.holes);
  return facts.entries.map(toEntry).find(Boolean) ?? (late && t("{name} joined on hole {hole}, which this game would not have.", { name: late.name, hole: late.joined }));
}
