// What each thing that a user can do to a game comes to, as edits. Seats are given by their numbers on the screen.
import type { Adjustment, Ending, Rules, Score } from "../golf/types.ts";
import { alike } from "../lib/names.js";
import { t } from "../lib/words.ts";
import type { Game, Seat } from "./game.ts";
import { cleanName, type Person, personCalled, Refusal, seatKey } from "./people.ts";
import { type Edit, editsBetween, type Places, placesAfter, rulePlaces, same, scorePlace } from "./places.ts";

interface Slot {
  hole: number;
  seat: number;
}

export type Action =
  | ({ kind: "score"; layout?: string; points?: number; was?: Score | null } & Slot) // `was` showed as typing began
  | ({ kind: "blank" } & Slot)
  | ({ kind: "calls"; calls: string[] } & Slot)
  | ({ kind: "adjust"; adjust: Adjustment | null } & Slot)
  | ({ kind: "swap"; other: number } & Slot)
  | { kind: "wentOut"; hole: number; seat: number | null }
  | { kind: "rules"; rules: Rules }
  | { kind: "end"; ended: Ending | null }
  | { kind: "join"; name: string; hole: number }
  | { kind: "leave" | "comeBack" | "moveUp" | "unseat"; seat: number }
  | { kind: "respell" | "reseat"; seat: number; name: string } // everywhere, or someone else in this game
  | { kind: "undo"; edits: Edit[] };

export function editsFor(game: Game, action: Action, known: Person[]): Edit[] {
  if (!game.writable) throw new Refusal(t("This phone can only read this game."));
  const changes = changesFor(game, action, known);
  const edits = editsBetween(game.places, placesAfter([{ edits: asEdits(changes) }], game.places));
  if (action.kind !== "score" || action.was === undefined) return edits;
  const { was } = action;
  return edits.map(([place, , to]) => [place, was && scoreOf(was), to]);
}

const asEdits = (changes: Places) => Object.entries(changes).map(([place, to]): Edit => [place, null, to ?? null]);

// In the form that the server gives, so that scores can be compared.
export function scoreOf({ layout, points, calls, adjust }: Score): Score {
  return {
    ...(layout ? { layout } : { points }),
    ...(calls?.length ? { calls: [...calls].sort() } : {}),
    ...(adjust?.points ? { adjust } : {}),
  };
}

function changesFor(game: Game, action: Action, known: Person[]): Places {
  const keys = game.seats.map(({ key }) => key);
  const seatAt = (number: number) => game.seats[number - 1] as Seat;
  const placeOf = (hole: number, seat: number) =>
    scorePlace(hole, seatAt(seat).key, Boolean(game.card.holes[hole - 1]?.playoff));
  const amended = ({ hole, seat }: Slot, changes: Score) => {
    const score = game.places[placeOf(hole, seat)] as Score | undefined;
    return score ? { [placeOf(hole, seat)]: scoreOf({ ...score, ...changes }) } : {};
  };
  switch (action.kind) {
    case "score": {
      const { hole, seat, layout, points } = action;
      const was = action.was === undefined ? (game.places[placeOf(hole, seat)] as Score | undefined) : action.was;
      // A call was claimed for the cards that were there.
      const calls = was?.layout === layout && was?.points === points ? was?.calls : [];
      return { [placeOf(hole, seat)]: scoreOf({ layout, points, calls, adjust: was?.adjust }) };
    }
    case "blank":
      return { [placeOf(action.hole, action.seat)]: null };
    case "calls":
      return amended(action, { calls: action.calls });
    case "adjust":
      return amended(action, { adjust: action.adjust ?? undefined });
    case "swap": {
      const [one, other] = [placeOf(action.hole, action.seat), placeOf(action.hole, action.other)];
      return { [one]: game.places[other], [other]: game.places[one] };
    }
    case "wentOut":
      return { [`out:${action.hole}`]: action.seat && seatAt(action.seat).key };
    case "rules":
      return {
        ...Object.fromEntries(Object.keys(game.rules).map((key) => [`rule:${key}`, null])),
        ...rulePlaces(action.rules),
      };
    case "end":
      return { ended: action.ended };
    case "join": {
      const { player, name } = personCalled(cleanName(action.name, namesBeside(game)), known);
      const key = seatKey(name, keys);
      const stay = { joined: action.hole, left: null };
      return { [`who:${key}`]: { player, name }, [`seat:${key}`]: stay, order: [...keys, key] };
    }
    case "leave":
    case "comeBack": {
      const { key, joined, number } = seatAt(action.seat);
      const played = game.facts.entries.filter(({ seat }) => seat === number).map(({ hole }) => hole);
      return { [`seat:${key}`]: { joined, left: action.kind === "leave" ? Math.max(joined - 1, ...played) : null } };
    }
    case "moveUp":
      keys.splice(Math.max(0, action.seat - 2), 0, ...keys.splice(action.seat - 1, 1));
      return { order: keys };
    case "unseat":
      return unseated(game, seatAt(action.seat));
    case "respell": {
      const { key, player } = seatAt(action.seat);
      const name = cleanName(action.name, namesBeside(game, action.seat));
      if (player && known.some((each) => each.player !== player && alike(each.name, name))) {
        throw new Refusal(t("There is already another player called {name}.", { name }));
      }
      return { [`who:${key}`]: { player, name } };
    }
    case "reseat": {
      const { player, name } = personCalled(cleanName(action.name, namesBeside(game, action.seat)), known);
      return { [`who:${seatAt(action.seat).key}`]: { player, name } };
    }
    case "undo":
      if (action.edits.some(([place, , to]) => !same(game.places[place], to) && !/^(who|rule):/.test(place))) {
        throw new Refusal(t("That has changed again since, so it cannot be undone."));
      }
      return Object.fromEntries(action.edits.map(([place, was]) => [place, was]));
  }
}

const namesBeside = (game: Game, seat?: number) =>
  game.seats.filter(({ number }) => number !== seat).map(({ name }) => name);

function unseated(game: Game, { key, name, number }: Seat): Places {
  if (game.facts.entries.some(({ seat }) => seat === number)) {
    throw new Refusal(t("{name} has scores in this game. Mark them as having left instead.", { name }));
  }
  const order = game.seats.map((seat) => seat.key).filter((other) => other !== key);
  const outs = Object.keys(game.places).filter((place) => place.startsWith("out:") && game.places[place] === key);
  return {
    ...Object.fromEntries([`who:${key}`, `seat:${key}`, ...outs].map((place) => [place, null])),
    order,
    dealer: game.places.dealer === key ? (order[number - 1] ?? order[0]) : game.places.dealer,
  };
}
