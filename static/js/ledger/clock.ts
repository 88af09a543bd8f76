// The server's clock is the clock. A phone learns its own error whenever they meet.
import type { Store } from "./store.ts";

const MINUTE = 60_000;

interface Meeting {
  at: number; // by the server's clock
  error: number;
}

export class Clock {
  #store: Store;
  #own: () => number;

  constructor(store: Store, own: () => number) {
    this.#store = store;
    this.#own = own;
  }

  meet(at: number): void {
    const last = this.#store.get<Meeting>("clock");
    const error = at - this.#own();
    const known = last && Math.abs(last.error - error) < MINUTE && Math.abs(last.at - at) < MINUTE;
    if (at && !known) this.#store.set("clock", { at, error: Math.abs(error) < MINUTE ? 0 : error });
  }

  now(): number {
    const last = this.#store.get<Meeting>("clock");
    return Math.max(this.#own() + (last?.error ?? 0), last?.at ?? 0);
  }

  // A game begun before 05:00 belongs to the evening before.
  tonight(): string {
    const now = new Date(this.now());
    return new Date(now.getTime() - (now.getTimezoneOffset() + 300) * MINUTE).toISOString().slice(0, 10);
  }

  beginning(): { night: string; started_at: string } {
    return { night: this.tonight(), started_at: new Date(this.now()).toISOString() };
  }
}
