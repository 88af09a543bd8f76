// House rules that were kept on this phone, until the club has them.
import type { Rules } from "../golf/types.ts";
import type { Ledger, Offer } from "./ledger.ts";

export interface KeptSet {
  key: string; // this phone's name for it
  id: string | null; // of the club's set that it changes
  name: string;
  rules: Rules;
  club: string | null;
}

export const keptSets = ({ store }: Ledger) => store.get<KeptSet[]>("sets") ?? [];

// `id` is that of an offer, which may be one that is still waiting. Gives the set's own.
export function keepSet(ledger: Ledger, name: string, rules: Rules, id?: string): string {
  const earlier = keptSets(ledger).find((set) => (set.id ?? set.key) === id);
  const club = ledger.belonging?.club?.id ?? null;
  const set = { key: ledger.newKey(), id: id ?? null, club, ...earlier, name, rules };
  ledger.store.set("sets", [set, ...keptSets(ledger).filter(({ key }) => key !== set.key)]);
  return set.id ?? set.key;
}

export function dropSet(ledger: Ledger, key: string): void {
  ledger.store.set(
    "sets",
    keptSets(ledger).filter((set) => set.key !== key),
  );
}

// The club's sets, with those that wait over them, and then the rest of what it offers.
export function offersIn(ledger: Ledger): Offer[] {
  const waiting = keptSets(ledger).map(({ key, id, name, rules }) => ({ id: id ?? key, name, rules, own: true }));
  const held = ledger.belonging?.club?.offers ?? [];
  const changed = held.map((offer) => ({ ...offer, ...waiting.find(({ id }) => id === offer.id) }));
  return [...waiting.filter(({ id }) => !held.some((offer) => offer.id === id)), ...changed];
}

// Each is let go only once the club's own list shows it. The server makes one set of one that is sent twice.
export async function sendSets(ledger: Ledger): Promise<void> {
  for (const set of keptSets(ledger)) {
    const { key, ...body } = set;
    const reply = await ledger.ask("/api/v1/phone/rules", { method: "POST", body });
    if (reply?.status !== 200 || !(await ledger.refreshClub())) continue;
    const others = keptSets(ledger).filter((each) => JSON.stringify(each) !== JSON.stringify(set));
    ledger.store.set("sets", others);
  }
}
