// A game is a value at each of its places, and a step edits some of them.
// scorekeeper/services/phones/places.py lists the places.

export type Places = Record<string, unknown>;
export type Edit = [place: string, was: unknown, to: unknown]; // null is no value

export interface Step {
  key: string;
  edits: Edit[];
  kind?: "start" | "swap" | "heard"; // "heard" is what the server told this phone
  ended?: true; // the phone knew that the game had been ended
  scores?: Places; // with an ending, all that the phone had
  released?: unknown; // the step as an earlier release made it
}

export interface Who {
  player: string | null;
  name: string;
}

export interface Stay {
  joined: number;
  left: number | null;
}

export const isScore = (place: string) => place.startsWith("score:") || place.startsWith("playoff:");
export const scorePlace = (hole: number, seat: string, playoff: boolean) =>
  `${playoff ? "playoff" : "score"}:${hole}:${seat}`;

// A seat's key may hold a colon.
export function partsOf(place: string): { kind: string; hole: number; rest: string } {
  const [kind = "", ...rest] = place.split(":");
  const hole = isScore(place) || kind === "out" ? Number(rest.shift()) : 0;
  return { kind, hole, rest: rest.join(":") };
}

// The values of one kind, by the rest of their place.
export function under<Value>(kind: string, places: Places): Map<string, Value> {
  const own = Object.keys(places).filter((place) => place.startsWith(`${kind}:`));
  return new Map(own.map((place) => [place.slice(kind.length + 1), places[place] as Value]));
}

// As the server gives them, without the usual length.
export function rulePlaces({ holes, ...rules }: Record<string, unknown>): Places {
  const set = Object.entries({ ...rules, holes: holes === 9 ? undefined : holes });
  return Object.fromEntries(set.map(([key, value]) => [`rule:${key}`, value]));
}

export function placesAfter(steps: Pick<Step, "edits">[], before: Places = {}): Places {
  const places = { ...before };
  for (const [place, , to] of steps.flatMap((step) => step.edits)) {
    if (to === null) delete places[place];
    else places[place] = to;
  }
  return places;
}

// Equal values give equal text, whatever the order of their fields.
export function textOf(value: unknown): string {
  const isRecord = (each: unknown) => each && typeof each === "object" && !Array.isArray(each);
  const inOrder = (each: object) => Object.fromEntries(Object.entries(each).sort());
  return JSON.stringify(value ?? null, (_, each) => (isRecord(each) ? inOrder(each) : each));
}

export const same = (one: unknown, other: unknown) => one === other || textOf(one) === textOf(other);

export function editsBetween(before: Places, after: Places): Edit[] {
  const changed = Object.keys({ ...before, ...after }).filter((place) => !same(before[place], after[place]));
  return changed.map((place) => [place, before[place] ?? null, after[place] ?? null]);
}

// With what the server needs to tell whether an ending and a score crossed.
export function stepOn(before: Places, key: string, edits: Edit[], kind?: Step["kind"]): Step {
  const after = placesAfter([{ edits }], before);
  const ends = after.ended && edits.some(([place]) => place === "ended");
  const scores = ends ? Object.fromEntries(Object.entries(after).filter(([place]) => isScore(place))) : undefined;
  return { key, edits, kind, ended: after.ended ? true : undefined, scores };
}

export function isStep(given: unknown): given is Step {
  const { key, edits } = (given ?? {}) as Partial<Step>;
  return typeof key === "string" && Array.isArray(edits) && edits.every(isEdit);
}

// Only so far that the game can be shown. The server checks the rest.
function isEdit(given: unknown): boolean {
  const [place, , to] = Array.isArray(given) && given.length === 3 ? given : [];
  if (typeof place !== "string" || to === null) return typeof place === "string";
  if (place === "order") return Array.isArray(to);
  return !isScore(place) || (typeof (to.layout ?? "") === "string" && Array.isArray(to.calls ?? []));
}
