// The play page as a pure function: next(state, event) gives the state to draw.
import { notation } from "../lib/cards.js";
import { isFull, withCard, withoutLast } from "../pad/hand.js";
import { entryAt, holeIn, seatIn } from "./holes.js";
import {
  atKeys,
  atSlot,
  beginHole,
  catchUp,
  goOn,
  goRound,
  isBegun,
  openSeat,
  refit,
  showHole,
  toCurrentHole,
} from "./moves.js";
import { addUp, withKey, withoutKey } from "./sum.js";
import { upset } from "./words.js";

export const FRESH = {
  // "entering" or "correcting" one seat's score, "asking" who went out, "between" holes, or "over"
  mode: "between",
  hole: 0,
  seat: null,
  draft: null, // {hand, sum, typed, was}: `was` is the entry on show when typing began
  totals: false, // whether the keys are digits
  sheet: null, // what lies over the keys: {name}, with the hole and seat of a "score"
  parked: [], // half-typed layouts of other seats
  skipped: [], // seats that this phone passes over, until it enters one
  trail: [], // this phone's saves, for Undo
  answered: null, // {hole, undone}: where it last said who went out
  justSaved: false,
  notice: "",
};

// A state's `step` is for the caller to record, and answer with "recorded". Its `refusal` is to show.
export function next(state, event) {
  const rested = { ...state, step: null, refusal: "" };
  const ignored = event.type in TYPING && (!atKeys(state) || state.sheet);
  const after = ignored ? rested : (TYPING[event.type] ?? EVENTS[event.type])(rested, event);
  return after.step && !state.game.writable ? { ...rested, refusal: "This phone can only read this game." } : after;
}

const edited = (state, changes) => ({ ...state, draft: { ...state.draft, ...changes } });
const typedSum = (state, key) => edited(state, { sum: withKey(state.draft.sum, key), typed: true });
const withStep = (state, step) => ({ ...state, step, notice: "" });

function saving(state, score) {
  const { hole, seat } = state;
  const trail = [...state.trail.filter((slot) => !atSlot(hole, seat)(slot)).slice(-40), { hole, seat }];
  const skipped = state.skipped.filter((other) => other !== seat);
  const step = { kind: "entry", hole, seat, ...score, was: state.draft.was };
  return withStep({ ...state, trail, skipped, draft: null }, step);
}

const TYPING = {
  card(state, { card }) {
    const hand = withCard(state.draft.hand, card, state.order);
    if (isFull(hand)) return saving(state, { layout: notation(hand.cards, state.game.plan.width) });
    return edited(state, { hand, typed: true });
  },
  place: (state, { place }) => edited(state, { hand: { ...state.draft.hand, cursor: place } }),
  digit: (state, { digit }) => typedSum(state, digit),
  minus: (state) => typedSum(state, "-"),
  plus: (state) => typedSum(state, "+"),
  save(state) {
    const points = addUp(state.draft.sum);
    if (points === null) return { ...state, refusal: "Type the total first. For nothing, type 0." };
    if (points < -200 || points > 500) return { ...state, refusal: "A total is from −200 to 500." };
    return saving(state, { points });
  },
  total: (state) => ({ ...state, totals: true }),
  cards: (state) => ({ ...state, totals: false }),
  cancel: (state) => toCurrentHole({ ...state, draft: null }),
  skip: (state) => goRound({ ...state, skipped: [...state.skipped, state.seat] }, state.hole, state.seat),
};

// Opens a score in the form that it has, cards or a total.
function correcting(state, hole, seat) {
  const entry = entryAt(state.game, hole, seat);
  const totals = state.game.facts.totals_only || (entry ? !entry.layout : state.totals);
  return { ...openSeat(state, hole, seat), totals, sheet: null };
}

// Undo on an empty layout reopens the last saved one, which stays saved until it is replaced.
function reachBack(state) {
  const here = state.trail.findIndex(atSlot(state.hole, state.seat));
  const earlier = here < 0 ? state.trail : state.trail.slice(0, here);
  const last = earlier.filter(({ hole, seat }) => entryAt(state.game, hole, seat)).at(-1);
  if (!last) return state;
  const opened = correcting(state, last.hole, last.seat);
  const { hand, was } = opened.draft;
  return edited(opened, was.layout ? { hand: withoutLast(hand) } : { sum: withoutKey(String(was.points)) });
}

const EVENTS = {
  // The page opens. A link may ask for a hole, or for one seat on it; `afresh` is not a reload or Back.
  open(kept, { game, order, hole, seat, afresh }) {
    const state = refit(afresh ? { ...kept, sheet: null, notice: "" } : kept, game, order);
    if (holeIn(game, hole) && seatIn(game, seat)) return correcting(state, hole, seat);
    // A correction that was walked away from must never catch the next player's cards.
    const leftBehind = afresh && state.mode === "correcting";
    if (holeIn(game, hole) && (hole !== state.hole || leftBehind)) return goRound(state, hole);
    if (leftBehind || !holeIn(game, state.hole)) return toCurrentHole(state);
    const taken = state.mode === "entering" && !isBegun(state.draft) && entryAt(game, state.hole, state.seat);
    return catchUp(taken ? goRound(state, state.hole) : state);
  },
  news: (state, { game, order }) =>
    catchUp({ ...refit(state, game, order), notice: upset(state.game, game) || state.notice }),
  recorded(before, { game, order }) {
    const state = { ...refit(before, game, order), notice: upset(before.game, game) };
    if (!atKeys(state) || state.draft) return catchUp(state);
    const after = holeIn(game, state.hole) ? goRound(state, state.hole, state.seat) : toCurrentHole(state);
    return goOn({ ...after, justSaved: !atKeys(after) });
  },
  undo(state) {
    const { draft, answered } = state;
    if (draft && state.totals && draft.sum) return edited(state, { sum: withoutKey(draft.sum) });
    if (draft && !state.totals && draft.hand.filled.length) return edited(state, { hand: withoutLast(draft.hand) });
    if (draft || answered?.hole !== state.hole || answered.undone) return reachBack(state);
    return showHole({ ...state, answered: { ...answered, undone: true } }, state.hole);
  },
  seat: (state, { seat }) => (seat === state.seat ? state : openSeat(state, state.hole, seat)),
  hole: (state, { hole }) => beginHole({ ...state, sheet: null, notice: "" }, hole),
  correct: (state, { hole, seat }) => correcting(state, hole, seat),
  look: (state, { sheet }) => ({ ...state, sheet }),
  // Seat 0 is "Not sure".
  wentOut(state, { hole, seat }) {
    const answered = { ...state, answered: state.sheet ? state.answered : { hole, undone: false } };
    if ((holeIn(state.game, hole).went_out ?? 0) === seat) return catchUp(answered);
    return withStep(answered, { kind: "went_out", hole, seat: seat || null });
  },
  call(state, { hole, seat, name }) {
    const claimed = entryAt(state.game, hole, seat).calls ?? [];
    const calls = claimed.includes(name) ? claimed.filter((call) => call !== name) : [...claimed, name];
    return withStep(state, { kind: "entry", hole, seat, calls });
  },
  adjust: (state, { hole, seat, adjust }) => withStep(state, { kind: "entry", hole, seat, adjust }),
  swap: (state, { hole, seat, other }) => withStep(state, { kind: "swap", hole, seat, other }),
  jokers: (state, { points }) => withStep(state, { kind: "jokers", points }),
  status: (state, { status }) => withStep({ ...state, sheet: null }, { kind: "status", status }),
};
