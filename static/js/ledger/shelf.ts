// What the phone holds of each game: a copy, with every step that the server has acknowledged, and the steps that
// wait. Each of those has a storage name of its own, so that two tabs never overwrite each other's.
import type { Order } from "../golf/leaderboard.ts";
import type { Rules } from "../golf/types.ts";
import { isStep, type Step } from "./places.ts";
import type { Store } from "./store.ts";

export interface Looks {
  colour: number;
  badge: string;
}

export interface Conflict {
  place: string;
  theirs: unknown;
  why: string; // set where this phone's value cannot stand
}

export interface Question {
  state: "conflicts" | "deleted";
  conflicts?: Conflict[];
  names?: Record<string, string>;
  by?: string;
  revision?: number;
  steps: number; // how many it was asked about
}

// What the server says of a game, beside its places.
export interface About {
  id: string | null;
  uid: string | null;
  club: string | null;
  mark: string | null; // null while the server may lack any of it
  revision: number | null;
  night: string;
  started_at: string;
  name: string;
  totals_only: boolean;
  looks: Record<string, Looks>;
  own_seat: string | null;
  member: boolean;
  writable: boolean;
  night_order?: Order;
  rematch?: string | null;
  rematch_uid?: string | null;
  again?: { name: string; rules: Rules } | null; // where a rematch has other rules
}

export interface Copy extends About {
  ref: string; // this phone's own name for it
  parent: string | null;
  history: Step[];
  opened: number;
  question?: Question;
  apart?: boolean; // the answer was "keep both"
  revive?: boolean; // the answer was "bring it back"
  gone?: boolean;
  notes?: string[];
}

type Waiting = Step & { order: number };

const MOST_SPARE = 500;
const NONE: Waiting[] = [];
export const isCopy = (given: Partial<Copy> | null): given is Copy =>
  Array.isArray(given?.history) && Boolean(given.ref);

export class Shelf {
  #store: Store;
  #copies = new Map<string, Copy>();
  #inOrder: Copy[] | null = null; // until a copy changes
  #steps = new Map<string, Waiting[]>();

  constructor(store: Store) {
    this.#store = store;
    store.makeRoom = () => this.#dropSpare(0);
    this.reread();
  }

  // After another tab has written that name, or with none, anything.
  reread(name?: string): void {
    if (!name) this.#copies.clear();
    if (!name) this.#steps.clear();
    if (!name || name.startsWith("game:")) this.#inOrder = null;
    for (const each of name ? [name] : this.#store.names("")) {
      const [kind, ref = "", key] = each.split(":");
      const value = kind === "game" || kind === "step" ? this.#store.get<Copy & Waiting>(each) : null;
      if (kind === "game" && isCopy(value)) this.#copies.set(ref, value);
      else if (kind === "game") this.#copies.delete(ref);
      if (kind !== "step") continue;
      const others = this.waiting(ref).filter((step) => step.key !== key);
      const steps = isStep(value) ? [...others, value] : others;
      this.#steps.set(
        ref,
        steps.sort((one, other) => one.order - other.order),
      );
    }
  }

  get inHand(): string | null {
    return this.#store.get("hand");
  }

  set inHand(ref: string | null) {
    this.#store.set("hand", ref);
  }

  copy(ref: string | null): Copy | undefined {
    return this.#copies.get(ref ?? "");
  }

  // Oldest first, so that a game is sent before its rematch.
  copies(): Copy[] {
    this.#inOrder ??= [...this.#copies.values()]
      .map((copy) => ({ copy, began: Date.parse(copy.started_at) }))
      .sort((one, other) => one.began - other.began)
      .map(({ copy }) => copy);
    return [...this.#inOrder];
  }

  find(wanted: (copy: Copy) => unknown): Copy | undefined {
    return [...this.#copies.values()].find(wanted);
  }

  waiting(ref: string): Waiting[] {
    return this.#steps.get(ref) ?? NONE;
  }

  whole(copy: Copy): Step[] {
    return [...copy.history, ...this.waiting(copy.ref)];
  }

  // All that the server may lack.
  unsent(copy: Copy): Step[] {
    return copy.mark === null ? this.whole(copy) : this.waiting(copy.ref);
  }

  put(copy: Copy): void {
    this.#write(`game:${copy.ref}`, copy);
  }

  amend(ref: string, changes: Partial<Copy>): void {
    const copy = this.copy(ref);
    if (copy) this.put({ ...copy, ...changes });
  }

  add(ref: string, step: Step): void {
    const order = (this.waiting(ref).at(-1)?.order ?? 0) + 1;
    this.#write(`step:${ref}:${step.key}`, { order, ...step });
    // No other tab knows of a step that is only in memory, so one might drop the copy as spare.
    if (this.#store.fails) this.amend(ref, {});
  }

  dropStep(ref: string, key: string): void {
    this.#write(`step:${ref}:${key}`, null);
  }

  drop(ref: string): void {
    const steps = this.waiting(ref);
    this.#write(`game:${ref}`, null);
    for (const { key } of steps) this.dropStep(ref, key);
    this.#store.delete(`screen:${ref}`);
  }

  tidy(): void {
    while (this.#copies.size > MOST_SPARE && this.#dropSpare(MOST_SPARE));
  }

  // Only a game that the server holds whole is ever let go, the one unused for longest first.
  #dropSpare(keeping: number): boolean {
    // From the store, which also has the step that room is being made for.
    const busy = new Set([this.inHand, ...this.#store.names("step:").map((name) => name.split(":")[1])]);
    const spare = this.copies().filter((copy) => copy.mark !== null && !busy.has(copy.ref));
    const oldest = spare.sort((one, other) => other.opened - one.opened)[Math.max(keeping, spare.length - 1)];
    if (oldest) this.drop(oldest.ref);
    return Boolean(oldest);
  }

  #write(name: string, value: unknown): void {
    if (value) this.#store.set(name, value);
    else this.#store.delete(name);
    this.reread(name);
  }
}
