// What steps do to a copy of a game. A step names seats by their lasting ids, and facts by their numbers.

export const seatWithId = (copy, id) => copy?.seats.find((seat) => seat.id === id);

export function entryIn({ entries }, hole, seat, playoff) {
  return entries.find((each) => each.hole === hole && each.seat === seat && each.playoff === Boolean(playoff));
}

// An entry without its place, and without what is not set.
export function heldIn(entry) {
  if (!entry) return null;
  const { layout, points, calls, adjust } = entry;
  return { ...(layout ? { layout } : { points }), ...(calls?.length && { calls }), ...(adjust && { adjust }) };
}

// Each seat's id, with what an entry or a swap leaves there.
export function writesOf({ kind, seat, other, was, to }) {
  if (kind === "entry") return [[seat, to]];
  return kind === "swap" ? [seat, other].map((id, index) => [id, was[1 - index]]) : [];
}

export function laidOver(copy, steps, marks) {
  const facts = { ...copy.facts, went_out: { ...copy.facts.went_out } };
  const game = { ...copy, facts };
  for (const step of steps) {
    const { kind, hole, to } = step;
    for (const [id, held] of writesOf(step)) {
      const place = { hole, seat: seatWithId(copy, id)?.seat, playoff: Boolean(step.playoff) };
      const old = entryIn(facts, hole, place.seat, place.playoff);
      facts.entries = facts.entries.filter((each) => each !== old);
      if (held && place.seat) facts.entries.push({ ...place, layout: null, points: null, ...held, ...marks });
    }
    if (kind === "went_out") delete facts.went_out[hole];
    if (kind === "went_out" && seatWithId(copy, to)) facts.went_out[hole] = seatWithId(copy, to).seat;
    if (kind === "status") facts.ended = to === "playing" ? null : to;
    if (kind === "jokers") Object.assign(game, { rules: { ...game.rules, joker: to }, jokers: to });
  }
  return game;
}

// The steps that would give an empty game these facts.
export function asSteps({ seats, facts }) {
  const idOf = (number) => seats[number - 1].id;
  const playoffs = facts.entries.filter((entry) => entry.playoff).map((entry) => entry.hole);
  const entries = facts.entries.map(({ hole, seat, playoff, ...entry }) => {
    return { kind: "entry", hole, seat: idOf(seat), playoff, to: heldIn(entry) };
  });
  const outs = Object.entries(facts.went_out).map(([hole, seat]) => {
    return { kind: "went_out", hole: +hole, playoff: playoffs.includes(+hole), to: idOf(seat) };
  });
  const ending = facts.ended ? [{ kind: "status", to: facts.ended }] : [];
  return [...entries, ...outs, ...ending].map((step, index) => ({ ...step, key: `fact ${index}` }));
}

export function reseated(step, ids) {
  const names = step.kind === "went_out" ? ["was", "to"] : ["seat", "other"];
  return { ...step, ...Object.fromEntries(names.map((name) => [name, ids[step[name]] ?? step[name]])) };
}
