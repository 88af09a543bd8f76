// Phones without a browser: the play page's own games.js, with storage, time and the network in the test's hands.
import { createContext, runInContext } from "node:vm";

const DOOR = `({ club, games, inHand, openGame, record, startGame, startRematch, pollHand, sendWaiting, settleDispute,
  allSteps, stepsOf, unsentRecords, messageFor, refreshCopy })`;

export class Phone {
  stored = {};
  network = "up"; // or "down", "loses answers", or "slow", where answers wait for `hear`
  #slow = [];
  #requests = [];

  constructor(url, script, cookie) {
    Object.assign(this, { url, script, cookie });
  }

  // As when the browser starts: only storage is left, and answers on their way are lost.
  start(hash = "#away") {
    const { stored } = this;
    const methods = {
      getItem: (name) => stored[name] ?? null,
      setItem: (name, text) => Object.assign(stored, { [name]: text }),
      removeItem: (name) => delete stored[name],
    };
    const document = Object.assign(new EventTarget(), { hidden: true, querySelector: () => null });
    document.createElement = () => ({ append() {}, setAttribute() {}, getAttribute() {} });
    document.body = { append() {} };
    const nothing = () => {};
    const page = {
      ...{ AbortController, CustomEvent, crypto, document },
      ...{ addEventListener: nothing, setTimeout: nothing, clearTimeout: nothing },
      localStorage: new Proxy(stored, { get: (_, name) => methods[name] }),
      location: { hash },
      history: { replaceState: nothing },
      fetch: (path, options) => this.#fetch(path, options),
    };
    this.#slow = [];
    return Object.assign(this, runInContext(`${this.script};${DOOR}`, createContext(page)));
  }

  async #fetch(path, { method, headers, body }) {
    const { network } = this;
    const slow = this.#slow;
    if (network === "down") throw new Error("No server.");
    const request = fetch(this.url + path, { method, body, headers: { ...headers, Cookie: this.cookie } }).then(
      async (response) => ({ status: response.status, headers: response.headers, text: await response.text() }),
    );
    this.#requests.push(request);
    const answer = await request;
    if (network === "loses answers") throw new Error("The connection dropped.");
    if (network === "slow") await new Promise((resolve) => slow.push(resolve));
    return { ...answer, json: async () => JSON.parse(answer.text) };
  }

  // Until the phone has nothing left to do but wait for slow answers.
  async rest() {
    do {
      await Promise.all(this.#requests.splice(0));
      await new Promise(setImmediate);
    } while (this.#requests.length);
  }

  // The latest first, so that answers overtake each other.
  async hear() {
    while (this.#slow.length) {
      this.#slow.pop()();
      await this.rest();
    }
  }

  async visit(gameId) {
    const { club } = await (await fetch(`${this.url}/api/v1/phone`, { headers: { Cookie: this.cookie } })).json();
    this.stored.club = JSON.stringify(club);
    await this.start(`#/games/${gameId}/play`).rest();
    return this;
  }

  async sync() {
    this.network = "up";
    await this.hear();
    await this.sendWaiting();
    await this.pollHand();
  }

  enter(...holes) {
    const first = this.inHand().card.holes.findIndex((hole) => !hole.complete) + 1;
    for (const [index, entries] of holes.entries()) {
      for (const [at, entry] of entries.entries()) {
        const held = typeof entry === "string" ? { layout: entry } : { points: entry };
        this.record({ kind: "entry", hole: first + index, seat: at + 1, ...held });
      }
    }
  }

  get disputes() {
    return this.allSteps().filter((step) => step.dispute);
  }

  async answer(choice) {
    const { game } = this.disputes[0];
    this.settleDispute(game, choice, this.stepsOf(game));
    await this.sync();
  }

  get file() {
    const games = this.unsentRecords().map((held) => this.messageFor(held, this.stepsOf(held.ref), true));
    return JSON.stringify({ scorekeeper_waiting: 1, games });
  }
}
