// A game's places in about a third of the room, since a browser stores only five million characters.
import type { Score } from "../golf/types.ts";
import { seatsIn } from "../ledger/game.ts";
import { isScore, type Places, partsOf, scorePlace } from "../ledger/places.ts";
import { nameKey } from "../lib/names.js";

type Packed = [
  seats: [key: string, name: string, joined: number, left: number | null][],
  holes: string, // each hole's plain scores in the order of seats: "A 2 3/4 5 6,14,|..."
  rest: Places,
];

export function pack(places: Places): string {
  const seats = seatsIn(places, {});
  const { order, ...rest } = places;
  for (const { key } of seats) {
    delete rest[`who:${key}`];
    delete rest[`seat:${key}`];
  }
  const last = Math.max(
    0,
    ...Object.keys(places)
      .filter(isScore)
      .map((place) => partsOf(place).hole),
  );
  const plain = (place: string) => {
    const { layout, points, ...extras } = (rest[place] ?? {}) as Score;
    if (Object.keys(extras).length) return "";
    delete rest[place];
    return layout?.replaceAll(" / ", "/") ?? points ?? "";
  };
  const holes = Array.from({ length: last }, (_, at) => seats.map(({ key }) => plain(scorePlace(at + 1, key, false))));
  const packed: Packed = [seats.map(({ key, name, joined, left }) => [key, name, joined, left]), holes.join("|"), rest];
  return JSON.stringify(packed);
}

// A player's name is their id.
export function unpack(text: string): Places {
  const [seats, holes, rest]: Packed = JSON.parse(text);
  const places: Places = { ...rest, order: seats.map(([key]) => key) };
  for (const [key, name, joined, left] of seats) {
    Object.assign(places, { [`who:${key}`]: { player: nameKey(name), name }, [`seat:${key}`]: { joined, left } });
  }
  for (const [at, hole] of holes.split("|").entries()) {
    for (const [seat, score] of hole.split(",").entries()) {
      const place = scorePlace(at + 1, seats[seat]?.[0] ?? "", false);
      if (score)
        places[place] = score.includes("/") ? { layout: score.replaceAll("/", " / ") } : { points: Number(score) };
    }
  }
  return places;
}
