// What the phone holds and what waits. Storage, the clock and the network are passed in, so it can be simulated.
import { rematchDealer } from "../golf/tally.js";
import type { Plan, Rules } from "../golf/types.ts";
import { alike } from "../lib/names.js";
import { t } from "../lib/words.ts";
import { type Action, editsFor } from "./actions.ts";
import { Clock } from "./clock.ts";
import { type Ask, Courier, messageFor } from "./courier.ts";
import { type Game, gameOf, rulesIn, seatsIn } from "./game.ts";
import { misfits } from "./misfits.ts";
import { cleanName, MOST_SEATS, type Person, personCalled, Refusal, seatKey } from "./people.ts";
import {
  type Edit,
  editsBetween,
  isScore,
  type Places,
  placesAfter,
  rulePlaces,
  stepOn,
  under,
  type Who,
} from "./places.ts";
import { type Asking, answer, askingAbout, type Choice } from "./questions.ts";
import { type Copy, type Looks, Shelf } from "./shelf.ts";
import type { Store } from "./store.ts";

export interface World {
  store: Store;
  shelf?: Shelf;
  now: () => number;
  ask: Ask;
  newKey: () => string;
  changed: () => void;
  planFor?: (rules: Rules) => Plan; // a page that shows no game needs none
}

export interface Offer {
  id: string;
  name: string;
  rules: Rules;
  line?: string;
  own?: boolean; // one of the table's own sets
  default?: boolean;
}

export interface Club {
  id: string;
  name: string;
  players: ({ id: string; name: string } & Looks)[];
  last?: string[];
  offers: Offer[];
}

// The server's answer to GET /phone.
export interface Belonging {
  club: Club | null;
  visitor?: { may_start: boolean; others: boolean } | null; // with no club
  games?: string[]; // the ids of those that are worth having at hand
  nameless?: boolean; // the club does not know whose phone this is
  page: string;
  etag?: string;
}

interface Table {
  name: string;
  rules: Rules;
  seats: (Person & { key: string })[];
  dealer: number;
}

// As scorekeeper/services/games/start.py does it, so that every phone's rematch of a game is one game.
export function uidAfter(uid: string): string {
  const [, root = "", count = "1"] = /^(.*?)(?:\.(\d{1,9}))?$/s.exec(uid) ?? [];
  return `${root.slice(0, 80)}.${(Number(count) || 1) + 1}`;
}

export class Ledger {
  readonly store: Store;
  readonly shelf: Shelf;
  readonly clock: Clock;
  readonly planFor: (rules: Rules) => Plan;
  readonly courier: Courier;
  readonly ask: Ask;
  readonly newKey: () => string;
  #changed: () => void;
  #games = new WeakMap<Copy, { waiting: unknown; game: Game | null }>();

  constructor({ store, shelf, now, ask, newKey, changed, planFor }: World) {
    this.store = store;
    this.newKey = newKey;
    this.#changed = changed;
    this.shelf = shelf ?? new Shelf(store);
    this.clock = new Clock(store, now);
    this.planFor = planFor as Ledger["planFor"];
    this.ask = async (url, options) => {
      const reply = await ask(url, options);
      if (reply) this.clock.meet(Date.parse(reply.headers.get("Date") ?? ""));
      return reply;
    };
    this.courier = new Courier(this.shelf, this.ask, newKey, changed);
  }

  // The same object for as long as nothing has changed.
  game(ref: string | null): Game | null {
    const copy = this.shelf.copy(ref);
    if (!copy) return null;
    const waiting = this.shelf.waiting(copy.ref);
    const made = this.#games.get(copy);
    if (made?.game && made.waiting === waiting) return made.game;
    const places = placesAfter(this.shelf.whole(copy));
    const game = under("who", places).size ? this.scored(copy, places) : null;
    this.#games.set(copy, { waiting, game });
    return game;
  }

  scored(copy: Copy, places: Places): Game {
    return gameOf(copy, places, this.planFor(rulesIn(places)), this.shelf.unsent(copy).length);
  }

  get belonging(): Belonging | null {
    return this.store.get("club");
  }

  async refreshClub(): Promise<Belonging | null> {
    const etag = this.belonging?.etag;
    const reply = await this.ask("/api/v1/phone?as=copy", { headers: etag ? { "If-None-Match": etag } : {} });
    if (reply?.status === 200) this.keepClub({ ...(reply.data as Belonging), etag: reply.headers.get("ETag") ?? "" });
    return reply && this.belonging;
  }

  keepClub(given: Belonging): void {
    this.store.set("club", given);
    this.#changed();
  }

  // Those of games that wait come first, since their names may have been mended.
  people(): Person[] {
    const waiting = this.unsent().flatMap((copy) => seatsIn(placesAfter(this.shelf.whole(copy)), copy.looks));
    const listed = this.belonging?.club?.players.map(({ id, ...player }) => ({ ...player, player: id })) ?? [];
    const isSame = (one: Who, other: Who) => (one.player && one.player === other.player) || alike(one.name, other.name);
    const all = [...waiting.reverse(), ...listed];
    return all
      .filter((person, at) => all.findIndex((other) => isSame(person, other)) === at)
      .map(({ player, name, colour, badge }) => ({ player, name, colour, badge }));
  }

