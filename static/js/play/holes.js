// Questions about a game, as games.js gives it.
export const holeIn = (game, number) => game.card.holes[number - 1];
export const seatIn = (game, number) => game.seats[number - 1];
export const isPlaying = (game) => game.card.status === "playing";

export function entryAt(game, number, seat) {
  const hole = holeIn(game, number);
  const here = (entry) => entry.hole === number && entry.seat === seat && !entry.playoff === !hole.playoff;
  return (hole && game.facts.entries.find(here)) ?? null;
}

export const missingIn = (game, number) => {
  const hole = holeIn(game, number);
  return hole ? hole.due.filter((seat) => !hole.cells[seat]) : [];
};

export const openHoles = (game) =>
  isPlaying(game) ? game.card.holes.filter((hole) => !hole.complete).map((hole) => hole.number) : [];

// The first hole that lacks this phone's own cards, or else the first open one after `number`.
export function holeAfter(game, number) {
  const open = openHoles(game).filter((hole) => hole !== number);
  const own = open.find((hole) => missingIn(game, hole).includes(game.ownSeat));
  return own ?? open.find((hole) => hole > number) ?? open[0];
}

export const asksWhoWentOut = (game) => game.plan.asks_who_went_out && !game.facts.totals_only;
export const sameScore = (one, other) => (one?.layout ?? one?.points) === (other?.layout ?? other?.points);
