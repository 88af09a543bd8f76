// Why a score is what it is: cards as cards, and their points as numbers.
import { drawCards, withMinus } from "../../lib/cards.js";
import { make } from "../../lib/dom.js";
import { entryAt } from "../holes.js";
import { control, withSign } from "./parts.js";

// Each as {cards, values, words, points}. Cards at their face value need no words.
function reasonsFor(cell) {
  const ofItem = ({ cards, rule, reason, points, values }) => ({
    cards,
    values: values.length > 1 && values.map(withMinus).join(" + "),
    words: (rule || !cards.length) && reason,
    points: withMinus(points),
  });
  const ofChange = ({ reason, points }) => ({ cards: [], words: reason, points: withSign(points) });
  return [...cell.items.map(ofItem), ...cell.adjustments.map(ofChange)];
}

export const reasonsInLine = (cell) =>
  reasonsFor(cell).flatMap(({ cards, words, points }, at) => [
    at ? " · " : "",
    make(
      "span",
      { class: words ? "reason" : "reason whole" },
      words || drawCards(cards),
      cards.length ? " = " : " ",
      make("b", {}, points),
    ),
  ]);

export function reasonsInFull(cell, plan) {
  const line = (look, points, ...said) => make("div", { class: look }, make("dt", {}, said), make("dd", {}, points));
  const lines = reasonsFor(cell).map(({ cards, values, words, points }) =>
    line(false, points, cards.length > 0 && drawCards(cards), words || values),
  );
  const bare = !cell.items.length && lines.length > 0 && line(false, withMinus(cell.points), plan.bare);
  return make("dl", { class: "reasons" }, bare, lines, line("sum", withMinus(cell.final), "Score"));
}

// One tap claims a call, and another takes it back.
export function callChips(game, hole, seat) {
  const entry = game.writable && entryAt(game, hole, seat);
  const chip = ({ name }) =>
    control(
      "chip",
      { type: "call", hole, seat, name },
      { "aria-pressed": String(Boolean(entry.calls?.includes(name))) },
      name,
    );
  return entry ? game.plan.calls.map(chip) : [];
}
