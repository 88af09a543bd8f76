// Every hole's scores, with running totals. Each square opens its score.
import { withMinus } from "../../lib/cards.js";
import { make } from "../../lib/dom.js";
import { entryAt, openHoles, seatIn } from "../holes.js";
import { holeName, setAsideWords, toldApart } from "../words.js";
import { control, openSlot, withSign } from "./parts.js";

export function scorecardOf(game) {
  const { seats, card } = game;
  const labels = toldApart(
    seats.map(({ name }) => name),
    Math.max(6, Math.floor(36 / seats.length)),
  );
  const heads = seats.map(({ name, colour }, at) =>
    make("th", { scope: "col", class: `p${colour}`, title: name }, make("bdi", {}, labels[at])),
  );
  const running = {};
  const rows = card.holes.map((hole) => holeRow(game, hole, running));
  const table = make(
    "table",
    { class: "scorecard" },
    make("thead", {}, make("tr", {}, make("th", { scope: "col" }, "Hole"), heads)),
    make(
      "tbody",
      {},
      rows,
      card.set_aside.map((hole) => asideRow(game, hole)),
    ),
  );
  return [
    make("div", { class: "scroller", role: "region", "aria-label": "Scorecard", tabindex: 0 }, table),
    make(
      "ul",
      { class: "footnotes" },
      footnotes(game).map((note) => make("li", {}, note)),
    ),
  ];
}

const rowHead = (label, note) => make("th", { scope: "row" }, label, note && make("small", {}, note));
const isMarked = (game, hole, seat) =>
  hole.cells[seat].adjustments.length > 0 ||
  hole.cells[seat].stand_in ||
  entryAt(game, hole.number, seat)?.calls?.length > 0;

function holeRow(game, hole, running) {
  const current = hole.number === openHoles(game)[0];
  const begun = current || Object.keys(hole.cells).length > 0;
  const square = ({ seat, name }) => {
    const cell = hole.cells[seat];
    const open = (...body) =>
      control(false, openSlot(hole, seat), {}, make("span", { class: "unseen" }, `${name}: `), ...body);
    if (!cell)
      return (
        begun && hole.due.includes(seat) && open(make("small", {}, current && seat === hole.dealer ? "deals" : "–"))
      );
    running[seat] = (running[seat] ?? 0) + cell.final;
    const total = hole.number > 1 && !hole.playoff && make("small", {}, withMinus(running[seat]));
    return open(make("b", {}, withMinus(cell.final), isMarked(game, hole, seat) && "*"), total);
  };
  return make(
    "tr",
    { class: current ? "current" : game.card.winners.length > 0 && !hole.complete && "uncounted" },
    rowHead(game.facts.totals_only ? "All" : hole.number, hole.playoff && "playoff"),
    game.seats.map((seated) => make("td", { "data-slot": `${hole.number}:${seated.seat}` }, square(seated))),
  );
}

function asideRow(game, { number, cells }) {
  const square = ({ seat }) =>
    make("td", {}, cells[seat] && make("span", {}, make("b", {}, withMinus(cells[seat].final))));
  return make("tr", { class: "uncounted" }, rowHead(number, "aside"), game.seats.map(square));
}

function footnotes(game) {
  const ofCell = (hole, seat, { adjustments, stand_in: standsIn }) => {
    const calls = entryAt(game, hole.number, seat)?.calls ?? [];
    const said = [...calls, ...adjustments.map(({ reason, points }) => `${reason}, ${withSign(points)}`)];
    if (standsIn) said.push("not yet joined, so the highest score");
    return said.length > 0 && `* ${seatIn(game, seat).name}, ${holeName(hole)}: ${said.join("; ")}.`;
  };
  const { holes, set_aside: aside } = game.card;
  const notes = holes.flatMap((hole) =>
    Object.entries(hole.cells).map(([seat, cell]) => ofCell(hole, Number(seat), cell)),
  );
  return [aside.length > 0 && setAsideWords(aside), ...notes].filter(Boolean);
}
