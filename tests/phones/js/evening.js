// One seed's evening: random moves, then quiet, and the oracle's verdict.
import { Refusal } from "../../../static/js/ledger/people.ts";
import { Chance } from "./chance.js";
import { ARRANGING, FAULTS, LOOKING, SCORING, SERVER } from "./moves.js";
import { Oracle, shownIn, Violation } from "./oracle.js";
import { GUEST, rest } from "./world.js";

const MOVES = { ...SCORING, ...ARRANGING, ...LOOKING, ...FAULTS, ...SERVER };
const ALWAYS = { enter: 10, poll: 2, wake: 1, answer: 3, follow: 1, away: 4 };
// An evening has about half of these. With all at once, few would go far enough to meet each other.
const SOMETIMES = [
  { correct: 2, blank: 1, undo: 1 },
  { calls: 1, adjust: 3, wentOut: 1 },
  { swap: 3 },
  { rematch: 7, serverRematch: 1 },
  { rematch: 3, allRematch: 3, moveUp: 2 },
  { end: 2 },
  { join: 1, leave: 1, comeBack: 1, moveUp: 1, unseat: 1, undo: 1 },
  { respell: 1, reseat: 1 },
  { jokers: 1, playOn: 1, rules: 1, serverRules: 1 },
  { start: 3, merge: 2 },
  { file: 1 },
  { flaky: 3, arrive: 3 },
  { restart: 1, secondTab: 2 },
  { clock: 2, nextDay: 1 },
  { fullStorage: 1 },
  { backUp: 1, restore: 2 },
  { bin: 1, unbin: 1, emptyBin: 1 },
];
const MOST_REQUESTS = 150; // in one move

class Evening {
  oracle = new Oracle();
  history = [];
  tally = {};
  count = 0;
  #tables = new Map();
  #requests = 0;
  #failure;

  constructor(world, seed) {
    const chance = new Chance(seed);
    this.world = world;
    this.weights = Object.assign({ ...ALWAYS }, ...SOMETIMES.filter(() => chance.below(9) < 4));
    this.devices = chance.of([
      [0, 1],
      [0, 1],
      [0, 1, 2],
      [0, 1, GUEST],
      [0, GUEST],
      [0, 1, 2, GUEST],
    ]);
    this.solo = chance.oneIn(5); // one phone plays, and the others watch
    this.agree = chance.oneIn(2);
    this.oracle.games = world.games();
    world.watch = (reply, { method, file }) => {
      try {
        if (++this.#requests > MOST_REQUESTS) throw new Violation("never quiet", "requests go on for ever");
        if (reply.status >= 500) throw new Violation("server error", reply.data.error);
        const saved = reply.data?.games?.filter?.(({ state }) => state === "saved") ?? [];
        if (method) this.oracle.stored(world.games(), file ? null : JSON.stringify(saved));
        for (const { state, why } of (method && reply.data?.games) || [])
          if (state !== "same") this.say(`<${why ?? state}>`);
      } catch (error) {
        this.fail(error);
      }
    };
  }

  fail(error) {
    this.#failure ??= error;
    for (const phone of this.phones) phone.network = "down";
  }

  say(...words) {
    this.history[this.history.length - 1] += ` ${words.join(" ")}`;
    return words[0];
  }

  tableOf({ uid }) {
    if (!this.#tables.has(uid)) this.#tables.set(uid, uid);
    return this.#tables.get(uid);
  }

  seatTable({ uid }, table) {
    if (!this.#tables.has(uid)) this.#tables.set(uid, table);
  }

  #unlessRefused(what) {
    try {
      what();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.say(`(${error.message})`);
    }
  }

  act(tab, action, note) {
    const before = tab.game;
    const said = { ...action, was: undefined, edits: undefined };
    this.say(before.uid.slice(-6), JSON.stringify(said).replaceAll('"', ""));
    this.#unlessRefused(() => {
      const edits = tab.act(action);
      note?.();
      tab.phone.shown.push(tab.game);
      const undone = action.kind === "undo" ? tab.last.action : undefined;
      this.oracle.acted(before, tab.game, this.tableOf(before), action, undone);
      tab.last = undone ? null : { ref: before.ref, edits, action };
    });
  }

