// The released play page's own script, on a phone of the story's.
import { createContext, runInContext } from "node:vm";
import { rest } from "./world.js";

const DOOR = `({ inHand, openGame, record, startGame, startRematch, pollHand, sendWaiting, settleDispute, allSteps,
  stepsOf, unsentRecords })`;
const nothing = () => {};

export class ReleasedPage {
  constructor(phone, script) {
    Object.assign(this, { phone, script });
  }

  async open(gameId) {
    const { phone } = this;
    const { club } = phone.world.request(phone.device, "/api/v1/phone").data;
    if (club) phone.storage.setItem("club", JSON.stringify(club));
    const document = Object.assign(new EventTarget(), { hidden: true, querySelector: () => null });
    document.createElement = () => ({ append() {}, setAttribute() {}, getAttribute() {} });
    document.body = { append() {} };
    const { held } = phone.storage;
    const page = {
      ...{ AbortController, CustomEvent, crypto, document },
      ...{ addEventListener: nothing, setTimeout: nothing, clearTimeout: nothing },
      Date: class extends Date {
        constructor(at = phone.now()) {
          super(at);
        }
        static now = () => phone.now();
      },
      localStorage: new Proxy(held, { get: (_, name) => phone.storage[name].bind(phone.storage) }),
      location: { hash: `#/games/${gameId}/play` },
      history: { replaceState: nothing },
      fetch: async (url, { method, headers, body }) => {
        const reply = await phone.ask(url, { method, headers: body ? {} : headers, body: body && JSON.parse(body) });
        return { status: reply.status, headers: reply.headers, json: async () => reply.data };
      },
    };
    Object.assign(this, runInContext(`${this.script};${DOOR}`, createContext(page)));
    await rest();
    return this;
  }

  async sync() {
    this.phone.network = "up";
    await this.sendWaiting();
    await this.pollHand();
  }

  enter(...holes) {
    const first = this.inHand().card.holes.findIndex((hole) => !hole.complete) + 1;
    for (const [index, entries] of holes.entries()) {
      for (const [at, entry] of entries.entries()) {
        const held = typeof entry === "string" ? { layout: entry } : { points: entry };
        if (entry !== null) this.record({ kind: "entry", hole: first + index, seat: at + 1, ...held });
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
}
