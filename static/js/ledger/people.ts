// Who can be seated: the club's players, and those whom only this phone has met so far.
import { alike, nameKey } from "../lib/names.js";
import { t } from "../lib/words.ts";
import type { Who } from "./places.ts";
import type { Looks } from "./shelf.ts";

export type Person = Who & Looks;

// Its message is for the user.
export class Refusal extends Error {}

export const MOST_SEATS = 16;
const LONGEST_NAME = 40;

export function cleanName(typed: string, beside: string[]): string {
  const name = typed.normalize().trim().replace(/\s+/g, " ");
  if (!name) throw new Refusal(t("Type a name first."));
  if ([...name].length > LONGEST_NAME)
    throw new Refusal(t("A name can have at most {most} characters.", { most: LONGEST_NAME }));
  if (beside.some((other) => alike(other, name))) {
    throw new Refusal(t("{name} is already playing. Add an initial to tell two people apart.", { name }));
  }
  return name;
}

export function personCalled(name: string, known: Person[]): Person {
  const worn = Array.from({ length: MOST_SEATS }, (_, colour) => known.filter((each) => each.colour === colour).length);
  const newcomer = { player: null, name, colour: worn.indexOf(Math.min(...worn)), badge: initials(name) };
  return known.find((each) => alike(each.name, name)) ?? newcomer;
}

function initials(name: string): string {
  const [[first = "", second = ""] = [], ...others] = name.split(" ").map((word) => [...word]);
  return first.toUpperCase() + (others.at(-1)?.[0]?.toUpperCase() ?? second);
}

// From the name, so that two phones that seat one person mean one seat.
export function seatKey(name: string, taken: string[]): string {
  let key: string = nameKey(name);
  while (taken.includes(key)) key += "+";
  return key;
}
