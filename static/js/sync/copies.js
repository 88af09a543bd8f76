// Taking in the server's word on a game.
import { emit } from "../lib/dom.js";
import { ask } from "../lib/server.js";
import { dropStep, putRecord, putStep, recordOf, records, recordWithId, stepsOf } from "./ledger.js";
import { entryIn, heldIn, laidOver, seatWithId } from "./steps.js";

const rulesIn = ({ rules }) => JSON.stringify(Object.entries(rules).sort());

// `asked` is the revision that the phone held when it asked, and `done` the steps that the answer acknowledges.
export function takeCopy(ref, copy, asked, done = []) {
  const { copy: held, mine } = recordOf(ref) ?? {};
  const left = stepsOf(ref).filter((step) => !done.some(({ key }) => key === step.key));
  const stored = done.filter((step) => step.choice !== "theirs");
  const seen = held && laidOver(held, stored);
  // Answers can overtake each other. One for the very revision that is held is believed, even if lower.
  const overtaken = held?.id === copy.id && held.revision !== asked && copy.revision < held.revision;
  const newRules = seen && rulesIn(seen) !== rulesIn(copy);
  // Cards that are still to be sent may not fit other rules, so those wait for the answer.
  const taken = !overtaken && !(newRules && left.some((step) => !step.dispute));
  putRecord(ref, {
    id: copy.id,
    copy: taken ? copy : overtaken ? held : seen,
    mine: left.length && held ? laidOver(mine ?? held, stored) : null, // the game as it was played here
    gone: false,
    unknown: false,
  });
  for (const step of done) dropStep(step);
  for (const step of left) if (step.dispute && taken) reconsider(step, copy);
  if (taken && newRules) emit("rules-changed", ref);
}

// Someone may have settled it from another phone.
function reconsider(step, copy) {
  const there = entryIn(copy.facts, step.hole, seatWithId(copy, step.seat)?.seat, step.playoff);
  const same = JSON.stringify(heldIn(there)) === JSON.stringify(step.to);
  if (step.dispute.kind === "binned" || (step.kind === "entry" && same)) putStep({ ...step, dispute: null });
}

// A game begun here is known by its uid until the answer that brings its id.
export function refFor(copy) {
  return records().find(({ id, ref }) => (id ? id === copy.id : ref === copy.uid))?.ref ?? copy.id;
}

export async function refreshCopy(id, afresh) {
  const asked = recordWithId(id)?.copy?.revision;
  const headers = asked && !afresh && !recordWithId(id).gone ? { "If-None-Match": `"${asked}"` } : {};
  const answer = await ask(`/api/v1/games/${id}?as=phone`, { headers });
  const record = recordWithId(id);
  if (answer?.status === 200) takeCopy(record?.ref ?? refFor(answer.data), answer.data, asked);
  else if (answer?.status === 404 && record && !record.gone) {
    putRecord(record.ref, { gone: true });
    emit("gone", record.ref);
  } else return answer;
  emit("games");
  return answer;
}

export function rematchRecord({ ref, copy }) {
  const live = records().filter((each) => each.copy && !each.gone);
  return live.find((each) => each.parent?.ref === ref) ?? live.find((each) => each.id && each.id === copy?.rematch);
}

// The table may have moved on, and this phone should be able to follow with no server.
export async function refreshWithRematch(id, afresh) {
  const answer = await refreshCopy(id, afresh);
  const record = recordWithId(id);
  if (answer && record?.copy?.rematch && !record.gone && !rematchRecord(record)) await refreshCopy(record.copy.rematch);
  return answer;
}
