// Everything that a phone writes waits here until the server has acknowledged it.
// Each item has its own storage name, so that two tabs never overwrite each other's,
// and its own key, so that sending it twice does no harm.
import { emit, listen } from "./dom.js";
import { ask, reach } from "./server.js";
import { forget, namesUnder, recall, remember } from "./store.js";

export const itemName = (item) => `outbox:${item.key}`;
const SHUT_OUT = { error: "This phone could not open that game. Open its invite or table link, then try again." };
let flushing = false;
let retryTimer;

export function outbox() {
  const items = namesUnder("outbox:").map(recall).filter(Boolean);
  return items.sort((one, other) => one.order - other.order);
}

// `item` has the game, method, path and body, and a label to show if it is refused.
export function send(item) {
  const key = [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
  const queued = { ...item, key, order: (outbox().at(-1)?.order ?? 0) + 1, problem: null };
  remember(itemName(queued), queued);
  emit("outbox");
  setTimeout(flush, 20); // it is safe already, so let the tap be drawn first
  return key;
}

export function retry(item, changes = {}) {
  remember(itemName(item), { ...item, body: { ...item.body, ...changes }, problem: null });
  emit("outbox");
  flush();
}

export function discard(item) {
  forget(itemName(item));
  emit("outbox");
}

const nextToSend = () => outbox().find((item) => !item.problem);

async function flush() {
  if (flushing) return;
  flushing = true;
  clearTimeout(retryTimer);
  try {
    while (nextToSend() && (await deliver(nextToSend())));
  } finally {
    flushing = false;
    if (nextToSend()) retryTimer = setTimeout(flush, 2000);
  }
}

async function deliver(item) {
  const body = { ...item.body, key: item.key };
  const answer = await ask(`/api/v1/games/${item.game}/${item.path}`, { method: item.method, body });
  if (!answer) return false;
  const accepted = answer.status === 200;
  if (accepted) emit("game", answer.data);
  // A later entry for the same seat has taken this one's place, so its refusal no longer matters.
  const samePlace = outbox().filter((other) => other.game === item.game && other.path === item.path);
  for (const other of samePlace) {
    if (other.order < item.order && other.problem) forget(itemName(other));
  }
  if (accepted) forget(itemName(item));
  else if (recall(itemName(item)))
    remember(itemName(item), { ...item, problem: answer.status === 404 ? SHUT_OUT : answer.data });
  emit("outbox");
  return true;
}

listen("reach", () => reach.lost || flush());
listen("visibilitychange", flush);
addEventListener("online", flush);
addEventListener("pageshow", flush);
addEventListener("storage", (event) => {
  if (!event.key?.startsWith("outbox:")) return;
  emit("outbox");
  // The tab that queued it may be closed before it is sent.
  clearTimeout(retryTimer);
  retryTimer = setTimeout(flush, 2000);
});
