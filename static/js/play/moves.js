// How the phone moves about a game. Each function takes a state and gives the next: see next.js.
import { cardsOf } from "../lib/cards.js";
import { emptyHand, fullHand } from "../pad/hand.js";
import {
  asksWhoWentOut,
  entryAt,
  holeAfter,
  holeIn,
  isPlaying,
  missingIn,
  openHoles,
  sameScore,
  seatIn,
} from "./holes.js";

export const atKeys = (state) => state.mode === "entering" || state.mode === "correcting";
export const isBegun = (draft) => draft.hand.cards.some(Boolean) || draft.sum !== "";
export const atSlot = (hole, seat) => (slot) => slot.hole === hole && slot.seat === seat;

// A half-typed layout waits for its player. A half-made correction is dropped.
function leaveKeys(state) {
  const { hole, seat, draft, game } = state;
  const waits = draft && isBegun(draft) ? [...state.parked, { hole, seat, draft }] : state.parked;
  const parked = waits.filter((slot) => !entryAt(game, slot.hole, slot.seat));
  return { ...state, seat: null, draft: null, parked, justSaved: false };
}

export function openSeat(from, hole, seat) {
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

export function showHole(state, number) {
  const { game, answered } = state;
  const hole = holeIn(game, number);
  const unanswered = answered?.hole === number ? answered.undone : !hole.went_out;
  const asks = asksWhoWentOut(game) && hole.complete && unanswered && game.card.status !== "abandoned";
  const mode = asks ? "asking" : isPlaying(game) ? "between" : "over";
  return { ...leaveKeys(state), mode, hole: number, justSaved: state.justSaved };
}

// A phone with its own seat enters that and waits. One without goes round the table.
function wanted({ game, skipped }, hole) {
  const missing = isPlaying(game) ? missingIn(game, hole) : [];
  return missing.filter((seat) => (game.ownSeat ?? seat) === seat && !skipped.includes(seat));
}

export function goRound(state, hole, after = 0) {
  const seats = wanted(state, hole);
  return seats.length ? openSeat(state, hole, seats.find((seat) => seat > after) ?? seats[0]) : showHole(state, hole);
}

// Someone who went to a hole means to enter it, so skipping gives way if it leaves nobody.
export const beginHole = (state, hole) => goRound(wanted(state, hole).length ? state : { ...state, skipped: [] }, hole);

export function toCurrentHole(state) {
  const { game } = state;
  const open = openHoles(game);
  const begun = (hole) => Object.keys(hole.cells).length > 0;
  const latest = game.card.holes.filter(begun).at(-1)?.number ?? 1;
  const due = open.find((hole) => wanted(state, hole).length && (!state.skipped.length || hole <= latest));
  return goRound(state, due ?? latest);
}

// After news. Whatever someone is typing stays put.
export function catchUp(state) {
  const { game, hole, seat, draft } = state;
  if (!holeIn(game, hole) || (atKeys(state) && !seatIn(game, seat))) return toCurrentHole({ ...state, draft: null });
  if (state.mode === "between" && !isPlaying(game)) return toCurrentHole(state);
  if (!atKeys(state)) return goOn(goRound(state, hole));
  if (state.mode === "correcting" && (draft.typed || sameScore(draft.was, entryAt(game, hole, seat)))) return state;
  if (state.mode === "correcting") return openSeat({ ...state, draft: null }, hole, seat);
  if (isBegun(draft)) return state;
  if (!isPlaying(game)) return toCurrentHole(state);
  const missing = missingIn(game, hole);
  return missing.length && holeIn(game, hole).due.includes(seat) ? state : goOn(showHole(state, hole));
}

export function goOn(state) {
  const { game, hole, justSaved } = state;
  const onward = holeAfter(game, hole);
  if (state.mode !== "between" || !onward || missingIn(game, hole).length || state.notice) return state;
  // Only a phone that has just saved goes on by itself. Any other may be about to type this hole's cards.
  if (game.ownSeat && justSaved) return beginHole(state, onward);
  return onward > hole + 1 && !justSaved ? showHole(state, onward - 1) : state;
}

// Seats that were reordered or removed have new numbers, and drafts that no longer fit the rules go.
export function refit(state, game, order) {
  const seating = game.seats.map((seat) => seat.id);
  const moved = (seat) => (state.seating ? seating.indexOf(state.seating[seat - 1]) + 1 : seat);
  const reseated = (slots) => slots.map((slot) => ({ ...slot, seat: moved(slot.seat) })).filter((slot) => slot.seat);
  const fits = ({ hand }) => hand.cards.length === order.length;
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
    sheet: state.sheet?.seat
      ? reseated([state.sheet]).find((at) => holeIn(game, at.hole)?.cells[at.seat])
      : state.sheet,
  };
}
