// The ledger in a browser: its storage and its network, and when it talks to the server.
import type { Ask } from "../ledger/courier.ts";
import { type Belonging, Ledger, type World } from "../ledger/ledger.ts";
import { takeOver } from "../ledger/released.ts";
import { keptSets, sendSets } from "../ledger/sets.ts";
import { Store } from "../ledger/store.ts";
import { emit, listen } from "../lib/dom.js";
import { ask, reach } from "../lib/server.js";
import { watch } from "../lib/watch.js";
import { followOtherTabs, newKey, storage } from "./browser.ts";
import { keepPage, pageIsKept } from "./keeping.ts";
import { cookie, setCookie, tellZone } from "./phone.ts";

const AGAIN_MS = 2000;
const AFTER_REFUSAL_MS = 15_000;
const AT_HOME_MS = 15_000;

// What the play page needs of whatever keeps its games. alone/club.ts is the other kind.
export type Keeper = Pick<
  Connection,
  "ledger" | "away" | "reason" | "follow" | "sendSoon" | "letters" | "chooseLanguage"
> & { alone?: boolean };

export class Connection {
  readonly ledger: Ledger;
  #following: string | null | undefined; // null on Home, and never set on the server's pages
  #afresh = true; // whose seat this phone has is no part of a game's revision
  #sendTimer = 0;
  #refreshTimer = 0;
  #refreshAt = Number.POSITIVE_INFINITY;

  constructor(ledger: Ledger) {
    this.ledger = ledger;
  }

  get away(): boolean {
    return reach.lost;
  }

  // Why the server, which is there, cannot store anything.
  get reason(): string {
    return reach.reason;
  }

  // Those on the cards, if this phone has chosen. The server's pages follow the same cookie.
  get letters(): string | null {
    return cookie("letters");
  }

  set letters(chosen: string) {
    setCookie("letters", chosen);
  }

  // Whether the page, once it is loaded again, will be in that language.
  async chooseLanguage(code: string): Promise<boolean> {
    const { ledger } = this;
    if (!(await ledger.refreshClub())) return false;
    setCookie("language", code);
    const belonging = await ledger.refreshClub();
    if (!belonging) return false;
    if (!this.#keepsPage(belonging)) return true;
    await keepPage(belonging.page, ledger.store);
    return ledger.store.get("page") === belonging.page;
  }

  // The game that is on the screen, which is polled.
  follow(ref: string | null): void {
    this.#afresh ||= ref !== this.#following;
    if (this.#following && !ref) this.#refreshIn(AT_HOME_MS);
    this.#following = ref;
  }

  // A step is safe already, so its tap is drawn first.
  sendSoon(delay = 60): void {
    clearTimeout(this.#sendTimer);
    this.#sendTimer = setTimeout(() => {
      this.#sendTimer = 0;
      void this.send();
    }, delay);
  }

  // Without putting off a sending that is planned already.
  sendSometime(): void {
    if (!this.#sendTimer) this.sendSoon(AGAIN_MS);
  }

  async send(): Promise<void> {
    const { courier } = this.ledger;
    const begunHere = courier.due().some(({ id }) => !id);
    await courier.send();
    emit("sent");
    if (keptSets(this.ledger).length) await sendSets(this.ledger).then(() => emit("games"));
    if (courier.due().length) this.sendSometime();
    else if (courier.refusals.size) this.#refreshIn(AFTER_REFUSAL_MS);
    else if (begunHere) this.#refreshIn(0);
  }

  async start(delay: number): Promise<void> {
    tellZone();
    this.sendSoon(0);
    this.#refreshIn(delay);
    watch(() => this.#poll());
    listen("visibilitychange", () => this.#refreshIn(0));
    addEventListener("online", () => this.#refreshIn(0));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#refreshIn(0));
    listen("reach", () => {
      this.#refreshIn(this.away ? AGAIN_MS : 0);
      emit("games");
    });
  }

  async #poll(): Promise<unknown> {
    const { courier, shelf } = this.ledger;
    const ref = this.#following;
    const reply = ref && (await courier.poll(ref, this.#afresh));
    if (!reply) return null;
    this.#afresh &&= ref !== this.#following;
    // The table may have moved on, and this phone should be able to follow with no server.
    const rematch = shelf.copy(ref)?.rematch;
    const held = rematch && shelf.find(({ id }) => id === rematch);
    if (rematch) await (held ? courier.poll(held.ref) : courier.fetch(rematch));
    if (courier.due().length) this.sendSometime();
    return reply;
  }

  // Never later than is planned already.
  #refreshIn(delay: number): void {
    if (performance.now() + delay > this.#refreshAt) return;
    this.#refreshAt = performance.now() + delay;
    clearTimeout(this.#refreshTimer);
    this.#refreshTimer = setTimeout(() => {
      this.#refreshAt = Number.POSITIVE_INFINITY;
      if (!document.hidden) void this.#refresh();
    }, delay);
  }

  #keepsPage({ club, games }: Belonging): boolean {
    return Boolean(club || games?.length) || pageIsKept(this.ledger.store);
  }

  // All that a trip needs: the club, its games, and the page itself.
  async #refresh(): Promise<void> {
    const { ledger } = this;
    const belonging = await ledger.refreshClub();
    if (!belonging) return this.#refreshIn(AGAIN_MS);
    await ledger.courier.check();
    void this.send();
    if (this.#keepsPage(belonging)) await keepPage(belonging.page, ledger.store);
    for (const id of belonging.games ?? []) {
      if (!ledger.shelf.find((copy) => copy.id === id)) await ledger.courier.fetch(id);
    }
    if (this.#following === null) this.#refreshIn(AT_HOME_MS);
  }
}

export function connect(planFor?: World["planFor"]): Connection {
  const store = new Store(storage());
  const ledger = new Ledger({
    store,
    now: () => Date.now(),
    ask: ask as Ask,
    newKey,
    changed: () => emit("games"),
    planFor,
  });
  const connection = new Connection(ledger);
  const takeOld = () => takeOver(new Store(storage(), ""), ledger);
  takeOld();
  followOtherTabs(ledger);
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith("step:")) takeOld(); // a tab with the page of an earlier release
    if (key?.includes("step:")) connection.sendSometime(); // the tab that made a step may be closed before it is sent
  });
  addEventListener("beforeunload", (event) => store.fails && ledger.unsent().length && event.preventDefault());
  return connection;
}
