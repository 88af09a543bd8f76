// Phones without a browser: the real ledger, used as the play page uses it, with storage, clocks and the network
// in the story's hands.
import { setImmediate } from "node:timers/promises";
import { Ledger } from "../../../static/js/ledger/ledger.ts";
import { takeOver } from "../../../static/js/ledger/released.ts";
import { FORMAT, Store } from "../../../static/js/ledger/store.ts";
import { planner } from "../../../static/js/golf/plan.ts";
import { call } from "./pipe.js";

let plans;
const planFor = (rules) => {
  plans ??= planner(call("planning"));
  return plans(rules);
};

export const DAY = 86_400_000;
export const GUEST = 3;

// Until every phone has done all that it can without a late reply.
export const rest = () => setImmediate();

export class World {
  late = []; // requests and replies that are still on their way
  watch = () => {}; // hears of each request that the server has answered
  #keys = 0;

  constructor(now) {
    this.now = now;
    this.first = this.games()[0].id;
  }

  newKey = () => `k${++this.#keys}`;
  games = () => call("games");
  rows = (query) => call("rows", { query });
  backUp = () => call("back_up");
  restore = () => call("restore");
  post = (url, form = {}) => this.request(0, url, { method: "POST", form });
  importFile = (file) => this.request(0, "/api/v1/imports", { method: "POST", file }).data;

  wait(milliseconds) {
    this.now += milliseconds;
    call("wait", { milliseconds });
  }

  request(device, url, options = {}) {
    const reply = call("request", { device, url, ...options });
    this.watch(reply, options);
    return { ...reply, headers: { get: (name) => reply.headers[name.toLowerCase()] ?? null } };
  }

  merge(name, into) {
    const ids = Object.fromEntries(this.rows("SELECT name, id FROM players").map((row) => [row.name, row.id]));
    return name in ids && into in ids && this.post(`/club/players/${ids[name]}`, { into: ids[into] }).status === 303;
  }

  phone = (device) => new Phone(this, device);

  // A tab on each of these devices, with the first game in hand.
  async tabs(...devices) {
    const tabs = [];
    for (const device of devices) tabs.push(await this.phone(device).open(this.first));
    return tabs;
  }

  // Of each game outside the bin: every hole's scores, by name.
  scores() {
    const live = this.games().filter((game) => !game.deleted_at);
    return live.map(({ seats, entries }) => {
      const holes = [];
      for (const { hole, seat, layout, points } of entries) {
        holes[hole - 1] = { ...holes[hole - 1], [seats[seat - 1].name]: layout ?? points };
      }
      return holes;
    });
  }
}

class Storage {
  held = {};
  room = Number.POSITIVE_INFINITY;
  changed = new Set();

  get length() {
    return Object.keys(this.held).length;
  }

  get used() {
    return Object.entries(this.held).reduce((sum, [name, text]) => sum + name.length + text.length, 0);
  }

  key(at) {
    return Object.keys(this.held)[at] ?? null;
  }

  getItem(name) {
    return this.held[name] ?? null;
  }

  setItem(name, text) {
    const more = text.length - (this.held[name]?.length ?? -name.length);
    if (more > 0 && Number.isFinite(this.room) && this.used + more > this.room) throw new Error("Storage is full.");
    this.held[name] = text;
    this.changed.add(name);
  }

  removeItem(name) {
    delete this.held[name];
    this.changed.add(name);
  }
}

class Phone {
  storage = new Storage();
  tabs = [];
  shown = []; // the games that it had when the oracle last looked
  clockError = 0;
  network = "up"; // or any of the fates in `ask`, or a function that picks one

  constructor(world, device) {
    Object.assign(this, { world, device });
  }

  now = () => this.world.now + this.clockError;

  async open(gameId) {
    const tab = new Tab(this);
    this.tabs.push(tab);
    tab.wake();
    await rest();
    if (gameId) tab.open(await tab.ledger.courier.fetch(gameId));
    return tab;
  }

  // As storage events do.
  tellTabs() {
    const names = [...this.storage.changed].filter((name) => name.startsWith(FORMAT));
    this.storage.changed.clear();
    for (const name of names) for (const tab of this.tabs) tab.ledger.shelf.reread(name.slice(FORMAT.length));
  }

  async ask(url, options = {}) {
    const { world } = this;
    const sent = structuredClone(options);
    const fate = typeof this.network === "function" ? this.network() : this.network;
    const arrive = () => world.request(this.device, url, sent);
    if (fate === "late request" || fate === "doubled") world.late.push(arrive);
    if (fate === "down" || fate === "late request") return null;
    const reply = arrive();
    if (fate === "late reply") await new Promise((resolve) => world.late.push(resolve));
    return fate === "lost reply" ? null : reply;
  }
}

class Tab {
  #lost = false;

  constructor(phone) {
    this.phone = phone;
    const ask = async (url, options) => {
      const reply = await phone.ask(url, options);
      if (!phone.tabs.includes(this)) await new Promise(() => {});
      phone.tellTabs();
      const back = this.#lost && reply;
      this.#lost = !reply;
      if (back) this.wake();
      return reply;
    };
    const { now, world, storage } = phone;
    this.ledger = new Ledger({ store: new Store(storage), now, ask, newKey: world.newKey, changed: () => {}, planFor });
    takeOver(new Store(storage, ""), this.ledger);
    this.ref = this.ledger.shelf.inHand;
  }

  get game() {
    return this.ledger.game(this.ref) ?? this.ledger.game(this.ledger.shelf.inHand);
  }

  get saved() {
    return this.ledger.unsent().length === 0;
  }

  close() {
    this.phone.tabs = this.phone.tabs.filter((tab) => tab !== this);
  }

  open(ref) {
    this.ref = ref;
    this.ledger.open(ref);
    this.phone.tellTabs();
  }

  wake() {
    return Promise.all([this.ledger.refreshClub(), this.ledger.courier.check()]);
  }

  async poll() {
    const { courier } = this.ledger;
    if (this.game) await courier.poll(this.game.ref);
    if (this.game?.rematch && !this.ledger.rematchOf(this.game)) await courier.fetch(this.game.rematch);
  }

  // What follows is for stories that are written by hand.

  async sync() {
    this.phone.network = "up";
    await this.wake();
    await rest();
    this.phone.tellTabs();
  }

  act(action) {
    const edits = this.ledger.act(this.game, action);
    this.phone.tellTabs();
    return edits;
  }

  // From the first hole that is not complete. A null leaves a seat out.
  enter(...holes) {
    const first = this.game.card.holes.findIndex((hole) => !hole.complete) + 1;
    for (const [index, entries] of holes.entries()) {
      for (const [at, entry] of entries.entries()) {
        const score = typeof entry === "string" ? { layout: entry } : { points: entry };
        if (entry !== null) this.act({ kind: "score", hole: first + index, seat: at + 1, ...score });
      }
    }
  }

  start(names, rules = this.game.rules) {
    this.open(this.ledger.start({ names, name: "House rules", rules, dealer: 1 }));
  }

  rematch() {
    this.open(this.ledger.rematch(this.game));
  }

  async answer(choice) {
    this.ledger.answer(this.ledger.questions()[0], choice);
    await this.sync();
  }
}
