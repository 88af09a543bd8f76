// Takes over what earlier releases stored on this phone. Their steps go to the server as they were, too, since
// only it can tell whether it has had them: see scorekeeper/services/phones/released.py.
import type { Entry, Facts, Rules, Score } from "../golf/types.ts";
import { scoreOf } from "./actions.ts";
import { type Club, Ledger, type Offer } from "./ledger.ts";
import { seatKey } from "./people.ts";
import {
  type Edit,
  editsBetween,
  type Places,
  placesAfter,
  rulePlaces,
  type Step,
  scorePlace,
  stepOn,
} from "./places.ts";
import type { About, Copy, Looks } from "./shelf.ts";
import { Store } from "./store.ts";

interface OldGame extends Omit<About, "looks" | "mark" | "own_seat" | "totals_only"> {
  rules: Rules;
  seats: ({ id: number; key?: string; player: string | null; name: string } & Looks)[];
  facts: Facts;
  ownSeat: number | null;
}

interface OldRecord {
  ref: string;
  own?: string;
  id?: string;
  copy?: OldGame;
  mine?: OldGame; // as it was played here
  parent?: { uid: string };
  apart?: boolean;
  opened?: number;
}

interface OldStep {
  key: string;
  game: string;
  order: number;
  kind: "entry" | "swap" | "went_out" | "jokers" | "status";
  hole: number;
  playoff?: boolean;
  seat?: number;
  other?: number;
  was?: unknown;
  to?: unknown;
  choice?: string;
}

interface OutboxItem {
  key: string;
  game: string;
  order: number;
  path: string;
  seat?: number;
  body: Score & { replaces?: number; follows?: string; went_out?: number };
}

// `old` is the same storage, with no prefix.
export function takeOver(old: Store, ledger: Ledger): void {
  const all = <Value>(start: string) => old.names(start).flatMap((name) => old.get<Value>(name) ?? []);
  const steps = [...all<OutboxItem>("outbox:").map(fromOutbox), ...all<OldStep>("step:")];
  steps.sort((one, other) => one.order - other.order);
  const records = all<OldRecord>("kept:");
  for (const { game } of steps) if (!records.some(({ ref }) => ref === game)) records.push({ ref: game, id: game });
  const club = old.get<Club>("club");
  if (club && !ledger.belonging) ledger.keepClub({ club: { ...club, offers: club.offers.map(withoutPlan) }, page: "" });
  for (const record of records) {
    const own = steps.filter(({ game }) => game === record.ref);
    const ref = takeGame(ledger, record, own);
    if (old.get("hand") === record.ref) ledger.shelf.inHand = ref;
    const screen = old.get<object>(`with:${record.ref}`) ?? fromDrafts(old, record.ref);
    if (screen) ledger.store.set(`screen:${ref}`, { ...screen, seating: undefined, notice: null });
    // Game by game, since storage may not have room for everything twice.
    const names = own.flatMap(({ key }) => [`step:${key}`, `outbox:${key}`]);
    swapIn(old, ledger.store, [...names, `kept:${record.ref}`, `with:${record.ref}`]);
  }
  const rest = ["outbox:", "draft:", "game:", "spot:", "club", "hand", "new-game", "offered"];
  swapIn(
    old,
    ledger.store,
    rest.flatMap((start) => old.names(start)),
  );
}

// What the previous release's page carries to a new address, as this one would store it.
export function carriedByRelease({
  games,
}: {
  games: { held: OldRecord; steps: OldStep[] }[];
}): Record<string, unknown> {
  const store = new Store(null);
  const ledger = new Ledger({ store, now: Date.now, ask: async () => null, newKey: () => "", changed() {} });
  for (const { held, steps } of games) takeGame(ledger, { own: held.ref, ...held }, steps);
  return Object.fromEntries(store.names("").map((name) => [name, store.get(name)]));
}

const withoutPlan = ({ id, name, line, rules }: Offer) => ({ id, name, line, rules });

// The old names go only once the new ones are safely stored.
function swapIn(old: Store, store: Store, names: string[]): void {
  if (!store.fails) for (const name of names) old.delete(name);
}

function takeGame(ledger: Ledger, record: OldRecord, steps: OldStep[]): string {
  const { shelf } = ledger;
  const game = (steps.length ? record.mine : null) ?? record.copy;
  const keys = new Map<unknown, string>();
  for (const { id, key, name } of game?.seats ?? []) {
    keys.set(id, key ?? (record.id ? String(id) : seatKey(name, [...keys.values()])));
  }
  const held = shelf.find(({ id, uid }) => (record.id && id === record.id) || (uid && uid === game?.uid));
  const copy = held ?? copyOf(ledger, record, game, keys);
  if (!held) shelf.put(copy);
  let places = placesAfter(shelf.whole(copy));
  for (const old of steps.filter(({ key }) => !shelf.whole(copy).some((step) => step.key === key))) {
    const step: Step = stepOn(places, old.key, editsOf(old, keys), old.kind === "swap" ? "swap" : undefined);
    shelf.add(copy.ref, record.id ? { ...step, released: old } : step);
    places = placesAfter([step], places);
  }
  return copy.ref;
}

