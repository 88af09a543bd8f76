// Between entries: the hole so far, who went out, and the way on.
import { drawLayout, withMinus } from "../lib/cards.js";
import { emit, find, make, redraw } from "../lib/dom.js";
import { ask, reach } from "../lib/server.js";
import { needsWentOut, nextHole, spot } from "./spot.js";
import { entryAt, holeOf, keypad, missingOn, planOf, seatOf, table, wentOutOn } from "./table.js";

const results = make("div", { class: "results" });
const onward = make("div", { class: "stack" });
find("[data-pause]").append(results, onward);

export function drawPause() {
  const notes = [...(holeOf(spot.hole)?.warnings ?? []), ...remarksOn(spot.hole)];
  redraw(
    results,
    make("ul", { class: "list" }, planOf(spot.hole).due.map(resultRow)),
    notes.map((note) => make("p", { class: "remark", role: "status" }, note)),
  );
  redraw(onward, needsWentOut(spot.hole) ? wentOutQuestion() : wayOn());
}

function resultRow(seat) {
  const { name, colour, place, total } = seatOf(seat);
  const entry = entryAt(spot.hole, seat);
  const points = entry?.final ?? entry?.points;
  const settled = table.game.holes.every(({ hole }) => !missingOn(hole).length);
  const standing = `${place === 1 && settled ? "Leads on" : "Total"} ${withMinus(total)}`;
  const playoff = table.game.winners.includes(seat) ? "Wins the playoff" : "In the playoff";
  const scored = planOf(spot.hole).playoff ? playoff : standing;
  const state = !entry ? "Not in yet" : entry.pending ? "Not sent yet" : scored;
  const adjusted =
    entry?.final !== undefined && entry.final !== entry.points ? ` · cards ${withMinus(entry.points)}` : "";
  const note = `${state}${wentOutOn(spot.hole) === seat ? " · went out" : ""}${adjusted}`;
  return make(
    "li",
    {},
    make(
      "button",
      { class: "row", type: "button", "data-seat": seat },
      make("span", {}, make("b", { class: `player p${colour}` }, make("bdi", {}, name)), make("small", {}, note)),
      entry?.layout && drawLayout(entry.layout, "mini"),
      make("b", {}, points === undefined ? "…" : withMinus(points)),
    ),
  );
}

function wentOutQuestion() {
  const answer = (seat, label) => make("button", { class: "chip", type: "button", "data-went-out": seat }, label);
  const names = planOf(spot.hole).due.map((seat) => answer(seat, make("bdi", {}, seatOf(seat).name)));
  return [
    make("h2", {}, "Who went out?"),
    make("div", { class: "chips" }, names, answer(0, "Not sure"), undoKey("chip")),
  ];
}

function undoKey(look) {
  const any = spot.trail.length > 0 || spot.answered?.hole === spot.hole;
  return any && make("button", { class: `${look} plain`, type: "button", "data-action": "undo" }, "Undo");
}

const wayOn = () => make("div", { class: "onward" }, undoKey("button"), mainAction());

function mainAction() {
  const { id, status, rematch } = table.game;
  const link = (href, label) => make("a", { class: "button primary", href, "data-onward": "" }, label);
  if (status !== "playing" && rematch) return link(`/games/${rematch}/play`, "Join the rematch");
  if (status !== "playing") return link(`/games/${id}`, status === "finished" ? "See who won" : "See the scorecard");
  const next = nextHole();
  const waiting = missingOn(spot.hole).length;
  if (!next) {
    const label = waiting ? "Waiting for the others" : reach.lost ? "Waiting for the server" : "Adding up…";
    return make("button", { class: "button plain", disabled: "" }, label);
  }
  const label = planOf(next).playoff
    ? "A tie! Play off"
    : next === spot.hole + 1 && !waiting
      ? "Next hole"
      : `Go to hole ${next}`;
  const look = waiting ? "plain" : "primary";
  return make("button", { class: `button ${look}`, type: "button", "data-next-hole": next, "data-onward": "" }, label);
}

// "Best hole of the year" and the like, which only the club's own phones may know.
const remarks = { of: "", lines: [] };

function remarksOn(hole) {
  if (!("member" in keypad.dataset) || missingOn(hole).length || table.unsent.length) return [];
  const of = `${hole}:${table.game.revision}`;
  if (remarks.of !== of) {
    Object.assign(remarks, { of, lines: [] });
    ask(`/api/v1/games/${table.game.id}/holes/${hole}/remarks`).then((answer) => {
      if (remarks.of === of) remarks.lines = answer?.data.remarks ?? [];
      emit("table");
    });
  }
  return remarks.lines;
}
