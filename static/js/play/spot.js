// Where this phone is in the game, and what is half typed there. Both survive a reload.
import { cardsOf } from "../lib/cards.js";
import { find } from "../lib/dom.js";
import { forget, recall, remember } from "../lib/store.js";
import { emptyHand, entryOrder, fullHand } from "../pad/hand.js";
import { entryAt, missingOn, ownSeat, planOf, seatOf, table, wentOutOn } from "./table.js";

export const board = find("[data-board]");
export const boardWidth = Number(board.dataset.width);
export const order = entryOrder(board.children.length, boardWidth);

const spotName = `spot:${table.game.id}`;
const draftName = () => `draft:${table.game.id}:${spot.hole}:${spot.seat}`;

// `seat` is null between entries. `trail` lists this phone's saves, for Undo.
// `answered` is the hole on which it last said who went out, and whether that was undone.
export const spot = {
  hole: 0,
  seat: null,
  correcting: false,
  totals: false,
  trail: [],
  answered: null,
  ...recall(spotName),
};
// `basis` is the entry that was on show when typing began, so that a newer one is never overwritten.
export const draft = { hand: emptyHand(order), digits: "", basis: {}, touched: false };

export function moveTo(hole, seat) {
  const entry = seat && entryAt(hole, seat);
  setSpot({ hole, seat, correcting: Boolean(entry), justSaved: false });
  const kept = recall(draftName());
  const cards = entry?.layout && cardsOf(entry.layout);
  const fresh = {
    hand: cards ? fullHand(cards, order) : emptyHand(order),
    digits: "",
    basis: entry?.basis ?? { replaces: 0 },
    touched: false,
  };
  Object.assign(draft, kept?.hand.cards.length === order.length ? kept : fresh);
}

export function setSpot(changes) {
  remember(spotName, Object.assign(spot, changes));
}

export function editDraft(changes) {
  Object.assign(draft, changes);
  draft.touched = draft.hand.cards.some(Boolean) || draft.digits !== "";
  if (draft.touched) remember(draftName(), draft);
  else forget(draftName());
}

export const dropDraft = () => forget(draftName());

// A phone with its own seat enters that and waits. One without goes round the table.
export function enterHole(hole, after = 0) {
  const missing = missingOn(hole);
  const next = missing.find((seat) => seat > after) ?? missing[0];
  const own = missing.includes(ownSeat) ? ownSeat : null;
  moveTo(hole, (ownSeat ? own : next) ?? null);
}

export function nextHole() {
  if (table.game.status !== "playing") return undefined;
  const open = table.game.schedule
    .map((plan) => plan.hole)
    .filter((hole) => hole !== spot.hole && missingOn(hole).length);
  return open.find((hole) => missingOn(hole).includes(ownSeat)) ?? open.find((hole) => hole > spot.hole) ?? open[0];
}

export function needsWentOut(hole) {
  const asks = table.game.asks_who_went_out && !table.game.totals_only;
  const open = spot.answered?.hole === hole ? spot.answered.undone : !wentOutOn(hole);
  return asks && !missingOn(hole).length && open;
}

export function enterCurrentHole() {
  const open = table.game.status === "playing" && table.game.schedule.find((plan) => missingOn(plan.hole).length);
  if (open) enterHole(open.hole);
  else moveTo(table.game.holes.at(-1)?.hole ?? 1, null);
}

const spotIsGone = () => !planOf(spot.hole) || (spot.seat && !seatOf(spot.seat));

// After news from other phones. Whatever someone is typing or correcting stays put.
export function catchUp() {
  if (spotIsGone()) return enterCurrentHole();
  if (spot.seat && (draft.touched || spot.correcting)) return;
  if (spot.seat && table.game.status !== "playing") return enterCurrentHole();
  const missing = missingOn(spot.hole);
  if (spot.seat && (!missing.length || !planOf(spot.hole).due.includes(spot.seat))) enterHole(spot.hole);
  if (spot.seat || table.game.status !== "playing") return;
  if (missing.length && (!ownSeat || missing.includes(ownSeat))) return enterHole(spot.hole);
  const next = nextHole();
  if (!next || missing.length || needsWentOut(spot.hole)) return;
  // Only a phone that has just saved goes on by itself. Any other may be about to type this hole's cards.
  if (ownSeat && spot.justSaved) enterHole(next);
  else if (next > spot.hole + 1 && !spot.justSaved) moveTo(next - 1, null);
}

// A link may ask for a hole, or for one seat on it. Otherwise the phone is where it was.
export function resume() {
  const asked = new URLSearchParams(location.search);
  const [hole, seat] = [Number(asked.get("hole")), Number(asked.get("seat"))];
  history.replaceState(null, "", location.pathname);
  if (planOf(hole) && seatOf(seat)) {
    moveTo(hole, seat);
    const entry = entryAt(hole, seat);
    return setSpot({ correcting: true, totals: table.game.totals_only || (entry ? !entry.layout : spot.totals) });
  }
  // A correction that was walked away from must never catch the next player's cards.
  const leftBehind = spot.correcting && performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (planOf(hole) && (hole !== spot.hole || leftBehind)) return enterHole(hole);
  if (spotIsGone() || leftBehind) return enterCurrentHole();
  const { correcting, justSaved } = spot;
  moveTo(spot.hole, spot.seat);
  setSpot({ correcting, justSaved });
  if (spot.seat && !correcting && !draft.touched && entryAt(spot.hole, spot.seat)) enterHole(spot.hole);
  catchUp();
}
