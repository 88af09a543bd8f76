// The play page as a pure function: next(state, event) gives the state to draw.
import type { Action } from "../ledger/actions.ts";
import type { Game } from "../ledger/game.ts";
import type { Edit } from "../ledger/places.ts";
import { withoutLast } from "../pad/hand.js";
import { entryAt, hasHole, hasSeat, holeIn, missingIn } from "./holes.ts";
import {
  atKeys,
  atSlot,
  beginHole,
  catchUp,
  goRound,
  hasBegun,
  moveOn,
  openSeat,
  refit,
  showHole,
  toCurrentHole,
} from "./moves.ts";
import { noticeOf, upset } from "./notices.ts";
import type { AtKeys, Event, State, Wish } from "./state.ts";
import { withoutKey } from "./sum.js";
import { edited, typed } from "./typing.ts";

export function next({ action, refusal, ...state }: State, event: Event): State {
  switch (event.type) {
    case "open":
      return opened(toOwnSeat(refit(state, event.game, event.order)), event);
    case "news": {
      const text = upset(state.game, event.game);
      return catchUp(toOwnSeat({ ...refit(state, event.game, event.order), notice: text ? { text } : state.notice }));
    }
    case "recorded":
      return recorded(state, event.game, event.action, event.edits);
    case "undo":
      return undone(state);
    case "seat":
      return event.seat === state.seat ? state : openSeat({ ...state, notice: null }, state.hole, event.seat);
    case "hole":
      return beginHole({ ...state, sheet: null, notice: null }, event.hole);
    case "correct":
      return correcting(state, event.hole, event.seat);
    case "look":
      return { ...state, sheet: event.sheet };
    case "wentOut": {
      const { hole, seat } = event;
      const answered = { ...state, answered: state.sheet ? state.answered : { hole, undone: false } };
      if ((holeIn(state.game, hole).went_out ?? 0) === seat) return catchUp(answered);
      return { ...answered, action: { kind: "wentOut", hole, seat: seat || null } };
    }
    case "act":
      return { ...state, action: event.action };
    default:
      return atKeys(state) && !state.sheet ? typed(state, event) : state;
  }
}

// A phone that has taken another seat goes to it, unless someone is typing.
function toOwnSeat(state: State): State {
  if (state.own === state.game.own_seat) return state;
  const seated = { ...state, own: state.game.own_seat, skipped: [] };
  return state.draft && hasBegun(state.draft) ? seated : toCurrentHole(seated);
}

function opened(before: State, { hole = 0, seat = 0, sheet, afresh }: Wish): State {
  const { game } = before;
  const exists = sheet && (!("seat" in sheet) || hasSeat(game, sheet.seat));
  const state = afresh ? { ...before, sheet: exists ? sheet : null, notice: null } : before;
  if (hasHole(game, hole) && hasSeat(game, seat)) {
    const shown = holeIn(game, hole).cells[seat];
    return shown ? { ...toCurrentHole(state), sheet: { name: "score", hole, seat } } : correcting(state, hole, seat);
  }
  // A correction that was walked away from must never catch the next player's cards.
  const leftBehind = afresh && state.mode === "correcting";
  if (hasHole(game, hole) && (hole !== state.hole || leftBehind)) return goRound(state, hole);
  if (leftBehind || !hasHole(game, state.hole)) return toCurrentHole(state);
  const taken = atKeys(state) && !hasBegun(state.draft) && entryAt(game, state.hole, state.seat);
  return catchUp(taken && state.mode === "entering" ? goRound(state, state.hole) : state);
}

// Opens a score in the form that it has, cards or points.
function correcting(state: State, hole: number, seat: number): AtKeys {
  const entry = entryAt(state.game, hole, seat);
  const totals = state.game.facts.totals_only || (entry ? !entry.layout : state.totals);
  return { ...openSeat(state, hole, seat), totals, sheet: null, notice: null };
}

function recorded(before: State, game: Game, action: Action, edits: Edit[]): State {
  const claim = action.kind === "calls" ? edits : null;
  // Each card of a correction is saved by itself, and what the first brought about is still news after the last.
  const earlier = action.kind === "score" && before.mode === "correcting" && before.notice;
  const notice = noticeOf(before.game, game, action, edits) ?? (earlier ? { text: earlier.text } : null);
  const state = { ...refit(before, game, before.order), claim, notice };
  if (action.kind === "score") {
    return atKeys(state) ? edited(state, { was: entryAt(game, state.hole, state.seat) }) : moveOn(state, action.seat);
  }
  if (["calls", "adjust", "wentOut", "moveUp"].includes(action.kind)) return catchUp(state);
  return afterOwnChange({ ...state, sheet: null });
}

// After a swap or the like, the keys go to whoever is now blank, with any cards that were being typed.
function afterOwnChange(state: State): State {
  const { game, hole } = state;
  if (!atKeys(state) || !hasHole(game, hole) || missingIn(game, hole).includes(state.seat)) return catchUp(state);
  const moved = goRound({ ...state, draft: null }, hole);
  const follows = state.mode === "entering" && entryAt(game, hole, state.seat);
  return follows && atKeys(moved) && !hasBegun(moved.draft) ? { ...moved, draft: state.draft } : moved;
}

function undone(state: State): State {
  const { answered, hole } = state;
  if (atKeys(state) && state.totals && state.draft.sum) return edited(state, { sum: withoutKey(state.draft.sum) });
  if (atKeys(state) && !state.totals && state.draft.hand.filled.length) {
    return edited(state, { hand: withoutLast(state.draft.hand) });
  }
  const edits = state.claim ?? state.notice?.undo;
  if (edits) return { ...state, action: { kind: "undo", edits } };
  if (state.draft || answered?.hole !== hole || answered.undone) return reachBack(state);
  return showHole({ ...state, answered: { ...answered, undone: true } }, hole);
}

// Undo on an empty layout reopens the last saved one, which stays saved until it is replaced.
function reachBack(state: State): State {
  const here = state.trail.findIndex(atSlot(state.hole, state.seat));
  const earlier = here < 0 ? state.trail : state.trail.slice(0, here);
  const last = earlier.filter(({ hole, seat }) => entryAt(state.game, hole, seat)).at(-1);
  if (!last) return state;
  const reopened = correcting(state, last.hole, last.seat);
  const { hand, was } = reopened.draft;
  return edited(reopened, was?.layout ? { hand: withoutLast(hand) } : { sum: withoutKey(String(was?.points)) });
}
