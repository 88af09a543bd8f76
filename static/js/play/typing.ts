// What the keys do to the score in hand.
import type { Score } from "../golf/types.ts";
import { notation } from "../lib/cards.js";
import { t } from "../lib/words.ts";
import { isFull, withCard } from "../pad/hand.js";
import { hasHole } from "./holes.ts";
import { atSlot, goRound, moveOn, toCurrentHole } from "./moves.ts";
import type { AtKeys, Draft, State, Typing } from "./state.ts";
import { addUp, withKey } from "./sum.js";

export const edited = (state: AtKeys, changes: Partial<Draft>): AtKeys => ({
  ...state,
  draft: { ...state.draft, ...changes },
});

// A saved layout of which some cards have been changed, and saved again.
export const isMending = ({ hand, typed }: Draft) => typed && isFull(hand);

export function typed(state: AtKeys, event: Typing): State {
  const withSumKey = (key: string) => edited(state, { sum: withKey(state.draft.sum, key), typed: true });
  switch (event.type) {
    case "card":
      return withOneMore(state, event.card);
    case "place":
      return edited(state, { hand: { ...state.draft.hand, cursor: event.place } });
    case "digit":
      return withSumKey(event.digit);
    case "minus":
      return withSumKey("-");
    case "plus":
      return withSumKey("+");
    case "save":
      return state.totals ? savingSum(state) : moveOn({ ...state, draft: null }, state.seat);
    case "total":
    case "cards":
      return { ...state, totals: event.type === "total" };
    case "cancel":
      return toCurrentHole({ ...state, draft: null });
    case "skip":
      return goRound({ ...state, skipped: [...state.skipped, state.seat] }, state.hole, state.seat);
  }
}

function withOneMore(state: AtKeys, card: string): State {
  const { draft, order } = state;
  const hand = withCard(draft.hand, card, order);
  if (!isFull(hand)) return edited(state, { hand, typed: true });
  const saved = saving(state, { layout: notation(hand.cards, state.game.plan.width) });
  // Someone who picked one card of a whole layout may mean to retype the rest, so the keys stay with them.
  const cursor = isFull(draft.hand) ? order[order.indexOf(draft.hand.cursor ?? 0) + 1] : undefined;
  return cursor === undefined ? saved : { ...saved, draft: { ...draft, hand: { ...hand, cursor }, typed: true } };
}

function savingSum(state: AtKeys): State {
  const points = addUp(state.draft.sum);
  if (points === null) return { ...state, refusal: t("Type the points first. For nothing, type 0.") };
  if (points < -200 || points > 500) return { ...state, refusal: t("A hole’s points are from −200 to 500.") };
  return saving(state, { points });
}

function saving(state: AtKeys, score: Score): State {
  const { hole, seat, draft } = state;
  const earlier = state.trail.filter((slot) => !atSlot(hole, seat)(slot) && hasHole(state.game, slot.hole));
  return {
    ...state,
    trail: [...earlier.slice(-40), { hole, seat }],
    skipped: state.skipped.filter((other) => other !== seat),
    draft: null,
    action: { kind: "score", hole, seat, ...score, was: draft.was },
  };
}