function copyOf(ledger: Ledger, record: OldRecord, game: OldGame | undefined, keys: Map<unknown, string>): Copy {
  const ref = record.own ?? ledger.newKey();
  const keyOf = (number: number | null) => keys.get(game?.seats[(number ?? 0) - 1]?.id) ?? null;
  const places = game ? placesOf(game, keyOf) : {};
  const first = record.id
    ? stepOn({}, "", editsBetween({}, places), "heard")
    : stepOn({}, `start-${ref}`, editsBetween({}, places), "start");
  return {
    ...{ ref, id: record.id ?? null, mark: record.id ? "" : null, revision: null, history: [first] },
    ...{ uid: game?.uid ?? null, club: game?.club ?? null, name: game?.name ?? "", rematch: game?.rematch },
    ...(game ? { night: game.night, started_at: game.started_at } : ledger.clock.beginning()),
    ...{
      member: game?.member ?? true,
      writable: game?.writable ?? true,
      totals_only: Boolean(game?.facts.totals_only),
    },
    ...{ parent: record.parent?.uid ?? null, apart: record.apart || undefined, opened: record.opened ?? 0 },
    own_seat: keyOf(game?.ownSeat ?? null),
    looks: Object.fromEntries(game?.seats.map(({ id, colour, badge }) => [keys.get(id), { colour, badge }]) ?? []),
  };
}

function placesOf({ rules, seats, facts }: OldGame, keyOf: (number: number) => string | null): Places {
  const order = seats.map((_, at) => keyOf(at + 1));
  const places: Places = { order, dealer: keyOf(facts.first_dealer), ended: facts.ended, ...rulePlaces(rules) };
  for (const [at, { player, name }] of seats.entries()) {
    const { joined, left } = facts.seats[at] ?? {};
    Object.assign(places, {
      [`who:${order[at]}`]: { player: player ?? null, name },
      [`seat:${order[at]}`]: { joined, left },
    });
  }
  for (const entry of facts.entries)
    places[scorePlace(entry.hole, keyOf(entry.seat) ?? "", entry.playoff)] = scoreOf(entry);
  for (const [hole, seat] of Object.entries(facts.went_out)) places[`out:${hole}`] = keyOf(seat);
  return places;
}

function editsOf({ kind, hole, playoff, seat, other, was, to, choice }: OldStep, keys: Map<unknown, string>): Edit[] {
  const keyOf = (id: unknown) => (id ? (keys.get(id) ?? String(id)) : null);
  const place = (id: unknown) => scorePlace(hole, keyOf(id) ?? "", Boolean(playoff));
  const score = (held: unknown) => (held ? scoreOf(held as Entry) : null);
  if (choice === "theirs") return [];
  if (kind === "entry") return [[place(seat), score(was), score(to)]];
  if (kind === "went_out") return [[`out:${hole}`, keyOf(was), keyOf(to)]];
  if (kind === "jokers") return [["rule:joker", null, to]];
  if (kind === "status") return [["ended", was ?? null, to === "playing" ? null : to]];
  const [first, second] = Array.isArray(was) ? was.map(score) : [];
  return [
    [place(seat), first, second],
    [place(other), second, first],
  ];
}

// The first release kept the requests themselves.
function fromOutbox({ key, game, order, path, seat, body }: OutboxItem): OldStep {
  const step = { key, game, order, hole: Number(path.split("/")[1]) };
  if (path === "jokers") return { ...step, kind: "jokers", to: body.points };
  if (!seat) return { ...step, kind: "went_out", to: body.went_out };
  const seen = { replaces: body.replaces ?? 0, follows: body.follows };
  return { ...step, ...seen, kind: "entry", seat, to: scoreOf(body) };
}

// And each half-typed score under a name of its own.
function fromDrafts(old: Store, id: string): object | null {
  const parked = old.names(`draft:${id}:`).map((name) => {
    const [hole, seat] = name.split(":").slice(2).map(Number);
    const { hand, digits } = old.get<{ hand: unknown; digits: string }>(name) ?? {};
    return { hole, seat, draft: { hand, sum: digits, was: null, typed: true } };
  });
  return parked.length ? { parked, hole: parked[0]?.hole } : null;
}