  begin(tab, start, table) {
    this.#unlessRefused(() => {
      tab.open(start());
      if (tab.game) this.seatTable(tab.game, table);
      this.say("begins", tab.game?.uid);
    });
  }

  answer(tab, chance) {
    const question = chance.of(tab.ledger.questions());
    if (!question) return;
    const [choice, game] = [chance.of(question.choices), tab.ledger.game(question.ref)];
    this.say(choice, question.deleted ? "(deleted)" : JSON.stringify(question.rows).replaceAll('"', ""));
    this.#count(`answered ${choice}`);
    this.oracle.answered(tab.phone.device, question, choice, game, game && this.tableOf(game));
    tab.ledger.answer(question, choice);
  }

  // Its preview says what is left out and which games are kept twice, so whoever imports it has chosen that.
  importFile(tab) {
    const games = tab.ledger.unsent().flatMap(({ ref }) => tab.ledger.game(ref) ?? []);
    const { warnings = [], error } = this.world.importFile(tab.ledger.file());
    if (error) throw new Violation("file refused", error);
    this.say(...warnings);
    for (const game of warnings.some((line) => line.includes("both are kept")) ? games : []) {
      this.oracle.keptBoth(shownIn(game), this.tableOf(game));
    }
    return games.flatMap(shownIn).filter((value) => warnings.some((line) => line.includes(`: ${value} for `)));
  }

  #count(what) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  get tabs() {
    return this.phones.flatMap((phone) => phone.tabs);
  }

  async open() {
    this.history.push(`phones ${this.devices}${this.solo ? ", and only 0 plays" : ""}`);
    this.phones = [];
    this.phones = (await this.world.tabs(...this.devices)).map(({ phone }) => phone);
    this.world.backUp();
    await this.#settle();
  }

  async move(chance) {
    const name = chance.weighted(this.weights);
    const plays = name in SCORING || name in ARRANGING;
    const phone = this.solo && plays ? this.phones[0] : chance.of(this.phones);
    const tab = chance.of(phone.tabs);
    if (plays && (!tab.game || (name in ARRANGING && !tab.game.member))) return;
    // A tab cannot see what another holds only in memory, and that one is saying to stay with it.
    if (plays && phone.tabs.some((other) => other !== tab && other.ledger.store.fails)) return;
    if (this.solo && name in SERVER && name !== "merge") return;
    this.history.push(`${phone.device}${"ab"[phone.tabs.indexOf(tab)]} ${name}`);
    this.#count(name);
    if (plays || name in SERVER) this.oracle.somethingChanged();
    Promise.resolve(MOVES[name](this, chance, tab)).catch((error) => this.fail(error));
    phone.tellTabs();
    if (plays || name === "answer") tab.ledger.courier.send();
    await this.#settle();
  }

  async #settle() {
    await rest();
    if (this.#failure) throw this.#failure;
    this.#requests = 0;
    const { oracle, world } = this;
    for (const phone of this.phones) {
      phone.tellTabs();
      const shown = phone.tabs.flatMap(({ ledger }) =>
        ledger.shelf.copies().flatMap(({ ref }) => ledger.game(ref) ?? []),
      );
      const kept = shown.flatMap(shownIn);
      const dropped = phone.shown.flatMap(shownIn).filter((value) => !kept.includes(value));
      if (Number.isFinite(phone.storage.room)) oracle.letGo(dropped);
      // A phone that has dropped a rematch for room may begin it again, and is then as good as a second phone.
      const lacks = ({ uid }) => !shown.some((game) => game.uid === uid);
      phone.hasLetGo ||= Number.isFinite(phone.storage.room) && phone.shown.some(lacks);
      phone.shown = shown;
      // While storage fails, each tab speaks only for itself.
      if (phone.tabs.every((tab) => tab.saved)) oracle.saysSaved(phone.device);
      if (phone.tabs.length > 1 && phone.tabs.some((tab) => tab.ledger.store.fails)) continue;
      for (const question of phone.tabs[0].ledger.questions())
        oracle.asked(phone.device, question, this.solo && !phone.hasLetGo);
    }
    for (const game of oracle.games) oracle.dated(game.played_on, world.now, "on the server");
  }

  async quieten(chance) {
    this.history.push("all is well again");
    for (const phone of this.phones) {
      phone.network = "up";
      phone.storage.room = Number.POSITIVE_INFINITY;
    }
    while (this.world.late.length) {
      FAULTS.arrive(this, chance);
      await this.#settle();
    }
    for (let round = 0, before = ""; before !== this.#standing() || !this.tabs.every((tab) => tab.saved); round++) {
      if (round > 12) throw new Violation("never quiet", this.tabs.map((tab) => tab.ledger.file()).join("\n"));
      before = this.#standing();
      for (const tab of this.tabs) await this.#catchUp(tab, chance);
    }
  }

  #standing = () => JSON.stringify(this.oracle.games);

  async #catchUp(tab, chance) {
    const { ledger, phone } = tab;
    this.history.push(`${phone.device} catches up`);
    ledger.shelf.reread();
    ledger.courier.check();
    await this.#settle();
    if (ledger.questions().length) {
      this.answer(tab, chance);
      ledger.courier.send();
      await this.#settle();
    }
    // A guest who has been shut out hands over a file, as the page offers, and then discards what waits.
    const refused = ledger.unsent().filter(({ ref }) => ledger.courier.refusals.has(ref));
    if (phone.device !== GUEST || !refused.length) return;
    this.oracle.gaveUp(this.importFile(tab));
    for (const { ref } of refused) ledger.shelf.drop(ref);
    await this.#settle();
  }

  judge() {
    this.oracle.judge();
    for (const { ledger, phone } of this.tabs) {
      const copies = ledger.shelf.copies().filter(({ ref, gone }) => !gone && !ledger.courier.refusals.has(ref));
      if (new Set(copies.map(({ id }) => id)).size < copies.length) {
        throw new Violation("shows another game", `phone ${phone.device} has one game twice`);
      }
      for (const { ref } of copies) {
        if (!ledger.game(ref)) throw new Violation("shows another game", `phone ${phone.device} cannot show one`);
        this.oracle.shows(phone.device, ledger.game(ref));
      }
    }
  }
}

// `moves` are the numbers of the moves to make.
export async function simulate(world, seed, moves) {
  const evening = new Evening(world, seed);
  try {
    await evening.open();
    for (const move of moves) await evening.move(new Chance(seed, move));
    await evening.quieten(new Chance(seed, "quiet"));
    evening.judge();
    return { tally: evening.tally };
  } catch (error) {
    evening.fail(error);
    const known = error instanceof Violation;
    return { kind: error.kind ?? "crash", said: known ? error.message : error.stack, history: evening.history };
  } finally {
    for (const tab of evening.tabs) tab.close();
    await rest();
  }
}
