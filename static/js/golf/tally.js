// From a game's facts to its scorecard, as golf/game/standings.py does it.
import { adjustCell, changeCell, deckWarnings, entryCell, isScorable, settleHole } from "./hole.js";
import { sumOver } from "./sets.js";

const AS_ONE_HOLE = { holes: 1, limit: null, drop: null, steps: [], playoff: false, count_back: false };

export function tally(given, rules) {
  const plan = given.totals_only ? { ...rules, ...AS_ONE_HOLE } : rules;
  const facts = { ...given, entries: given.entries.filter((entry) => isScorable(entry, plan)) };
  const holes = regularHoles(facts, plan);
  const isOver = () => holes.every((hole) => hole.complete);
  const played = holes.filter((hole) => hole.complete);
  // Lowest wins, compared left to right: the total, then whatever breaks a tie for the lead.
  const staying = played.length ? facts.seats.filter((seat) => !Number.isInteger(seat.left)) : [];
  const marks = new Map(staying.map(({ number }) => [number, [seatTotal(played, number)]]));
  const ahead = (seat) => [...marks.values()].filter((mark) => isLowerMark(mark, marks.get(seat))).length;
  const leaders = () => [...marks.keys()].filter((seat) => !ahead(seat));
  const breakTie = (hole) => {
    if (hole.complete) for (const seat of leaders()) marks.get(seat).push(hole.cells[seat].final);
  };
  while (plan.playoff && isOver() && leaders().length > 1) {
    holes.push(scoredHole(facts, plan, holes.length + 1, leaders(), holes.at(-1).dealer, true));
    breakTie(holes.at(-1));
  }
  const status = facts.ended || (isOver() ? "finished" : "playing");
  const finished = status === "finished";
  if (plan.count_back && finished) [...holes].reverse().forEach(breakTie);
  const shown = finished ? played : holes.filter((hole) => !hole.playoff);
  const standings = facts.seats.map(({ number: seat }) => ({
    seat,
    total: shown.some((hole) => hole.cells[seat]) ? seatTotal(shown, seat) : null,
    place: marks.has(seat) ? 1 + ahead(seat) : null,
    behind: marks.has(seat) ? marks.get(seat)[0] - marks.get(leaders()[0])[0] : null,
  }));
  return { status, winners: finished ? leaders() : [], standings, holes, set_aside: holesSetAside(facts, plan, holes) };
}

// Who deals first in a rematch, by seat in the new game, where those who left have none.
export function rematchDealer(facts, card) {
  const dealt = card.holes.filter((hole) => hole.complete && !hole.playoff).at(-1)?.dealer ?? 0;
  const staying = facts.seats.filter((seat) => !Number.isInteger(seat.left));
  return staying.findIndex((seat) => seat.number > dealt) + 1 || 1;
}

const seatTotal = (holes, seat) => sumOver(holes, (hole) => hole.cells[seat]?.final ?? 0);

function isLowerMark(one, other) {
  const at = one.findIndex((mark, index) => mark !== other[index]);
  return one[at] < other[at];
}

function regularHoles(facts, plan) {
  const holes = [];
  for (let number = 1; number <= plan.holes; number++) {
    const playing = facts.seats.filter(({ joined, left }) => joined <= number && number <= (left ?? number));
    const due = playing.map((seat) => seat.number);
    holes.push(scoredHole(facts, plan, number, due, holes.at(-1)?.dealer ?? facts.first_dealer - 1, false));
    if (!holes.every((hole) => hole.complete)) continue; // past a gap, nobody's running total is known
    const { at, ...drop } = plan.drop ?? {};
    for (const [seat, cell] of Object.entries(holes.at(-1).cells)) {
      if (seatTotal(holes, seat) === at) changeCell(cell, drop);
    }
    if (plan.limit && due.some((seat) => seatTotal(holes, seat) >= plan.limit)) break;
  }
  return holes;
}

function scoredHole(facts, plan, number, due, dealt, playoff) {
  const late = playoff ? [] : facts.seats.filter(({ joined }) => number < joined).map((seat) => seat.number);
  const own = facts.entries.filter((entry) => entry.hole === number && !entry.playoff === !playoff);
  const entryOf = (seat) => own.find((entry) => entry.seat === seat);
  const entered = [...due, ...late].filter(entryOf);
  const cells = Object.fromEntries(entered.map((seat) => [seat, entryCell(entryOf(seat), plan)]));
  const out = due.indexOf(facts.went_out[number]);
  const complete = due.length > 0 && due.every(entryOf);
  if (complete) {
    const playing = due.map((seat) => cells[seat]);
    settleHole(playing, due.map(entryOf), out, plan);
    const points = Math.max(...playing.map((cell) => cell.final));
    for (const seat of late) cells[seat] ??= { ...entryCell({ points }, plan), stand_in: true };
  }
  for (const seat of entered) adjustCell(cells[seat], entryOf(seat), plan);
  const warnings = deckWarnings(
    entered.map((seat) => cells[seat]),
    facts.seats.length,
    plan,
  );
  const dealer = due.find((seat) => seat > dealt) ?? due[0] ?? dealt;
  return { number, due, dealer, playoff, complete, went_out: due[out] ?? null, warnings, cells };
}

// Entries to which a correction has left no part in the game.
function holesSetAside(facts, plan, holes) {
  const aside = new Map();
  for (const entry of facts.entries.sort((a, b) => !b.playoff - !a.playoff || a.hole - b.hole)) {
    const { hole: number, seat } = entry;
    const playoff = Boolean(entry.playoff);
    const hole = holes[number - 1];
    if (hole?.playoff === playoff && hole.cells[seat]) continue;
    const key = `${number} ${playoff}`;
    const empty = { number, due: [], dealer: 0, playoff, complete: false, went_out: null, warnings: [], cells: {} };
    if (!aside.has(key)) aside.set(key, empty);
    aside.get(key).cells[seat] = adjustCell(entryCell(entry, plan), entry, plan);
  }
  return [...aside.values()];
}
