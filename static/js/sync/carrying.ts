// Storage belongs to an address, so games travel to a new one after the #, which no server is sent.
import { seatsIn } from "../ledger/game.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { isStep, placesAfter, type Step } from "../ledger/places.ts";
import { carriedByRelease } from "../ledger/released.ts";
import { type Copy, isCopy } from "../ledger/shelf.ts";
import { t } from "../lib/words.ts";

type Items = Record<string, unknown>; // as they are stored

const PACKED = "#games=";
const RELEASED = "#carried=";

export async function addressFor(typed: string, ledger: Ledger): Promise<string> {
  const origin = originOf(typed);
  if (!origin || origin === location.origin)
    throw new Error(t("That is not a new address. Type the one that Scorekeeper shows when it starts."));
  if (!window.CompressionStream)
    throw new Error(t("This browser is too old for that. Save the games as a file instead."));
  const { store, shelf } = ledger;
  const names = ledger
    .unsent()
    .flatMap(({ ref }) => [`game:${ref}`, ...shelf.waiting(ref).map(({ key }) => `step:${ref}:${key}`)]);
  const items = Object.fromEntries(names.map((name) => [name, store.get(name)]));
  // Packed, since browsers refuse an address of more than a megabyte or two.
  const bytes = await through(new Blob([JSON.stringify(items)]), new CompressionStream("gzip")).arrayBuffer();
  return `${origin}/play${PACKED}${btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""))}`;
}

function originOf(typed: string): string | null {
  try {
    const { origin, protocol } = new URL(typed.includes("://") ? typed : `${location.protocol}//${typed}`);
    return protocol.startsWith("http") ? origin : null;
  } catch {
    return null;
  }
}

const through = (blob: Blob, stream: GenericTransformStream) => new Response(blob.stream().pipeThrough(stream));

// Null for an address that carries nothing. It rejects where the games did not survive.
export async function carriedIn(hash: string): Promise<Items | null> {
  const start = [PACKED, RELEASED].find((each) => hash.startsWith(each));
  if (!start) return null;
  const blob = new Blob([Uint8Array.from(atob(hash.slice(start.length)), (char) => char.charCodeAt(0))]);
  return start === PACKED
    ? through(blob, new DecompressionStream("gzip")).json()
    : carriedByRelease(JSON.parse(await blob.text()));
}

export function copiesAmong(items: Items): { night: string; names: string[] }[] {
  const steps = new Map<string, Step[]>();
  for (const [name, item] of Object.entries(items)) {
    const [kind, ref = ""] = name.split(":");
    if (kind === "step" && isStep(item)) steps.set(ref, [...(steps.get(ref) ?? []), item]);
  }
  return Object.values(items)
    .filter((item): item is Copy => isCopy(item as Copy))
    .map(({ ref, night, history }) => ({
      night,
      names: seatsIn(placesAfter([...history, ...(steps.get(ref) ?? [])]), {}).map(({ name }) => name),
    }));
}

export function takeCarried(items: Items, { store, shelf }: Ledger): void {
  for (const [name, value] of Object.entries(items)) {
    const [kind, ref = "", key] = name.split(":");
    const landed = kind === "step" && shelf.copy(ref)?.history.some((step) => step.key === key);
    if (/^(game|step):/.test(name) && !landed && !store.get(name)) store.set(name, value);
  }
  shelf.reread();
}
