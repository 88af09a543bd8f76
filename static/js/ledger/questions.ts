// One question for a game, about all that conflicts. A disputed score leaves the phone only by an answer to it.
import { type Edit, isScore, type Places, placesAfter, same, type Step, stepOn, type Who } from "./places.ts";
import type { Conflict, Copy, Shelf } from "./shelf.ts";

export type Choice = "mine" | "theirs" | "both";
export type Row = Conflict & { mine: unknown };

export interface Asking {
  ref: string;
  deleted: boolean;
  rows: Row[];
  choices: Choice[];
}

// The server also names places that might have been the cause, where the two sides agree.
function rowsOf({ question }: Copy, own: Places): Row[] {
  const rows = (question?.conflicts ?? []).map((conflict) => ({ ...conflict, mine: own[conflict.place] ?? null }));
  const agree = ({ place, mine, theirs }: Row) =>
    place.startsWith("who:") ? (mine as Who | null)?.name === (theirs as Who | null)?.name : same(mine, theirs);
  return rows.filter((row) => row.why || !agree(row));
}

export function askingAbout(shelf: Shelf, copy: Copy): Asking | null {
  if (!copy.question) return null;
  const deleted = copy.question.state === "deleted";
  const rows = rowsOf(copy, placesAfter(shelf.whole(copy)));
  const allowed = copy.member || rows.every(({ place }) => isScore(place) || place.startsWith("out:"));
  const mine = deleted ? copy.member : allowed && rows.some((row) => !row.why);
  const both = copy.member && rows.filter((row) => isScore(row.place) && !same(row.mine, row.theirs)).length > 1;
  const choices = [...(mine ? ["mine"] : []), "theirs", ...(both ? ["both"] : [])] as Choice[];
  return deleted || rows.length ? { ref: copy.ref, deleted, rows, choices } : null;
}

// Only if the question is still the one that was `shown`: another tab may have answered it.
export function answer(shelf: Shelf, shown: Asking, choice: Choice, key: string): void {
  const { ref, deleted, rows } = shown;
  const copy = shelf.copy(ref);
  if (!copy || !same(askingAbout(shelf, copy), shown) || !shown.choices.includes(choice)) return;
  if (deleted && choice === "theirs") shelf.drop(ref);
  else if (deleted) shelf.amend(ref, { revive: true });
  else if (choice === "both") shelf.amend(ref, { apart: true });
  else if (choice === "theirs") giveWay(shelf, copy);
  else {
    const edits = rows.map(({ place, theirs, mine }): Edit => [place, theirs, mine]);
    shelf.add(ref, stepOn(placesAfter(shelf.whole(copy)), key, edits));
  }
  shelf.amend(ref, { question: undefined });
}

// The steps keep their keys, so that a late request that still holds them changes nothing.
function giveWay(shelf: Shelf, copy: Copy): void {
  const disputed = new Set(copy.question?.conflicts?.map(({ place }) => place));
  const without = (step: Step) => ({ ...step, edits: step.edits.filter(([place]) => !disputed.has(place)) });
  for (const step of shelf.waiting(copy.ref)) shelf.add(copy.ref, without(step));
  if (copy.mark === null) shelf.amend(copy.ref, { history: copy.history.map(without) });
}
