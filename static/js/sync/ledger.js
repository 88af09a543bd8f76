// What the phone holds. Of each game, a record with the server's last facts in `copy`, and the steps that the
// server has yet to acknowledge. Each step has its own storage name, so two tabs never overwrite each other's.
import { emit } from "../lib/dom.js";
import { forget, namesUnder, recall, remember } from "../lib/store.js";

const SPARE_GAMES = 8;
const shelves = { kept: new Map(), step: new Map() };

function readShelf(name, value = recall(name)) {
  const shelf = shelves[name.split(":")[0]];
  if (value) shelf?.set(name, value);
  else shelf?.delete(name);
}

function readShelves() {
  for (const [prefix, shelf] of Object.entries(shelves)) {
    shelf.clear();
    for (const name of namesUnder(`${prefix}:`)) readShelf(name);
  }
}

function shelve(name, value) {
  if (value) remember(name, value);
  else forget(name);
  readShelf(name, value);
}

const inOrder = (things) => things.sort((one, other) => one.order - other.order);
const nextOrder = (shelf) => [...shelf.values()].reduce((most, each) => Math.max(most, each.order), 0) + 1;

export const newKey = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
export const records = () => inOrder([...shelves.kept.values()]);
export const recordOf = (ref) => shelves.kept.get(`kept:${ref}`);
export const recordWithId = (id) => records().find((record) => record.id === id || record.ref === id);
export const allSteps = () => inOrder([...shelves.step.values()]);
export const stepsOf = (ref) => inOrder([...shelves.step.values()].filter((step) => step.game === ref));

// The games of which the server lacks something.
export function unsentRecords() {
  const waiting = new Set([...shelves.step.values()].map((step) => step.game));
  return records().filter((record) => !record.id || waiting.has(record.ref));
}

export function putRecord(ref, changes) {
  const before = recall(`kept:${ref}`) ?? { ref, own: newKey(), order: nextOrder(shelves.kept), opened: Date.now() };
  shelve(`kept:${ref}`, { ...before, ...changes });
}

export const putStep = (step) => shelve(`step:${step.key}`, step);
export const addStep = (step) => putStep({ key: newKey(), order: nextOrder(shelves.step), ...step });
export const dropStep = (step) => shelve(`step:${step.key}`, null);

export function dropRecord(ref) {
  for (const step of stepsOf(ref)) dropStep(step);
  shelve(`kept:${ref}`, null);
  forget(`with:${ref}`);
}

// Only what the server has whole is ever let go.
export function dropSent(unwanted) {
  const unsent = unsentRecords();
  const sent = records().filter((record) => !unsent.includes(record));
  sent.sort((one, other) => other.opened - one.opened);
  for (const [index, record] of sent.entries()) {
    if (unwanted?.(record) || (index >= SPARE_GAMES && record.ref !== recall("hand"))) dropRecord(record.ref);
  }
}

addEventListener("storage", ({ key }) => {
  if (key) readShelf(key);
  else readShelves();
  if (!key || /^(kept:|step:|club)/.test(key)) emit("games");
});
// A page that comes back from the browser's memory has missed those events.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  readShelves();
  emit("games");
});
readShelves();
dropSent((record) => record.gone);
