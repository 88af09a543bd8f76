// What people typed, for whom, and what they saw when they replaced it. It shares no code with the product: it
// reads phones' screens and the server's tables. Every score and adjustment that is typed is unlike any other.

export class Violation extends Error {
  constructor(kind, detail) {
    super(`${kind}: ${detail}`);
    this.kind = kind;
  }
}

const cardsOf = (score) => score?.layout ?? score?.points;
const valuesOf = (score) => [cardsOf(score), score?.adjust?.reason].filter((value) => value != null);
const valuesIn = (entries) => entries.flatMap(valuesOf);
const text = (value) => JSON.stringify(value, (_, each) => (each?.constructor === Object ? sorted(each) : each));
const sorted = (record) => Object.fromEntries(Object.entries(record).sort());

export class Oracle {
  games = []; // as the server's tables have them
  #facts = new Map();
  #renames = []; // [from, to, the family of games in which it holds, or none for all]
  #mayBeSeatedTwice = new Set(); // merged away, or seated in a game that another phone may have seated them in
  #answered = new Set();
  #parted = new Set(); // families in which a rematch may rightly have become two games
  #atSomeEnd = new Set();

  // `table` is the same for a game on every phone, and with "+" after it, is that game's rematch.
  typed(value, { phone, table, hole, name, alone }) {
    const fact = this.#facts.get(value) ?? { value, table, hole, name, alone, names: new Set([name]), phones: [] };
    this.#facts.set(value, Object.assign(fact, { homes: fact.homes ?? new Set(), splits: fact.splits ?? 0 }));
    fact.phones.push(phone);
  }

