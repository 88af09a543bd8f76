// Between holes and at the end: the standings in order, the scorecard, and the way on.
import { drawLayout, withMinus } from "../../lib/cards.js";
import { make } from "../../lib/dom.js";
import { plural } from "../../lib/words.js";
import { entryAt, holeAfter, holeIn, missingIn, seatIn } from "../holes.js";
import { nth, whoWins } from "../words.js";
import { control, figure, listOf, openSlot, playerTag, remarkOf, withSign } from "./parts.js";
import { scorecardOf } from "./scorecard.js";

export function resultsScreen(state, { remarks }) {
  const { game, mode, sheet } = state;
  const hole = holeIn(game, state.hole);
  const order = (standing) => standing.place ?? game.seats.length + 1;
  const standings = [...game.card.standings].sort((one, other) => order(one) - order(other));
  const nextUp = mode === "between" && holeIn(game, holeAfter(game, state.hole));
  const columns = make(
    "p",
    { class: "columns", "aria-hidden": "true" },
    make("span", {}, `Hole ${hole.number}`),
    make("span", {}, "Total"),
  );
  return {
    title: mode === "over" && (game.card.winners.length ? "Final score" : "Game over"),
    subtitle: nextUp ? `${seatIn(game, nextUp.dealer).name} deals next` : mode === "over" && game.name,
    body: [
      mode === "over" && verdict(game, standings),
      make(
        "div",
        { class: "standings" },
        columns,
        listOf(standings.map((standing) => standingRow(game, hole, standing))),
      ),
      [...hole.warnings, ...remarks].map(remarkOf),
      scorecardOf(game),
    ].flat(),
    foot:
      mode === "asking" && !sheet
        ? wentOutQuestion(state)
        : make("div", { class: "onward" }, !sheet && undoKey(state, "button"), wayOn(state)),
  };
}

function verdict(game, standings) {
  const { status, winners, holes } = game.card;
  if (!winners.length)
    return remarkOf(status === "abandoned" ? "This game was abandoned." : "No hole was finished, so nobody won.");
  const runnerUp = standings.find(({ place }) => place > 1);
  const tieBreak = holes.at(-1).playoff ? "in a playoff" : "on the last hole that differed";
  const margin = runnerUp && (runnerUp.behind ? `by ${plural(runnerUp.behind, "point")}` : tieBreak);
  const played = holes.filter((hole) => hole.complete && !hole.playoff).length;
  const early = played < game.plan.holes && !game.facts.totals_only;
  const ending =
    early && (game.facts.ended ? `after ${plural(played, "hole")}` : `when a total reached ${game.plan.limit}`);
  return make(
    "div",
    { class: "winner" },
    make(
      "span",
      { class: "fan", "aria-hidden": "true" },
      [..."WIN"].map((letter) => make("span", { class: "card" }, letter)),
    ),
    make("h2", { "data-winner": "" }, whoWins(game)),
    make("p", {}, [`with ${withMinus(standings[0].total)}`, margin, ending].filter(Boolean).join(", ")),
  );
}

function standingRow(game, hole, { seat, total, place }) {
  const cell = hole.cells[seat];
  const due = hole.due.includes(seat);
  const notes = [
    game.facts.seats[seat - 1].left !== null && "Left",
    due && !cell && game.card.status === "playing" && "Not in yet",
    hole.went_out === seat && "Went out",
    ...(entryAt(game, hole.number, seat)?.calls ?? []),
    ...(cell?.adjustments ?? []).map(({ reason, points }) => `${reason} ${withSign(points)}`),
  ].filter(Boolean);
  const said = notes.filter((note) => !notes.some((other) => other !== note && other.startsWith(note)));
  return control(
    place === 1 ? "row first" : "row",
    openSlot(hole, seat),
    { "data-seat": seat, disabled: !cell && !due && "" },
    make("i", {}, place && nth(place)),
    make("span", {}, playerTag(seatIn(game, seat)), said.length > 0 && make("small", {}, said.join(" · "))),
    cell?.layout && drawLayout(cell.layout, "mini"),
    make(
      "i",
      {},
      make("span", { class: "unseen" }, "this hole "),
      figure(cell?.final),
      make("span", { class: "unseen" }, ", total"),
    ),
    make("b", { "data-total-of": seat }, figure(total)),
  );
}

function wentOutQuestion(state) {
  const { game, hole } = state;
  const answer = (seat, label) => control("chip", { type: "wentOut", hole, seat }, { "data-went-out": seat }, label);
  const names = holeIn(game, hole).due.map((seat) => answer(seat, make("bdi", {}, seatIn(game, seat).name)));
  return [
    make("h2", {}, "Who went out?"),
    make("div", { class: "chips" }, names, answer(0, "Not sure"), undoKey(state, "chip")),
  ];
}

function undoKey({ trail, answered, hole }, look) {
  const any = trail.length > 0 || answered?.hole === hole;
  return any && make("button", { class: `${look} plain`, type: "button", "data-action": "undo" }, "Undo");
}

function wayOn({ game, hole, mode, sheet }) {
  if (sheet) return control("button primary", { type: "look", sheet: null }, {}, `Back to hole ${hole}`);
  const waiting = (label) => make("button", { class: "button plain", disabled: "" }, label);
  if (mode === "over") {
    if (!game.rematch && !game.member) return waiting("A rematch will show here");
    return control(
      "button primary",
      { type: "rematch" },
      { "data-rematch": "" },
      game.rematch ? "Join the rematch" : "Rematch",
    );
  }
  const onward = holeAfter(game, hole);
  if (!onward) return waiting("Waiting for the others");
  const complete = !missingIn(game, hole).length;
  const plain = onward === hole + 1 && complete ? "Next hole" : `Go to hole ${onward}`;
  const label = holeIn(game, onward).playoff ? "A tie! Play off" : plain;
  return control(
    `button ${complete ? "primary" : "plain"}`,
    { type: "hole", hole: onward },
    { "data-next-hole": onward },
    label,
  );
}
