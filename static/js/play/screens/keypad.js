// The players' tabs, the last score, the cards and the keys.
import { litPlaces } from "../../golf/score.js";
import { withMinus } from "../../lib/cards.js";
import { find, make, redraw, setAttribute, setText, show } from "../../lib/dom.js";
import { drawBoard } from "../../pad/board.js";
import { buildPad } from "../../pad/build.js";
import { entryAt, holeIn, isPlaying, missingIn, sameScore, seatIn } from "../holes.js";
import { isBegun } from "../moves.js";
import { addUp } from "../sum.js";
import { toldApart } from "../words.js";
import { control, figure, lookAt, totalIn } from "./parts.js";
import { callChips, reasonsInLine } from "./reasons.js";

const turns = find("[data-turns]");
const padBoard = find("[data-board]");
const cardKeys = find('[data-keys="cards"]');
const turnButton = () => make("button", { type: "button" }, make("bdi"), make("b"), make("span", { class: "unseen" }));

// With no state there are no tabs, so that a seat's total is on the page once.
export function drawTurns(state) {
  const playing = ({ seat }) => holeIn(state.game, state.hole).due.includes(seat) || seat === state.seat;
  const seats = state ? state.game.seats.filter(playing) : [];
  const labels = toldApart(
    seats.map(({ name }) => name),
    Math.max(6, Math.floor(42 / seats.length)),
  );
  // The buttons stay, so that news from another phone cannot take one from under a thumb.
  while (turns.children.length > seats.length) turns.lastChild.remove();
  while (turns.children.length < seats.length) turns.append(turnButton());
  for (const [at, seated] of seats.entries()) drawTurn(turns.children[at], state, seated, labels[at]);
  show(turns, state);
  if (turns.shownSeat === state?.seat) return;
  turns.shownSeat = state?.seat;
  if (seats.length > 6) find("[aria-current]", turns)?.scrollIntoView({ block: "nearest", inline: "center" });
}

function drawTurn(button, { game, hole, seat: current }, { seat, name, colour }, label) {
  const entry = entryAt(game, hole, seat);
  const [named, total, spoken] = button.children;
  setAttribute(button, "class", `p${colour}`);
  setAttribute(button, "data-seat", seat);
  setAttribute(button, "data-event", JSON.stringify({ type: "seat", seat }));
  setAttribute(button, "aria-current", seat === current && "true");
  setAttribute(total, "class", entry && "in");
  setAttribute(total, "data-total-of", seat);
  setText(named, label);
  setText(total, figure(totalIn(game, seat)));
  const status = !entry ? "missing" : entry.waiting ? "in, waiting to be sent" : "in";
  setText(spoken, `${label === name ? "" : `, ${name}`}, ${status}`);
}

export function drawLast({ game, trail, hole: shown, mode }) {
  const { hole, seat } = trail.at(-1) ?? {};
  const cell = holeIn(game, hole)?.cells[seat];
  find("[data-keypad]").classList.toggle("with-calls", game.plan.calls.length > 0);
  // Beside any but a score just entered, a call would be taken for the one in hand.
  const fresh = cell && mode !== "correcting" && (hole === shown || (hole === shown - 1 && mode === "entering"));
  const chips = fresh ? callChips(game, hole, seat) : [];
  redraw(find("[data-calls]"), chips.length > 0 && make("bdi", {}, seatIn(game, seat).name), chips);
  if (!cell)
    return redraw(find("[data-last]"), make("p", { class: "last" }, "Each score shows here, with its reasons."));
  const why = reasonsInLine(cell);
  const who = make("b", {}, make("bdi", {}, seatIn(game, seat).name), hole === shown ? ": " : `, hole ${hole}: `);
  const line = make("span", {}, who, why.length ? why : "Just the total");
  redraw(
    find("[data-last]"),
    control("last", lookAt("score", { hole, seat }), {}, line, make("b", {}, withMinus(cell.final))),
  );
}

function caution({ game, hole, seat, mode, draft, notice }) {
  const entry = entryAt(game, hole, seat);
  if (game.gone) return "Binned, or this phone is no longer in it";
  if (entry && !sameScore(entry, draft.was))
    return draft.was ? "Changed since you began" : "Already in, from another phone";
  if (notice || entry) return notice;
  if (!isPlaying(game)) return `This game has been ${game.card.status}`;
  if (mode === "entering" && !holeIn(game, hole).due.includes(seat)) return "No longer playing this hole";
  return holeIn(game, hole).warnings[0];
}

function hintFor({ game, hole, draft, totals, order }) {
  const { was, hand } = draft;
  if (was && totals)
    return was.layout ? "A total replaces the cards" : `Saved as ${withMinus(was.points)}. Type a new total`;
  if (was)
    return hand.cursor === null
      ? "Tap a card to change it, or retype them all"
      : "The old score stays until you finish";
  if (totals) return "Type the total, or a sum";
  const ended = game.ownSeat && !isBegun(draft) && howItEnded(game, hole - 1);
  return ended || (order[1] === 1 ? "Along the top row, then the next" : "Down each column");
}

// A phone with its own seat goes straight on to the next hole, so it hears here how the last one ended.
function howItEnded(game, number) {
  const cells = Object.entries(holeIn(game, number)?.cells ?? {}).sort((one, other) => one[1].final - other[1].final);
  const scores = cells.map(([seat, { final }]) => `${seatIn(game, seat).name} ${withMinus(final)}`);
  return scores.length > 0 && `Hole ${number}: ${scores.join(", ")}`;
}

export function drawKeys(state) {
  const { game, hole, seat, mode, draft, totals, order } = state;
  const warning = caution(state);
  const whose = `${seatIn(game, seat).name}’s ${totals ? "total" : "cards"}`;
  const due = mode === "entering" && isPlaying(game) && missingIn(game, hole).includes(seat);
  setText(find("[data-whose]"), mode === "correcting" && draft.was ? `Correcting ${whose}` : whose);
  setText(find("[data-hint]"), warning || hintFor(state));
  setAttribute(find("[data-hint]"), "class", warning && "caution");
  show(find('[data-action="cancel"]'), !due);
  show(find('[data-action="skip"]'), due && game.seats.length > 1);
  for (const part of [padBoard, cardKeys]) show(part, !totals);
  for (const part of [find("[data-total]"), find('[data-keys="digits"]')]) show(part, totals);
  const isSum = /\d\D/.test(draft.sum);
  setText(find("[data-sum]"), isSum ? `${draft.sum.replaceAll("-", "−")} =` : "");
  setText(find("[data-result]"), withMinus(isSum ? addUp(draft.sum) : draft.sum));
  buildPad(padBoard, cardKeys, game.plan);
  drawBoard(padBoard, draft.hand, order, litPlaces(draft.hand.cards, game.plan));
}
