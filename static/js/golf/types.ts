// The shapes that the scorer takes and gives. scorekeeper/golf/ has the same ones.

export type Rules = Record<string, unknown>; // what differs from the defaults

export interface Adjustment {
  points: number;
  reason: string;
}

// What one seat ended one hole with: a layout or bare points.
export interface Score {
  layout?: string;
  points?: number;
  calls?: string[];
  adjust?: Adjustment;
}

export interface Entry extends Score {
  hole: number;
  seat: number;
  playoff: boolean;
}

export type Ending = "finished" | "abandoned";

export interface Facts {
  seats: { number: number; joined: number; left: number | null }[];
  entries: Entry[];
  went_out: Record<number, number>;
  ended: Ending | null;
  totals_only: boolean;
  first_dealer: number;
}

export interface Item {
  cards: string[];
  places: number[];
  values: number[];
  points: number;
  reason: string;
  rule: string | null;
}

export interface Cell {
  points: number;
  final: number;
  layout: string | null;
  items: Item[];
  adjustments: Adjustment[];
  stand_in: boolean;
}

export interface Hole {
  number: number;
  due: number[];
  dealer: number;
  playoff: boolean;
  complete: boolean;
  went_out: number | null;
  warnings: string[];
  cells: Record<number, Cell>;
}

export interface Standing {
  seat: number;
  total: number | null;
  place: number | null;
  behind: number | null;
}

export interface Scorecard {
  status: "playing" | Ending;
  winners: number[];
  standings: Standing[];
  holes: Hole[];
  set_aside: Hole[];
}

export interface Call {
  name: string;
  points: number;
  to: "self" | "instead" | "others";
}

// Rules, worked out for the scorer. These are the parts that the rest of the page reads.
export interface Plan {
  size: number;
  width: number;
  keys: string[];
  jokers: boolean;
  cards: Record<string, { value: number | null; rank: string }>;
  calls: Call[];
  asks_who_went_out: boolean;
  holes: number;
  limit: number | null;
  playoff: boolean;
  wild: { rank: string } | null;
  decks: number[]; // by the number of players, from one
  claims: unknown[];
}
