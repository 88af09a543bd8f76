// Draws everything above the keys.
import { withMinus } from "../lib/cards.js";
import { find, make, redraw, setAttribute, setText, show } from "../lib/dom.js";
import { reach } from "../lib/server.js";
import { drawBoard } from "../pad/board.js";
import { board, draft, order, spot } from "./spot.js";
import { entryAt, holeOf, missingOn, ownSeat, planOf, seatOf, table } from "./table.js";

export function drawHeading() {
  const plan = planOf(spot.hole);
  const title = plan.playoff ? `Playoff, hole ${plan.hole}` : `Hole ${plan.hole} of ${table.game.rules.holes ?? 9}`;
  setText(find("h1"), table.game.totals_only ? "Final totals" : title);
  setText(find(".masthead p"), `${seatOf(plan.dealer).name} deals`);
}

export function drawTurns() {
  const turns = find("[data-turns]");
  const shown = table.game.seats.filter(({ seat }) => planOf(spot.hole).due.includes(seat) || seat === spot.seat);
  // The buttons stay, so that news from another phone cannot take one from under a thumb.
  while (turns.children.length > shown.length) turns.lastChild.remove();
  while (turns.children.length < shown.length) turns.append(turnButton());
  for (const [at, seated] of shown.entries()) drawTurn(turns.children[at], seated);
  turns.classList.toggle("many", shown.length > 6);
  if (turns.shownSeat === spot.seat) return;
  turns.shownSeat = spot.seat;
  if (shown.length > 4) find("[aria-current]", turns)?.scrollIntoView({ block: "nearest", inline: "center" });
}

const turnButton = () => make("button", { type: "button" }, make("bdi"), make("b"), make("span", { class: "unseen" }));

function drawTurn(button, { seat, name, colour, total }) {
  const entry = entryAt(spot.hole, seat);
  const [mark, said] = !entry ? ["", "missing"] : entry.pending ? ["waiting", "waiting to be sent"] : ["in", "in"];
  const begun = total || table.game.holes.some(({ entries }) => entries.some((each) => each.seat === seat));
  const [named, figure, spoken] = button.children;
  setAttribute(button, "class", `p${colour}`);
  setAttribute(button, "data-seat", seat);
  setAttribute(button, "aria-current", seat === spot.seat && "true");
  setAttribute(figure, "class", mark);
  setText(named, name);
  setText(figure, begun ? withMinus(total) : "–");
  setText(spoken, `, ${said}`);
}

export function drawLast() {
  const [hole, seat] = spot.trail.at(-1) ?? [];
  const entry = hole && entryAt(hole, seat);
  const region = find("[data-last]");
  if (!entry) return redraw(region, make("p", {}, "Each score shows here, with its reasons."));
  const unsent = reach.lost ? "Waiting on this phone. It will be scored when the server is back." : "Scoring…";
  const why = entry.pending ? unsent : entry.why || "Just the total";
  const points = entry.final ?? entry.points;
  const parts = entry.pending
    ? [why]
    : why.split(" · ").flatMap((part, at) => [at ? " · " : "", make("span", { class: "whole" }, part)]);
  redraw(
    region,
    make("p", { class: parts.length > 6 && "lengthy" }, make("b", {}, make("bdi", {}, seatOf(seat).name), ": "), parts),
    make("b", {}, points === undefined ? "…" : withMinus(points)),
  );
}

function caution(entry) {
  if (entry) return !spot.correcting && "Already in, from another phone";
  if (table.game.status !== "playing") return `This game has been ${table.game.status}`;
  if (!spot.correcting && !planOf(spot.hole).due.includes(spot.seat)) return "No longer playing this hole";
  return holeOf(spot.hole)?.warnings[0];
}

function hint(entry) {
  if (entry && spot.totals)
    return entry.pending ? "Type a new total" : `Saved as ${withMinus(entry.points)}. Type a new total`;
  if (entry && draft.hand.cursor === null) return "Tap a card to change it, or retype them all";
  if (entry) return "The old score stays until you finish";
  if (spot.totals) return "Type the total, then Save";
  return (
    (ownSeat && !draft.touched && previousHole()) ||
    (order[1] === 1 ? "Along the top row, then the next" : "Down each column")
  );
}

// A phone with its own seat goes straight on to the next hole, so it hears here how the last one ended.
function previousHole() {
  const entries = [...(holeOf(spot.hole - 1)?.entries ?? [])].sort((one, other) => one.final - other.final);
  const scores = entries.map(({ seat, final }) => `${seatOf(seat).name} ${withMinus(final)}`);
  return scores.length > 0 && `Hole ${spot.hole - 1}: ${scores.join(", ")}`;
}

export function drawEntering() {
  const entry = entryAt(spot.hole, spot.seat);
  const warning = caution(entry);
  const wanted = table.game.status === "playing" && missingOn(spot.hole).includes(spot.seat);
  const whose = `${seatOf(spot.seat).name}’s ${spot.totals ? "total" : "cards"}`;
  setText(find("[data-whose]"), spot.correcting && entry ? `Correcting ${whose}` : whose);
  setText(find("[data-hint]"), warning || hint(entry));
  find("[data-hint]").className = warning ? "caution" : "";
  show(find('[data-action="cancel"]'), spot.correcting || (draft.touched && !wanted));
  for (const part of [board, find('[data-keys="cards"]')]) show(part, !spot.totals);
  for (const part of [find("[data-total]"), find('[data-keys="digits"]')]) show(part, spot.totals);
  setText(find("[data-total]"), withMinus(draft.digits));
  drawBoard(board, draft.hand, order);
}
