// A club that lives on the phone. It stands where the connection to a server would, and takes each step at once.
import type { Plan, Rules } from "../golf/types.ts";
import { type Club, Ledger } from "../ledger/ledger.ts";
import { type Edit, type Places, placesAfter, same, under, type Who } from "../ledger/places.ts";
import { Store } from "../ledger/store.ts";
import { emit } from "../lib/dom.js";
import { alike, nameKey } from "../lib/names.js";
import { followOtherTabs, newKey, storage } from "../sync/browser.ts";
import { pack, unpack } from "./packing.ts";
import { type OwnCopy, OwnShelf, type Result } from "./shelf.ts";
import { fetchWords, prefixOf } from "./words.ts";

export class OwnClub {
  readonly alone = true;
  readonly away = false;
  readonly reason = "";
  readonly ledger: Ledger;
  readonly shelf: OwnShelf;
  #timer = 0;

  constructor(folder: string, planFor: (rules: Rules) => Plan) {
    const store = new Store(storage(), prefixOf(folder));
    this.shelf = new OwnShelf(store);
    const world = { store, shelf: this.shelf, planFor, newKey, changed: () => emit("games") };
    this.ledger = new Ledger({ ...world, now: () => Date.now(), ask: async () => null });
    followOtherTabs(this.ledger);
    if (!this.ledger.belonging) this.listPlayers();
    this.sendSoon(1000); // in case the page was closed in between
  }

  get copies(): OwnCopy[] {
    return this.shelf.copies();
  }

  // When the user last saved a copy.
  get savedAt(): number {
    return this.ledger.store.get("saved") ?? 0;
  }

  // When the games were last put in a file, which may exist even if saving it seemed to fail.
  get filedAt(): number {
    return this.ledger.store.get("filed") ?? 0;
  }

  get letters(): string | null {
    return this.ledger.store.get("letters");
  }

  set letters(chosen: string) {
    this.ledger.store.set("letters", chosen);
  }

  async chooseLanguage(code: string): Promise<boolean> {
    const words = await fetchWords(code).catch(() => null);
    if (words?.code === code) this.ledger.store.set("language", code);
    return words?.code === code;
  }

  follow(): void {}

  sendSoon(delay = 60): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settle(), delay);
  }

  // Steps are folded into their game, which is many times smaller.
  settle(): void {
    const unsettled = this.copies.filter(({ ref }) => this.shelf.waiting(ref).length);
    if (!unsettled.length) return;
    const edits = unsettled.flatMap(({ ref }) => this.shelf.waiting(ref).flatMap((step) => step.edits));
    for (const copy of unsettled) {
      const steps = this.shelf.waiting(copy.ref);
      this.change(
        copy,
        placesAfter(this.shelf.whole(copy)),
        steps.flatMap((step) => step.edits),
      );
      // They stay until the game that holds them is safely stored.
      if (!this.ledger.store.fails) for (const { key } of steps) this.shelf.dropStep(copy.ref, key);
    }
    const people = edits.filter(([place]) => /^(who|seat):/.test(place));
    for (const edit of people) this.#respell(edit);
    if (people.length) this.listPlayers();
    if (people.length) void navigator.storage?.persist?.();
    emit("games");
  }

  // A saved copy that has the game as it was must be told from this one, by a club that has imported it.
  change(copy: OwnCopy, places: Places, edits: Edit[]): void {
    const inCopy = copy.edition && (copy.changed ?? 0) <= this.filedAt;
    const editions = inCopy ? [...(copy.editions ?? []), copy.edition ?? ""] : copy.editions;
    const replaced = editions && [...(copy.replaced ?? []), ...edits.filter(([, was]) => was !== null)];
    this.keep(
      { ...copy, editions, replaced, edition: newKey(), changed: Math.max(Date.now(), this.filedAt + 1) },
      places,
    );
  }

  keep(copy: OwnCopy, places: Places): void {
    const { seats, card, facts } = this.ledger.scored(copy, places);
    const finished = card.status === "finished";
    const results = seats.map(({ key, name, number }): Result => {
      const { place, total } = card.standings[number - 1] ?? {};
      return [key, name, finished && place ? (total ?? 0) : null, card.winners.includes(number) ? 1 : 0];
    });
    const holes =
      finished && !facts.totals_only ? card.holes.filter((hole) => hole.complete && !hole.playoff).length : undefined;
    this.shelf.put({ ...copy, packed: pack(places), results, holes });
  }

  listPlayers(): void {
    const players = new Map<string, Club["players"][number]>();
    for (const { results = [], looks } of this.copies.reverse()) {
      for (const [key, name] of results) {
        if (!players.has(nameKey(name)))
          players.set(nameKey(name), { id: nameKey(name), name, colour: 0, badge: "", ...looks[key] });
      }
    }
    this.ledger.keepClub({ club: { id: "", name: "", players: [...players.values()], offers: [] }, page: "" });
  }

  // A name is all that tells one person here, so a new spelling goes into each of their games.
  #respell([place, was, to]: Edit): void {
    const [before, after] = [was, to] as (Who | null)[];
    if (!before?.player || !after?.player) return;
    // Undo brings back the earlier id too, and would otherwise pass for a change of person.
    const undoes = same(this.ledger.store.get("respelled"), [place, after, before.name]);
    if (before.player !== after.player && !undoes) return;
    this.ledger.store.set("respelled", undoes ? null : [place, before, after.name]);
    for (const copy of this.copies.filter(({ results }) => results?.some(([, name]) => alike(name, before.name)))) {
      const places = unpack(copy.packed ?? "");
      const seated = [...under<Who>("who", places)];
      const clash = seated.some(([, { name }]) => alike(name, after.name) && !alike(name, before.name));
      const edits = seated.flatMap(([key, who]): Edit[] =>
        alike(who.name, before.name) ? [[`who:${key}`, who, { ...who, name: after.name }]] : [],
      );
      if (!clash) this.change(copy, placesAfter([{ edits }], places), edits);
    }
  }
}
