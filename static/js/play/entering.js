// What each key does.
import { notation } from "../lib/cards.js";
import { find, toast } from "../lib/dom.js";
import { send } from "../lib/outbox.js";
import { isFull, withCard, withoutLast } from "../pad/hand.js";
import {
  boardWidth,
  draft,
  dropDraft,
  editDraft,
  enterCurrentHole,
  enterHole,
  moveTo,
  order,
  setSpot,
  spot,
} from "./spot.js";
import { entryAt, entryPath, planOf, seatOf, table, wentOutOn } from "./table.js";

function saveEntry(entry) {
  const { hole, seat } = spot;
  const trail = spot.trail.filter((slot) => slot[0] !== hole || slot[1] !== seat);
  setSpot({ trail: [...trail.slice(-40), [hole, seat]] });
  const label = `${seatOf(seat).name}’s hole ${hole}`;
  const body = { ...entry, ...draft.basis };
  send({ game: table.game.id, method: "PUT", path: entryPath(hole, seat), body, label, hole, seat });
  dropDraft();
  enterHole(hole, seat);
  setSpot({ justSaved: !spot.seat });
}

export function pressCard(card) {
  editDraft({ hand: withCard(draft.hand, card, order) });
  if (isFull(draft.hand)) saveEntry({ layout: notation(draft.hand.cards, boardWidth) });
}

export function askJokerPoints(then) {
  const dialog = find("[data-jokers]");
  // On submit, since the close event can come after the next tap.
  dialog.onsubmit = ({ submitter }) => {
    if (!submitter.value) return;
    const points = Number(submitter.value === "other" ? find("select", dialog).value : submitter.value);
    send({ game: table.game.id, method: "PUT", path: "jokers", body: { points }, label: "The jokers’ value" });
    then();
  };
  dialog.showModal();
}

export function pickPlace(cursor) {
  const hand = { ...draft.hand, cursor };
  if (draft.touched) editDraft({ hand });
  else draft.hand = hand;
}

export function pressDigit(digit) {
  const digits = (draft.digits + digit).replace(/^(-?)0(?=\d)/, "$1");
  if (digits.replace("-", "").length <= 3) editDraft({ digits });
}

function saveTotal() {
  const points = Number.parseInt(draft.digits, 10);
  if (Number.isNaN(points)) toast("Type the total first. For nothing, type 0.");
  else if (points < -200 || points > 500) toast("A total is from −200 to 500.");
  else saveEntry({ points });
}

// Undo on an empty layout reopens the last saved one, which stays saved until it is replaced.
function reachBack() {
  const here = spot.trail.findIndex(([hole, seat]) => hole === spot.hole && seat === spot.seat);
  const earlier = here < 0 ? spot.trail : spot.trail.slice(0, here);
  const last = earlier.filter(([hole, seat]) => planOf(hole) && entryAt(hole, seat)).at(-1);
  if (!last) return;
  moveTo(...last);
  const entry = entryAt(...last);
  setSpot({ totals: !entry.layout });
  if (draft.touched) return;
  editDraft(entry.layout ? { hand: withoutLast(draft.hand) } : { digits: String(entry.points).slice(0, -1) });
}

function undo() {
  if (spot.seat && spot.totals && draft.digits) editDraft({ digits: draft.digits.slice(0, -1) });
  else if (spot.seat && !spot.totals && draft.hand.filled.length) editDraft({ hand: withoutLast(draft.hand) });
  else if (!spot.seat && spot.answered?.hole === spot.hole && !spot.answered.undone)
    setSpot({ answered: { hole: spot.hole, undone: true } });
  else reachBack();
}

// Seat 0 is "Not sure".
export function answerWentOut(seat) {
  setSpot({ answered: { hole: spot.hole, undone: false } });
  if (!seat && !wentOutOn(spot.hole)) return;
  const label = `Who went out on hole ${spot.hole}`;
  send({ game: table.game.id, method: "PATCH", path: `holes/${spot.hole}`, body: { went_out: seat || null }, label });
}

function cancel() {
  dropDraft();
  enterCurrentHole();
}

export const ACTIONS = {
  undo,
  cancel,
  save: saveTotal,
  total: () => setSpot({ totals: true }),
  cards: () => setSpot({ totals: false }),
  minus: () => editDraft({ digits: draft.digits.startsWith("-") ? draft.digits.slice(1) : `-${draft.digits}` }),
};
