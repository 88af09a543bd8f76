// Sends what waits until the server has acknowledged it. Every step has a key, so sending twice does no harm.
import "./released.js";
import { emit, listen } from "../lib/dom.js";
import { ask, reach } from "../lib/server.js";
import { takeCopy } from "./copies.js";
import { dropSent, dropStep, putRecord, putStep, recordOf, stepsOf, unsentRecords } from "./ledger.js";
import { messageFor } from "./messages.js";
import { reseated } from "./steps.js";

const REQUEST_SIZE = 45000; // the server takes 64 kB
export const refusals = new Map(); // by game: why the server would not take it just now
export const stalled = { now: false, reason: "" }; // a server with a full disk still answers polls
let sending = null;
let sendTimer;
let refusalTimer;
let oneByOne = false;

// Nothing of such a game is stored until its question is answered, nor of the rematches that followed it.
const isHeld = (ref) => stepsOf(ref).some((step) => step.dispute?.holds);

function waitsForParent({ id, parent }) {
  const before = !id && recordOf(parent?.ref);
  return before && !before.id && (isHeld(before.ref) || waitsForParent(before));
}

function nextBatch() {
  const batch = [];
  let room = REQUEST_SIZE;
  for (const record of unsentRecords()) {
    const steps = stepsOf(record.ref).filter((step) => !step.dispute);
    if ((record.id && !steps.length) || refusals.has(record.ref) || isHeld(record.ref) || waitsForParent(record))
      continue;
    const size = () => JSON.stringify(messageFor(record, steps)).length;
    if (batch.length && (oneByOne || size() > room)) break;
    const all = steps.length;
    while (steps.length > 1 && size() > room) steps.length = Math.floor(steps.length * 0.8);
    room = steps.length < all ? 0 : room - size();
    batch.push({ record, steps });
  }
  return batch;
}

export function sendSoon(delay = 20) {
  clearTimeout(sendTimer);
  sendTimer = setTimeout(sendWaiting, delay);
}

export function sendWaiting() {
  sending ??= sendBatches().finally(() => {
    sending = null;
    if (nextBatch().length) sendSoon(2000);
  });
  return sending;
}

async function sendBatches() {
  for (let batch = nextBatch(); batch.length && (await deliver(batch)); batch = nextBatch());
}

async function deliver(batch) {
  const games = batch.map(({ record, steps }) => messageFor(record, steps));
  const answer = await ask("/api/v1/phone/games", { method: "POST", body: { games } });
  if (stalled.now !== !answer || stalled.reason !== reach.reason) {
    Object.assign(stalled, { now: !answer, reason: reach.reason });
    emit("stalled");
  }
  if (!answer) return false;
  oneByOne ||= !answer.data.games; // to find the game at fault, and let the others through
  const results = answer.data.games ?? (batch.length > 1 ? [] : [{ error: answer.data.error ?? "It was refused." }]);
  for (const [index, result] of results.entries()) takeResult(batch[index], result);
  dropSent();
  emit("games");
  emit(
    "sent",
    batch.some(({ record }) => !record.id),
  );
  return true;
}

function takeResult({ record, steps }, { game, disputes, seat_ids, unknown, error }) {
  const { ref } = record;
  // Another tab may have sent the same steps, and had its answer or the user's choice first.
  const current = (step) => stepsOf(ref).find(({ key, choice }) => key === step.key && choice === step.choice);
  if (!recordOf(ref)) return;
  if (unknown && record.copy && !record.unknown) return putRecord(ref, { unknown });
  if (!disputes) return refuse(ref, error ?? "The server does not have that game.");
  const done = [];
  for (const step of steps) {
    const dispute = disputes.find(({ key }) => key === step.key);
    if (!dispute) done.push(step);
    else if (current(step)) putStep({ ...step, choice: undefined, dispute: { ...dispute, holds: !game } });
  }
  if (game) {
    takeCopy(ref, game, record.copy?.revision, done);
    if (record.apart) putRecord(ref, { apart: false });
    if (Object.keys(seat_ids).length) for (const step of stepsOf(ref)) putStep(reseated(step, seat_ids));
  } else if (!disputes.length) {
    putRecord(ref, { id: record.id ?? ref, gone: true });
    for (const step of done) dropStep(step);
  }
}

function refuse(ref, why) {
  refusals.set(ref, why);
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(sendAfresh, 15000);
}

export function sendAfresh() {
  refusals.clear();
  sendSoon();
}

// `choice` is "mine", "theirs", or "both", which makes this phone's scores a game of their own.
// It answers only for the steps that were `shown`.
export function settleDispute(ref, choice, shown) {
  const steps = stepsOf(ref);
  const asked = (step) => step.dispute && shown.some(({ key }) => key === step.key);
  if (!steps.some(asked)) return; // another tab has answered
  const binned = steps.some((step) => step.dispute?.kind === "binned");
  if (choice === "both") putRecord(ref, { apart: true });
  for (const step of steps) {
    if (choice === "both") putStep({ ...step, dispute: null, choice: undefined });
    else if (asked(step) || binned) putStep({ ...step, dispute: null, choice, over: step.dispute?.theirs });
  }
  emit("games");
  sendSoon();
}

listen("reach", () => reach.lost || sendSoon());
listen("visibilitychange", sendAfresh);
addEventListener("online", sendAfresh);
addEventListener("pageshow", sendAfresh);
// The tab that made a step may be closed before it is sent.
addEventListener("storage", ({ key }) => key?.startsWith("step:") && sendSoon(2000));
