// What has been chosen for a new game. It is kept until the game starts.
import type { Rules } from "../golf/types.ts";
import type { Ledger, Offer } from "../ledger/ledger.ts";
import { same } from "../ledger/places.ts";
import { gamesOf, ownCopies } from "./nights.ts";

export interface Lineup {
  names: string[];
  dealer?: string;
  offer?: string;
  holes?: number;
}

// The likeliest first. The server's list cannot know of a game that has not reached it.
export function offersOf(ledger: Ledger): Offer[] {
  const { club, visitor } = ledger.belonging ?? {};
  const offers = (club ?? visitor)?.offers ?? [];
  const [last] = gamesOf(ledger, ownCopies(ledger).slice(0, 1));
  const anyLength = ({ holes, ...rules }: Rules) => rules;
  const played = last && !last.id && offers.find((offer) => same(anyLength(offer.rules), anyLength(last.rules)));
  return played ? [played, ...offers.filter((offer) => offer !== played)] : offers;
}

export function lineupOf(ledger: Ledger): Lineup {
  const [last] = gamesOf(
    ledger,
    ownCopies(ledger)
      .filter(({ member }) => member)
      .slice(0, 1),
  );
  const stayed = last?.seats.filter(({ left }) => left === null).map(({ name }) => name);
  const names = (last?.unsent ? stayed : ledger.belonging?.club?.last) ?? stayed ?? [];
  return ledger.store.get<Lineup>("lineup") ?? { names };
}
