// What a change did, in words. One that reaches beyond a single score never happens in silence.
import type { Hole } from "../golf/types.ts";
import type { Action } from "../ledger/actions.ts";
import type { Game } from "../ledger/game.ts";
import { type Edit, editsBetween, partsOf, same } from "../ledger/places.ts";
import { listed, t, tn } from "../lib/words.ts";
import { entryAt, isBegun, seatIn } from "./holes.ts";
import type { Notice } from "./state.ts";

export const winnersOf = (game: Game) => listed(game.card.winners.map((seat) => seatIn(game, seat).name));
export const whoWins = (game: Game) =>
  tn("{names} wins", "{names} share the win", game.card.winners.length, { names: winnersOf(game) });

export const holeName = ({ playoff, number }: Pick<Hole, "playoff" | "number">) =>
  playoff ? t("Playoff, hole {number}", { number }) : t("Hole {number}", { number });

export const setAsideWords = (holes: Hole[]) =>
  tn(
    "Hole {numbers} is set aside, since the game no longer reaches it.",
    "Holes {numbers} are set aside, since the game no longer reaches them.",
    holes.length,
    { numbers: listed(holes.map(({ number }) => String(number))) },
  );

export function noticeOf(before: Game, after: Game, action: Action, edits: Edit[]): Notice | null {
  const done = doneWords(before, after, action);
  const text = [done, upset(before, after)].filter(Boolean).join(" ");
  return text ? { text, undo: done ? edits : undefined } : null;
}

function doneWords(before: Game, after: Game, action: Action): string {
  const name = "seat" in action && action.seat ? seatIn(before, action.seat).name : "";
  switch (action.kind) {
    case "score": {
      const [was, now] = [before, after].map((game) => entryAt(game, action.hole, action.seat)?.calls);
      return was && !now
        ? t("{calls} went with the old cards. Claim it again if it still counts.", { calls: listed(was) })
        : "";
    }
    case "swap":
      return t("{name} and {other} have swapped scores on hole {hole}.", {
        name,
        other: seatIn(before, action.other).name,
        hole: action.hole,
      });
    case "blank":
      return t("{name}’s score for hole {hole} is blank again.", { name, hole: action.hole });
    case "join":
      return t("{name} joins on hole {hole}.", { name: after.seats.at(-1)?.name ?? "", hole: action.hole });
    case "leave":
      return t("{name} has left, and gets no place.", { name });
    case "comeBack":
      return t("{name} is back in the game.", { name });
    case "unseat":
      return t("{name} is no longer in this game.", { name });
    case "respell":
      return t("{name} is now spelled {other} in every game.", { name, other: seatIn(after, action.seat).name });
    case "reseat":
      return t("{other} has {name}’s seat and scores in this game.", { name, other: seatIn(after, action.seat).name });
    case "rules":
      return after.plan.holes === before.plan.holes
        ? ""
        : tn("This is now a game of one hole.", "This is now a game of {count} holes.", after.plan.holes);
    case "end":
      return action.ended ? t("The game was stopped early.") : t("The game is on again.");
    default:
      return "";
  }
}

export function upset(before: Game, after: Game): string {
  const winners = (game: Game) => game.card.winners.map((seat) => seatIn(game, seat).key).sort();
  const aside = after.card.set_aside.filter((hole) => !before.card.set_aside.map(holeName).includes(holeName(hole)));
  const changed = winners(before).length > 0 && !same(winners(before), winners(after)) && !isStillEnding(before, after);
  return [changed && resultWords(before, after), aside.length > 0 && setAsideWords(aside)].filter(Boolean).join(" ");
}

function resultWords(before: Game, after: Game): string {
  const { length } = after.card.winners;
  const now = length
    ? tn("The result has changed: now {names} wins.", "The result has changed: now {names} share the win.", length, {
        names: winnersOf(after),
      })
    : t("The result has changed: nobody has won yet.");
  const earlier = tn("Before, {names} had won.", "Before, {names} had shared the win.", before.card.winners.length, {
    names: winnersOf(before),
  });
  return `${now} ${earlier}`;
}

// The last hole's calls, and who went out, can only be said once its last cards are in.
function isStillEnding(before: Game, after: Game): boolean {
  const last = before.card.holes.filter(isBegun).at(-1)?.number;
  const uncalled = (score: unknown) => ({ ...(score as object), calls: null });
  return editsBetween(before.places, after.places).every(([place, was, to]) => {
    const { kind, hole } = partsOf(place);
    return hole === last && (kind === "out" ? !was : same(uncalled(was), uncalled(to)));
  });
}