  // What another phone typed in the same place, as happens when two keep score of one table.
  typedElsewhere({ phone, table, hole, name }) {
    const same = (fact) => fact.table === table && fact.hole === hole && fact.name === name;
    const fresh = (fact) => !fact.phones.includes(phone) && !fact.givenUp && !fact.moved;
    return [...this.#facts.values()].find((fact) => same(fact) && fresh(fact) && !/^a\d/.test(fact.value))?.value;
  }

  #each(values, change) {
    for (const value of values) if (this.#facts.has(value)) change(this.#facts.get(value));
  }

  gaveUp(values) {
    this.#each(values, (fact) => Object.assign(fact, { givenUp: true }));
  }

  // One action, by what the screen showed before it and after it. `meant` is the seats whose scores it may change.
  acted(before, after, table, { kind, hole, seat, other }, undone) {
    const at = (game, number, on = hole) => game.facts.entries.find((each) => each.hole === on && each.seat === number);
    const kept = valuesIn(after.facts.entries);
    const gone = (values) => values.filter((value) => !kept.includes(value));
    if (["score", "blank"].includes(kind)) this.gaveUp(gone(valuesOf(at(before, seat))));
    if (kind === "adjust") this.gaveUp(gone([at(before, seat)?.adjust?.reason]));
    if (kind === "undo") this.gaveUp(gone(valuesIn(before.facts.entries.filter((each) => each.hole === undone.hole))));
    const move = (from, to) =>
      this.#each(valuesOf(at(before, from)), (fact) => {
        fact.names.add(before.seats[to - 1].name);
        fact.moved = true;
      });
    if (kind === "swap") move(seat, other);
    if (kind === "swap") move(other, seat);
    for (const { key, name, number } of before.seats) {
      const now = after.seats.find((each) => each.key === key)?.name;
      if (!now || now === name) continue;
      if ([kind, undone?.kind].includes("respell")) this.#renames.push([name, now], [now, name]);
      else this.#renames.push([name, now, familyOf(table)]);
      // A game that was kept apart has a new uid, and so another family.
      const own = before.facts.entries.filter((each) => each.seat === number);
      this.#each(valuesIn(own), (fact) => fact.names.add(now));
      if (kind === "respell") this.#mayBeSeatedTwice.add(name);
    }
    for (const { name } of after.seats)
      if (!before.seats.some((each) => each.name === name)) this.#mayBeSeatedTwice.add(name);
    // An ending has seen all that shows. Any other action on an ended game knows only of what it adds.
    const earlier = before.facts.ended === after.facts.ended ? valuesIn(before.facts.entries) : [];
    for (const value of after.facts.ended ? kept : []) if (!earlier.includes(value)) this.#atSomeEnd.add(value);
  }

  merged(name, into) {
    this.#renames.push([name, into]);
    this.#mayBeSeatedTwice.add(name);
  }

  binned(game, table) {
    this.#parted.add(familyOf(table));
    this.#each(valuesIn(game.entries), (fact) => Object.assign(fact, { mayBeNowhere: true }));
  }

  emptiedBin() {
    for (const game of this.games) if (game.deleted_at) this.gaveUp(valuesIn(game.entries));
  }

  // A phone that was short of room dropped its copy, so a restore can leave these nowhere.
  letGo(values) {
    this.#each(values, (fact) => Object.assign(fact, { mayBeNowhere: true }));
  }

  restored(games) {
    const kept = valuesIn(games.flatMap((game) => game.entries));
    for (const fact of this.#facts.values()) fact.setBack ||= fact.homes.size > 0 && !kept.includes(fact.value);
    this.games = games;
    this.#answered.clear();
  }

  #signature = (phone, { ref, deleted, rows }) => text([phone, ref, deleted, rows]);

  asked(phone, question, solo) {
    if (solo) throw new Violation("asked with one phone playing", text(question));
    if (this.#answered.has(this.#signature(phone, question))) throw new Violation("asked again", text(question));
  }

  // Whatever is done next may rightly lead to the same question about something that is not a score.
  somethingChanged() {
    for (const each of this.#answered) if (!/"(score|playoff):/.test(each)) this.#answered.delete(each);
  }

  answered(phone, question, choice, game, table) {
    this.#answered.add(this.#signature(phone, question));
    const shown = valuesIn(game?.facts.entries ?? []);
    if (question.deleted && choice === "theirs") this.gaveUp(shown);
    if (choice === "mine" && game?.facts.ended) for (const value of shown) this.#atSomeEnd.add(value);
    if (choice === "both") this.keptBoth(shown, table);
    for (const { place, mine, theirs } of choice === "both" ? [] : question.rows) {
      const [kept, dropped] = choice === "mine" ? [mine, theirs] : [theirs, mine];
      this.gaveUp(valuesOf(dropped).filter((value) => !valuesOf(kept).includes(value)));
      for (const value of valuesOf(kept)) this.#atSomeEnd.add(value);
      if (place.startsWith("who:") && kept && dropped) this.#renames.push([dropped.name, kept.name, familyOf(table)]);
    }
  }

  keptBoth(values, table) {
    this.#parted.add(familyOf(table));
    this.#each(new Set(values), (fact) => fact.splits++);
  }

  // After each write. `acknowledged` is the text of what the server said that it had saved, or null for a file.
  stored(games, acknowledged) {
    for (const game of games) {
      const isNew = !this.games.some(({ uid }) => uid === game.uid);
      this.#each(valuesIn(game.entries), (fact) => {
        if (fact.homes.has(game.uid)) return;
        if (acknowledged !== null && !acknowledged.includes(`:${JSON.stringify(fact.value)}`)) {
          throw new Violation("landed in part", `${fact.value} was stored while its game was asked about`);
        }
        const elsewhere = this.games.some((other) => other.uid !== game.uid && holds(other, fact.value));
        if (elsewhere && !isNew && fact.phones.length < 2 && !fact.splits) {
          throw new Violation("doubled", `${fact.value} joined a second game`);
        }
        fact.homes.add(game.uid);
      });
    }
    this.games = games;
  }

  saysSaved(phone) {
    for (const { value, phones, homes, givenUp } of this.#facts.values()) {
      if (phones.includes(phone) && !homes.size && !givenUp) {
        throw new Violation("said Saved", `phone ${phone}, though the server has never had ${value}`);
      }
    }
  }

  dated(night, now, where) {
    const today = new Date(now).toISOString().slice(0, 10);
    if (night > today) throw new Violation("dated in the future", `${night} ${where}`);
  }

  // When all is quiet.
  judge() {
    const homes = new Map(); // by table
    for (const fact of this.#facts.values()) {
      const { value } = fact;
      const holders = this.games.filter((game) => holds(game, value));
      if (!holders.length && !fact.givenUp && !(fact.setBack && fact.mayBeNowhere)) {
        throw new Violation("lost", `${value}, typed for ${fact.name} on hole ${fact.hole}`);
      }
      const most = fact.splits + (this.#parted.has(familyOf(fact.table)) ? fact.phones.length : 1);
      if (holders.length > most) throw new Violation("doubled", `${value} is in ${holders.length} games`);
      for (const game of holders) this.#judgePlace(fact, game);
      if (!holders.length || this.#parted.has(familyOf(fact.table))) continue;
      if ((homes.get(fact.table) ?? holders[0]) !== holders[0]) {
        throw new Violation("split unasked", `${value} is not in the same game as the rest of its table`);
      }
      homes.set(fact.table, holders[0]);
    }
  }

  // Two seats of one game cannot be one person, so the one who came second, or was merged away, gets a number.
  #secondSeatOf(name) {
    const stem = /^(.*) \d+$/.exec(name)?.[1];
    return this.#mayBeSeatedTwice.has(stem) ? stem : undefined;
  }

  #judgePlace(fact, game) {
    const { value } = fact;
    const entries = game.entries.filter((each) => valuesOf(each).includes(value));
    if (entries.length > fact.phones.length) throw new Violation("doubled", `${value} is in one game twice`);
    const [entry] = entries;
    const { name } = game.seats[entry.seat - 1];
    const names = new Set(fact.names);
    for (const each of names) {
      for (const [from, to, family] of this.#renames) {
        if (
          (from === each || this.#secondSeatOf(from) === each) &&
          (family ?? familyOf(fact.table)) === familyOf(fact.table)
        )
          names.add(to);
      }
    }
    if (entry.hole !== fact.hole || !(names.has(name) || names.has(this.#secondSeatOf(name)))) {
      throw new Violation("moved", `${value}, typed for ${fact.name}, is ${name}’s on hole ${entry.hole}`);
    }
    if (game.ended && fact.alone && !fact.moved && !this.#atSomeEnd.has(value)) {
      throw new Violation("ended unseen", `nobody who ended its game had seen ${value}`);
    }
  }

  shows(phone, shown) {
    const game = this.games.find(({ id }) => id === shown.id);
    if (!game || game.deleted_at) throw new Violation("shows another game", `phone ${phone} has a deleted one`);
    const entries = (all) =>
      all
        .map((each) => text([each.hole, each.seat, +each.playoff, valuesOf(each), each.calls ?? []]))
        .sort()
        .join();
    const totalOf = (seat) => shown.card.standings.find((each) => each.seat === seat).total;
    const pairs = {
      scores: [entries(shown.facts.entries), entries(game.entries)],
      seats: [
        shown.seats.map(({ name, joined, left, number }) => ({ name, joined, left, total: totalOf(number) })),
        game.seats,
      ],
      "who went out": [shown.facts.went_out, game.went_out],
      rules: [shown.rules, game.rules],
      status: [shown.card.status, game.status],
      dealer: [shown.facts.first_dealer, game.first_dealer],
      night: [shown.night, game.played_on],
    };
    for (const [what, [own, held]] of Object.entries(pairs)) {
      if (text(own) !== text(held)) {
        throw new Violation("shows another game", `phone ${phone}’s ${what}: ${text(own)}, not ${text(held)}`);
      }
    }
  }
}

const familyOf = (table) => table?.replace(/\++$/, "");
const holds = (game, value) => valuesIn(game.entries).includes(value);
export const shownIn = (game) => valuesIn(game.facts.entries);