  unsent(): Copy[] {
    return this.shelf.copies().filter((copy) => this.shelf.unsent(copy).length > 0);
  }

  open(ref: string): void {
    this.shelf.inHand = ref;
    this.shelf.amend(ref, { opened: this.clock.now() });
    this.#changed();
  }

  start({ names, ...table }: Omit<Table, "seats"> & { names: string[] }): string {
    if (!names.length || names.length > MOST_SEATS)
      throw new Refusal(t("A game has 1 to {most} players.", { most: MOST_SEATS }));
    const known = this.people();
    const seats: Table["seats"] = [];
    for (const [at, typed] of names.entries()) {
      const person = personCalled(cleanName(typed, names.slice(0, at)), [...known, ...seats]);
      const taken = seats.map(({ key }) => key);
      seats.push({ ...person, key: seatKey(person.name, taken) });
    }
    const uid = this.newKey() + this.newKey();
    return this.#begin({ ...table, seats }, { uid, club: this.belonging?.club?.id ?? null });
  }

  rematchOf({ uid, rematch, rematch_uid }: Pick<Copy, "uid" | "rematch" | "rematch_uid">): Copy | undefined {
    const wanted = rematch_uid ?? uidAfter(uid ?? "");
    const follows = (copy: Copy) => (rematch && copy.id === rematch) || copy.uid === wanted || copy.parent === uid;
    return this.shelf.find((copy) => !copy.gone && follows(copy));
  }

  // The same players and rules, with the deal passed on.
  rematch(game: Game): string {
    const begun = this.rematchOf(game);
    if (begun) return begun.ref;
    if (!game.member) throw new Refusal(t("Starting a game needs one of the club’s phones."));
    const { name, rules } = game.again ?? game;
    const seats = game.seats.filter(({ left }) => left === null);
    const uid = game.rematch_uid ?? uidAfter(game.uid ?? "");
    const about = { uid, club: game.club, parent: game.uid, own_seat: game.own_seat };
    return this.#begin({ name, rules, seats, dealer: rematchDealer(game.facts, game.card) }, about);
  }

  // Gives its edits, with which it can be undone.
  act(game: Game, action: Action): Edit[] {
    const known = ["join", "respell", "reseat", "undo"].includes(action.kind) ? this.#peopleFor(game) : [];
    const edits = editsFor(game, action, known);
    if (!edits.length) return edits;
    const after = placesAfter([{ edits }], game.places);
    const old = misfits(game.places, game.plan);
    const why = misfits(after, this.planFor(rulesIn(after))).find((each) => !old.includes(each));
    if (why) throw new Refusal(why);
    if (action.kind === "score" && !Object.keys(game.places).some(isScore)) {
      this.shelf.amend(game.ref, this.clock.beginning());
    }
    for (const [seat, who] of under<Who | null>("who", placesAfter([{ edits }]))) {
      const { colour, badge } = personCalled(who?.name ?? "", known);
      if (action.kind !== "respell")
        this.shelf.amend(game.ref, { looks: { ...game.looks, [seat]: { colour, badge } } });
    }
    this.shelf.add(game.ref, stepOn(game.places, this.newKey(), edits, action.kind === "swap" ? "swap" : undefined));
    this.#changed();
    return edits;
  }

  questions(): Asking[] {
    return this.shelf.copies().flatMap((copy) => askingAbout(this.shelf, copy) ?? []);
  }

  answer(shown: Asking, choice: Choice): void {
    answer(this.shelf, shown, choice, this.newKey());
    this.#changed();
  }

  // For the importer.
  file(): string {
    const games = this.unsent().map((copy) => messageFor(this.shelf, copy, true));
    return JSON.stringify({ scorekeeper_waiting: 2, games });
  }

  // The club's list may be older than the game's seats, and have one of them under an earlier name.
  #peopleFor({ seats }: Game): Person[] {
    const isSeated = ({ player }: Person) => player && seats.some((seat) => seat.player === player);
    return [...seats, ...this.people().filter((person) => !isSeated(person))];
  }

  #begin({ name, rules, seats, dealer }: Table, about: Partial<Copy> & Pick<Copy, "uid" | "club">): string {
    const ref = this.newKey();
    const places: Places = { order: seats.map(({ key }) => key), dealer: seats[dealer - 1]?.key ?? seats[0]?.key };
    Object.assign(places, rulePlaces(rules));
    for (const { key, player, name } of seats) {
      Object.assign(places, { [`who:${key}`]: { player, name }, [`seat:${key}`]: { joined: 1, left: null } });
    }
    this.shelf.put({
      ...{ ref, id: null, mark: null, revision: null, parent: null, own_seat: null, history: [] },
      ...{ name, totals_only: false, member: true, writable: true, opened: this.clock.now() },
      looks: Object.fromEntries(seats.map(({ key, colour, badge }) => [key, { colour, badge }])),
      ...this.clock.beginning(),
      ...about,
    });
    this.shelf.add(ref, stepOn({}, this.newKey(), editsBetween({}, places), "start"));
    this.#changed();
    return ref;
  }
}
