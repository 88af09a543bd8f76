// The play page's only door to storage and the network. Nothing here waits for the server.
import { withJokers } from "../golf/score.js";
import { rematchDealer, tally } from "../golf/tally.js";
import { emit, find, listen, toast } from "../lib/dom.js";
import { ask, reach } from "../lib/server.js";
import { recall, remember } from "../lib/store.js";
import { watch } from "../lib/watch.js";
import { refFor, refreshCopy, refreshWithRematch, rematchRecord, takeCopy } from "../sync/copies.js";
import {
  addStep,
  dropStep,
  putRecord,
  recordOf,
  records,
  recordWithId,
  stepsOf,
  unsentRecords,
} from "../sync/ledger.js";
import { beginGame, knownPlayers, seatsFor } from "../sync/new-games.js";
import { sendSoon } from "../sync/sending.js";
import { entryIn, heldIn, laidOver } from "../sync/steps.js";

const askedId = location.hash.match(/^#\/games\/(\w+)/)?.[1];
const viewsMade = new Map();
let hand = null;

export function club() {
  const held = recall("club");
  const newest = records().at(-1);
  const last = newest && !newest.id && newest.copy.seats.map((seat) => seat.name);
  return held && { ...held, players: knownPlayers(), last: last || held.last };
}

export const inHand = () => viewOf(recordOf(hand));
export const standing = () => ({ lost: reach.lost });
export const keptWith = (ref) => recall(`with:${ref}`);
export const keepWith = (ref, value) => recordOf(ref) && remember(`with:${ref}`, value);

export function games() {
  const views = records()
    .filter((held) => !held.gone || stepsOf(held.ref).length)
    .map(viewOf);
  return views.filter(Boolean).sort((one, other) => (one.started_at < other.started_at ? 1 : -1));
}

function viewOf(held) {
  if (!held?.copy) return null;
  const steps = stepsOf(held.ref);
  const rematch = rematchRecord(held)?.ref ?? null;
  const sources = [held, rematch, ...steps];
  const made = viewsMade.get(held.ref);
  if (made?.sources.length === sources.length && sources.every((each, at) => each === made.sources[at])) {
    return made.view;
  }
  const shown = steps.filter((step) => step.choice !== "theirs" && (!step.dispute || step.dispute.holds));
  const { jokers, ...game } = laidOver(held.copy, shown, { waiting: true });
  const plan = jokers === undefined ? game.plan : withJokers(game.plan, jokers);
  const view = { ...game, ref: held.ref, id: held.id ?? null, plan, rematch, waiting: steps.length, gone: held.gone };
  view.card = tally(view.facts, plan);
  viewsMade.set(held.ref, { sources, view });
  return view;
}

export function openGame(ref) {
  hand = ref;
  remember("hand", ref);
  putRecord(ref, { opened: Date.now() });
  emit("games");
  return inHand();
}

function openBegun(game, parent) {
  sendSoon();
  return openGame(beginGame(game, parent));
}

export function startGame({ names, offer, holes, dealer }) {
  const { id, offers } = club();
  const { name, rules, plan } = offers.find((each) => each.id === offer) ?? offers[0];
  const length = { holes: holes ?? plan.holes };
  const game = { club: id, name, rules: { ...rules, ...length }, plan: { ...plan, ...length } };
  return openBegun({ ...game, seats: seatsFor(names), dealer });
}

export function startRematch() {
  const view = inHand();
  if (view.rematch) return openGame(view.rematch);
  if (!view.member) return null;
  const { name, rules, plan } = view.again ?? view;
  const seats = view.seats.filter((_, index) => view.facts.seats[index].left === null);
  const ownSeat = seats.findIndex(({ seat }) => seat === view.ownSeat) + 1;
  const dealer = rematchDealer(view.facts, view.card);
  return openBegun({ club: view.club, name, rules, plan, seats, ownSeat, dealer }, view);
}

export function record({ kind, hole, seat, other, ...given }) {
  const { ref, seats, facts, card } = inHand();
  const idOf = (number) => seats[number - 1]?.id ?? null;
  const playoff = Boolean(card.holes[hole - 1]?.playoff);
  const at = (number) => heldIn(entryIn(facts, hole, number, playoff));
  const step = { game: ref, kind, hole, playoff };
  if (kind === "entry") {
    const was = given.was === undefined ? at(seat) : heldIn(given.was);
    const cards = given.layout || given.points !== undefined ? { layout: given.layout, points: given.points } : null;
    const now = at(seat);
    const extras = {
      calls: given.calls ?? now?.calls,
      adjust: given.adjust === undefined ? now?.adjust : given.adjust,
    };
    Object.assign(step, { seat: idOf(seat), was, to: heldIn({ ...now, ...cards, ...extras }) });
    if (facts.ended) step.ended = true;
    // Entering a score again, with the other side's in view, answers the question about it.
    for (const each of stepsOf(ref)) {
      const same = ["kind", "hole", "seat"].every((name) => each[name] === step[name]);
      if (same && each.dispute && !each.dispute.holds) dropStep(each);
    }
  }
  if (kind === "swap") Object.assign(step, { seat: idOf(seat), other: idOf(other), was: [at(seat), at(other)] });
  if (kind === "went_out") Object.assign(step, { was: idOf(facts.went_out[hole]), to: idOf(seat) });
  if (kind === "jokers") step.to = given.points;
  if (kind === "status") Object.assign(step, { was: facts.ended, to: given.status });
  addStep(step);
  sendSoon(); // it is safe already, so the tap is drawn first
  emit("games");
}

// A tab that the phone discards comes back at this address, which needs no server.
function showAddress() {
  const held = recordOf(hand);
  const address = held && `#/games/${held.id ?? held.ref}/play`;
  if (address && location.hash !== address) history.replaceState(history.state, "", `/play${address}`);
}

async function openAskedFor() {
  const answer = await refreshCopy(askedId);
  if (hand) return;
  if (answer?.status === 200) openGame(recordWithId(askedId).ref);
  else if (answer) location.replace("/");
  else toast("This phone has no copy of that game, and the server cannot be reached.");
}

async function leadHome() {
  const before = hand;
  if ((await ask("/healthz"))?.status === 200 && hand === before) location.replace("/");
}

function openFirstGame() {
  const served = JSON.parse(find("[data-game]")?.textContent ?? null);
  if (served) takeCopy(refFor(served), served);
  const ref = served ? refFor(served) : askedId ? recordWithId(askedId)?.ref : recall("hand");
  const bare = !served && !location.hash;
  if (recordOf(ref)?.copy && !/^#(new|carried)/.test(location.hash)) openGame(ref);
  else if (askedId) openAskedFor();
  const over = inHand()?.card.status !== "playing";
  if (bare && over && !unsentRecords().length) leadHome();
  return Boolean(served);
}

let seatKnown = openFirstGame(); // whose seat this phone has is no part of a game's revision

async function pollHand() {
  const id = recordOf(hand)?.id;
  const answer = id && (await refreshWithRematch(id, !seatKnown));
  seatKnown ||= Boolean(answer);
  return answer;
}

listen("games", showAddress);
listen("reach", () => emit("games"));
listen("gone", (ref) => ref === hand && toast("This game is no longer on the server, or not open to this phone."));
listen(
  "rules-changed",
  (ref) => ref === hand && toast("The rules were changed, so the scores have been added up again."),
);
listen("carried", () => recordOf(recall("hand")) && openGame(recall("hand")));
addEventListener("popstate", showAddress);
showAddress();
watch(pollHand);
