// A game begun on the phone, in the shape that the server will give it.
import { alike } from "../lib/names.js";
import { recall } from "../lib/store.js";
import { newKey, putRecord, records } from "./ledger.js";

const MOST_SEATS = 16;

// The club's, and those whom only this phone has met so far.
export function knownPlayers() {
  const met = records().flatMap(({ id, copy }) => (id ? [] : copy.seats.filter((seat) => !seat.player)));
  const all = [...(recall("club")?.players ?? []), ...met.map((seat) => ({ ...seat, id: null }))];
  return all.filter((each, index) => all.findIndex(({ name }) => alike(name, each.name)) === index);
}

export function seatsFor(names) {
  if (!names.length || names.length > MOST_SEATS) throw new Error(`A game has 1 to ${MOST_SEATS} players.`);
  const known = knownPlayers();
  const seats = [];
  for (const name of names.map((typed) => typed.trim().replace(/\s+/g, " "))) {
    const namesake = (each) => alike(each.name, name);
    if (!name) throw new Error("A name cannot be blank.");
    if ([...name].length > 40) throw new Error("A name can have at most 40 characters.");
    if (seats.some(namesake)) throw new Error(`${name} is here twice. Add an initial to tell two people apart.`);
    if (!known.some(namesake)) known.push(newcomer(name, known));
    seats.push({ ...known.find(namesake), player: known.find(namesake).id });
  }
  return seats;
}

function newcomer(name, known) {
  const worn = [...Array(16).keys()].map((colour) => known.filter((each) => each.colour === colour).length);
  const words = name.split(" ").map((word) => [...word]);
  const badge = words[0][0].toUpperCase() + (words[1] ? words.at(-1)[0].toUpperCase() : (words[0][1] ?? ""));
  return { id: null, name, colour: worn.indexOf(Math.min(...worn)), badge };
}

// A game begun before 05:00 belongs to the evening before.
function nightOf(time) {
  return new Date(time - (time.getTimezoneOffset() + 300) * 60000).toISOString().slice(0, 10);
}

export function beginGame({ seats, dealer, ownSeat, ...game }, parent) {
  const [uid, now] = [newKey(), new Date()];
  const facts = {
    seats: seats.map((_, index) => ({ number: index + 1, joined: 1, left: null })),
    entries: [],
    went_out: {},
    ended: null,
    totals_only: false,
    first_dealer: dealer || 1,
  };
  const copy = {
    ...game,
    uid,
    night: nightOf(now),
    started_at: now.toISOString(),
    seats: seats.map((seat, index) => ({ ...seat, seat: index + 1, id: index + 1 })),
    facts,
    ownSeat: ownSeat || null,
    member: true,
    writable: true,
  };
  putRecord(uid, { copy, parent: parent && { ref: parent.ref, id: parent.id, uid: parent.uid } });
  return uid;
}
