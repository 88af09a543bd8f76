// The static site's club in Node, with just enough of a browser around it.
import { OwnClub } from "../../../static/js/alone/club.ts";
import { fileOf, takeFile } from "../../../static/js/alone/file.ts";
import { planner } from "../../../static/js/golf/plan.ts";
import { Refusal } from "../../../static/js/ledger/people.ts";

Object.assign(globalThis, { document: new EventTarget(), addEventListener() {}, setTimeout() {} });

class Backing {
  constructor(items, room) {
    this.items = new Map(Object.entries(items));
    this.room = room;
  }

  get length() {
    return this.items.size;
  }

  get used() {
    return [...this.items].reduce((sum, [name, text]) => sum + name.length + text.length, 0);
  }

  key = (at) => [...this.items.keys()][at];
  getItem = (name) => this.items.get(name) ?? null;
  removeItem = (name) => this.items.delete(name);

  setItem(name, text) {
    const growth = text.length - (this.items.get(name)?.length ?? -name.length);
    if (this.room && this.used + growth > this.room) throw new Error("QuotaExceededError");
    this.items.set(name, text);
  }
}

export function refusalOf(attempt) {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export class Site {
  constructor(book, items = {}, room = 0) {
    this.book = book;
    this.backing = new Backing(items, room);
    Object.defineProperty(globalThis, "localStorage", { value: this.backing, configurable: true });
    this.club = new OwnClub("/scorekeeper/", planner(book));
    this.ledger = this.club.ledger;
  }

  get stored() {
    return Object.fromEntries(this.backing.items);
  }

  get game() {
    return this.ledger.game(this.ref);
  }

  get games() {
    return this.club.copies.map(({ ref }) => this.ledger.game(ref));
  }

  get players() {
    return this.ledger
      .people()
      .map(({ name }) => name)
      .sort();
  }

  // Each game's totals, by name.
  get totals() {
    return this.games.map(({ seats, card }) =>
      Object.fromEntries(seats.map(({ name, number }) => [name, card.standings[number - 1].total])),
    );
  }

  start(names, rules = { holes: 1 }) {
    this.ref = this.ledger.start({ names, rules, name: "House rules", dealer: 1 });
    this.club.settle();
    // Games that begin in one millisecond would have no order.
    for (const began = Date.now(); Date.now() === began; );
    return this;
  }

  act(action) {
    const edits = this.ledger.act(this.game, action);
    this.club.settle();
    return edits;
  }

  // A hole's scores are layouts or points, in the order of seats.
  enter(scores, hole = 1) {
    for (const [at, score] of scores.entries()) {
      if (score !== null)
        this.act({ kind: "score", hole, seat: at + 1, [typeof score === "string" ? "layout" : "points"]: score });
    }
    return this;
  }

  save() {
    return fileOf(this.club);
  }

  take(file) {
    return takeFile(this.club, this.book, file);
  }
}

const NAMES = ["North", "Zoë", "A, B|C", "12:30", "南", "__proto__ 2", "West"];
const CALLS = [{ name: "Run", points: -20, to: "self" }];

// Random games, by whatever a table can do to them. `random` gives numbers from 0 to 1.
export function randomPlay(site, random) {
  const below = (count) => Math.floor(random() * count);
  const pick = (from) => from[below(from.length)];
  const layout = ({ size, width, cards, jokers }) => {
    const deck = Object.keys(cards).filter((card) => card !== "X" || jokers);
    const row = () => Array.from({ length: width }, () => pick(deck)).join(" ");
    return Array.from({ length: size / width }, row).join(" / ");
  };
  const action = ({ card, seats, plan, facts }) => {
    const open = card.holes.find(({ complete }) => !complete);
    const { number: hole, due, cells } = random() < 0.7 && open ? open : pick(card.holes);
    const seat = due.find((each) => !cells[each]) ?? 1 + below(seats.length);
    const score = { kind: "score", hole, seat };
    if (random() < 0.65)
      return random() < 0.3 ? { ...score, layout: layout(plan) } : { ...score, points: below(3) - 1 };
    return pick([
      { kind: "blank", hole, seat },
      { kind: "calls", hole, seat, calls: ["Run"] },
      { kind: "adjust", hole, seat, adjust: { points: 5, reason: "A peek, twice" } },
      { kind: "swap", hole, seat, other: pick(due) },
      { kind: "wentOut", hole, seat },
      { kind: "join", hole, name: pick(NAMES) },
      { kind: "reseat", seat, name: pick(NAMES) },
      { kind: pick(["leave", "comeBack", "moveUp", "unseat"]), seat },
      { kind: "end", ended: facts.ended ? null : pick(["finished", "abandoned"]) },
    ]);
  };
  return {
    start() {
      const rules = { ...pick(site.book.presets).rules, holes: 1 + below(3), calls: CALLS, tie: "playoff" };
      const first = below(4);
      site.start(NAMES.slice(first, first + 2 + below(3)), rules);
    },
    // It leaves the step unsettled.
    move() {
      const chosen = action(site.game);
      refusalOf(() => site.ledger.act(site.game, chosen));
    },
  };
}
