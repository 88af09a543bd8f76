// How the phone moves about a game. Each function takes a state and gives the next: see next.ts.
import type { Game } from "../ledger/game.ts";
import { cardsOf } from "../lib/cards.js";
import { emptyHand, fullHand } from "../pad/hand.js";
import {
  asksWhoWentOut,
  entryAt,
  hasHole,
  hasSeat,
  holeAfter,
  holeIn,
  isBegun,
  isPlaying,
  missingIn,
  openHoles,
  sameScore,
} from "./holes.ts";
import type { AtKeys, Draft, Sheet, Slot, State } from "./state.ts";

export const atKeys = (state: State): state is AtKeys => state.draft !== null && state.seat !== null;
export const hasBegun = (draft: Draft) => draft.hand.cards.some(Boolean) || draft.sum !== "";
export const atSlot = (hole: number, seat: number | null) => (slot: Slot) => slot.hole === hole && slot.seat === seat;

// A half-typed layout waits for its player. A half-made correction is dropped.
function leaveKeys(state: State): State {
  const { hole, seat, draft, game } = state;
  const waits = draft && seat && hasBegun(draft) ? [...state.parked, { hole, seat, draft }] : state.parked;
  const parked = waits.filter((slot) => !entryAt(game, slot.hole, slot.seat));
  return { ...state, seat: null, draft: null, parked, justSaved: false };
}

export function openSeat(from: State, hole: number, seat: number): AtKeys {
  const state = leaveKeys(from);
  const was = entryAt(state.game, hole, seat);
  const hand = was?.layout ? fullHand(cardsOf(was.layout), state.order) : emptyHand(state.order);
  return {
    ...state,
    mode: was || !missingIn(state.game, hole).includes(seat) ? "correcting" : "entering",
    hole,
    seat,
    draft: state.parked.find(atSlot(hole, seat))?.draft ?? { hand, sum: "", was, typed: false },
    parked: state.parked.filter((slot) => !atSlot(hole, seat)(slot)),
  };
}

export function showHole(state: State, number: number): State {
  const { game, answered } = state;
  const hole = holeIn(game, number);
  const unanswered = answered?.hole === number ? answered.undone : !hole.went_out;
  const asks = asksWhoWentOut(game) && hole.complete && unanswered && game.card.status !== "abandoned";
  const mode = asks ? "asking" : isPlaying(game) ? "between" : "over";
  return { ...leaveKeys(state), mode, hole: number, justSaved: state.justSaved };
}

// A phone with its own seat enters that and waits. One without goes round the table.
function wanted({ game, skipped }: State, hole: number): number[] {
  const missing = isPlaying(game) ? missingIn(game, hole) : [];
  return missing.filter((seat) => (game.ownSeat ?? seat) === seat && !skipped.includes(seat));
}

export function goRound(state: State, hole: number, after = 0): State {
  const seats = wanted(state, hole);
  const seat = seats.find((each) => each > after) ?? seats[0];
  return seat ? openSeat(state, hole, seat) : showHole(state, hole);
}

// Someone who went to a hole means to enter it, so skipping gives way if it leaves nobody.
export const beginHole = (state: State, hole: number) =>
  goRound(wanted(state, hole).length ? state : { ...state, skipped: [] }, hole);

export function toCurrentHole(state: State): State {
  const latest = state.game.card.holes.filter(isBegun).at(-1)?.number ?? 1;
  const isDue = (hole: number) => wanted(state, hole).length && (!state.skipped.length || hole <= latest);
  return goRound(state, openHoles(state.game).find(isDue) ?? latest);
}

// After news. Whatever someone is typing stays put.
export function catchUp(state: State): State {
  const { game, hole } = state;
  if (!hasHole(game, hole) || (state.draft && !hasSeat(game, state.seat)))
    return toCurrentHole({ ...state, draft: null });
  if (state.mode === "between" && !isPlaying(game)) return toCurrentHole(state);
  if (!atKeys(state)) return goOn(goRound(state, hole));
  const { seat, draft } = state;
  if (state.mode === "correcting" && (draft.typed || sameScore(draft.was, entryAt(game, hole, seat)))) return state;
  if (state.mode === "correcting") return openSeat({ ...state, draft: null }, hole, seat);
  if (hasBegun(draft)) return state;
  if (!isPlaying(game)) return toCurrentHole(state);
  const missing = missingIn(game, hole);
  return missing.length && holeIn(game, hole).due.includes(seat) ? state : goOn(goRound(state, hole, seat));
}

// The score at the keys is saved.
export function moveOn(state: State, seat: number): State {
  const after = hasHole(state.game, state.hole) ? goRound(state, state.hole, seat) : toCurrentHole(state);
  return goOn({ ...after, justSaved: !atKeys(after) });
}

function goOn(state: State): State {
  const { game, hole, justSaved } = state;
  const onward = holeAfter(game, hole);
  if (state.mode !== "between" || !onward || missingIn(game, hole).length || state.notice) return state;
  // Only a phone that has just saved goes on by itself, and not while a call could be claimed for that score.
  if (game.ownSeat && justSaved && !game.plan.calls.length) return beginHole(state, onward);
  return onward > hole + 1 && !justSaved ? showHole(state, onward - 1) : state;
}

// Seats that were reordered or removed have new numbers, and drafts that no longer fit the rules go.
export function refit(state: State, game: Game, order: number[]): State {
  const seating = game.seats.map(({ key }) => key);
  const moved = (seat: number) => (state.seating ? seating.indexOf(state.seating[seat - 1] ?? "") + 1 : seat);
  const reseated = <At extends { seat: number }>(slots: At[]) =>
    slots.map((slot) => ({ ...slot, seat: moved(slot.seat) })).filter((slot) => hasSeat(game, slot.seat));
  const fits = ({ hand }: Draft) => hand.cards.length === order.length;
  const stands = (sheet: Sheet) => sheet.name !== "score" || game.card.holes[sheet.hole - 1]?.cells[sheet.seat];
  const sheet = state.sheet && "seat" in state.sheet ? reseated([state.sheet]).find(stands) : state.sheet;
  return {
    ...state,
    game,
    order,
    seating,
    seat: state.seat && moved(state.seat),
    draft: !state.draft || fits(state.draft) ? state.draft : { ...state.draft, hand: emptyHand(order) },
    parked: reseated(state.parked).filter((slot) => fits(slot.draft)),
    trail: reseated(state.trail),
    skipped: state.skipped.map(moved),
    sheet: sheet ?? null,
  };
}
