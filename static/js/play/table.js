// What this phone knows of the game: the server's last word, with its own unsent entries laid over it.
import { emit, find, listen } from "../lib/dom.js";
import { outbox } from "../lib/outbox.js";
import { forget, namesUnder, recall, remember } from "../lib/store.js";

export const keypad = find("[data-keypad]");
export const ownSeat = Number(keypad.dataset.ownSeat) || null;
export const table = { game: JSON.parse(find("[data-game]").textContent), unsent: [] };

const gameName = `game:${table.game.id}`;
const padRules = ({ rules }) => JSON.stringify([rules.layout, rules.deck, rules.match, "one_eyed_jack" in rules]);
const drawnFor = padRules(table.game);

// Answers can overtake each other, so an older one is ignored, unless it answers for the
// very revision that the phone holds: the server may have been restored from a backup.
export function accept(game, replaces) {
  if (game?.id !== table.game.id) return;
  if (game.revision <= table.game.revision && replaces !== table.game.revision) return;
  table.game = game;
  remember(gameName, game);
  if (padRules(game) !== drawnFor) location.reload();
  emit("table");
}

function readOutbox() {
  table.unsent = outbox().filter((item) => item.game === table.game.id && !item.problem);
}

export const planOf = (hole) => table.game.schedule[hole - 1];
export const seatOf = (seat) => table.game.seats[seat - 1];
export const holeOf = (hole) => table.game.holes.find((each) => each.hole === hole);
export const unsentAt = (path) => table.unsent.filter((item) => item.path === path).at(-1);
export const entryPath = (hole, seat) => `holes/${hole}/seats/${seat}`;
export const missingOn = (hole) => planOf(hole)?.due.filter((seat) => !entryAt(hole, seat)) ?? [];
export const hasJokers = () => "joker" in table.game.rules || Boolean(unsentAt("jokers"));
export const wentOutOn = (hole) => (unsentAt(`holes/${hole}`)?.body ?? holeOf(hole))?.went_out;

export function entryAt(hole, seat) {
  const item = unsentAt(entryPath(hole, seat));
  if (item) return { ...item.body, pending: true, basis: { replaces: item.body.replaces, follows: item.key } };
  const entry = holeOf(hole)?.entries.find((each) => each.seat === seat);
  return entry && { ...entry, basis: { replaces: entry.version } };
}

// The page may be an old copy, from Back or from the service worker.
const kept = recall(gameName);
if (kept?.revision > table.game.revision && padRules(kept) === drawnFor) table.game = kept;
for (const name of namesUnder("game:")) if (name !== gameName) forget(name);
readOutbox();

listen("game", accept);
listen("outbox", () => {
  readOutbox();
  emit("table");
});
addEventListener("storage", (event) => event.key === gameName && accept(recall(gameName)));
