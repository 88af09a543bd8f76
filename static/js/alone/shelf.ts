// The shelf of a phone that has no server. It drops nothing, and has nothing to send.
import { Refusal } from "../ledger/people.ts";
import { type Edit, editsBetween, type Step } from "../ledger/places.ts";
import { type Copy, Shelf } from "../ledger/shelf.ts";
import type { Store } from "../ledger/store.ts";
import { t } from "../lib/words.ts";
import { unpack } from "./packing.ts";

// Enough for a list of players, so that no game need be scored for it.
export type Result = [key: string, name: string, total: number | null, won: 0 | 1];

// What is stored is a released format: later releases must read it as it is.
export interface OwnCopy extends Copy {
  packed?: string;
  results?: Result[];
  holes?: number; // that were played, once it is finished
  edition?: string; // names this state of the game, in a saved copy
  editions?: string[]; // its earlier states that a saved copy may hold
  replaced?: Edit[]; // what those may hold that has since been corrected
  changed?: number;
}

const ROOM_FOR_A_GAME = 40_000; // characters, for the longest

export class OwnShelf extends Shelf {
  #store: Store;

  constructor(store: Store) {
    super(store);
    this.#store = store;
  }

  override whole(copy: OwnCopy): Step[] {
    const settled = copy.packed ? [{ key: copy.edition ?? "", edits: editsBetween({}, unpack(copy.packed)) }] : [];
    return [...settled, ...this.waiting(copy.ref)];
  }

  override unsent(): Step[] {
    return [];
  }

  override put(copy: OwnCopy): void {
    if (!this.copy(copy.ref) && !copy.packed && !this.hasRoom(ROOM_FOR_A_GAME)) {
      throw new Refusal(
        t("This browser has no room for another game. Your games are safe: save a copy, under History."),
      );
    }
    super.put(copy);
  }

  hasRoom(characters: number): boolean {
    this.#store.set("room", " ".repeat(characters));
    const fits = !this.#store.fails;
    this.#store.delete("room");
    return fits;
  }
}
