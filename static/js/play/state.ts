// Where the phone is in a game, and what can happen there.
import type { Score } from "../golf/types.ts";
import type { Action } from "../ledger/actions.ts";
import type { Game } from "../ledger/game.ts";
import type { Edit } from "../ledger/places.ts";

export interface Slot {
  hole: number;
  seat: number;
}

export interface Hand {
  cards: (string | null)[];
  cursor: number | null;
  filled: number[];
}

export interface Draft {
  hand: Hand;
  sum: string;
  typed: boolean;
  was: Score | null; // on show when typing began
}

export type Sheet =
  { name: "scorecard" | "menu" | "players" | "rules" } | { name: "player"; seat: number } | ({ name: "score" } & Slot);

export interface Notice {
  text: string;
  undo?: Edit[];
}

export interface State {
  game: Game;
  order: number[]; // a layout's places, in the order that they are typed
  seating?: string[]; // the seats' keys, to follow a player whose number changes
  own: string | null; // the key of this phone's own seat, to notice when it takes another
  // "entering" or "correcting" one seat's score, "asking" who went out, "between" holes, or "over"
  mode: "entering" | "correcting" | "asking" | "between" | "over";
  hole: number;
  seat: number | null;
  draft: Draft | null;
  totals: boolean; // whether the keys are digits
  sheet: Sheet | null; // what lies over the keys
  parked: (Slot & { draft: Draft })[]; // half-typed layouts of other seats
  skipped: number[]; // seats that this phone passes over, until it enters one
  trail: Slot[]; // this phone's saves, for Undo
  claim: Edit[] | null; // a call that was claimed since the last of them
  answered: { hole: number; undone: boolean } | null; // where it last said who went out
  justSaved: boolean;
  notice: Notice | null;
  action?: Action; // for the caller to record, and answer with "recorded"
  refusal?: string;
}

export type AtKeys = State & { seat: number; draft: Draft };

export const FRESH: Omit<State, "game" | "order"> = {
  own: null,
  mode: "between",
  hole: 0,
  seat: null,
  draft: null,
  totals: false,
  sheet: null,
  parked: [],
  skipped: [],
  trail: [],
  claim: null,
  answered: null,
  justSaved: false,
  notice: null,
};

export type Typing =
  | { type: "card"; card: string }
  | { type: "place"; place: number }
  | { type: "digit"; digit: string }
  | { type: "minus" | "plus" | "save" | "total" | "cards" | "cancel" | "skip" };

// A link may ask for a hole, or for one seat on it. `afresh` is not a reload or Back.
export interface Wish {
  hole?: number;
  seat?: number;
  sheet?: Sheet;
  afresh?: boolean;
}

export type Event =
  | Typing
  | ({ type: "open"; game: Game; order: number[] } & Wish)
  | { type: "news"; game: Game; order: number[] }
  | { type: "recorded"; game: Game; action: Action; edits: Edit[] }
  | { type: "undo" }
  | { type: "seat"; seat: number }
  | { type: "hole"; hole: number }
  | ({ type: "correct" } & Slot)
  | { type: "look"; sheet: Sheet | null }
  | ({ type: "wentOut" } & Slot) // seat 0 is "Not sure"
  | { type: "act"; action: Action };
