// Sends what waits, and takes in what the server says. It keeps no time: the page says when.
import { type Edit, editsBetween, isScore, type Places, placesAfter, type Step, stepOn } from "./places.ts";
import type { About, Copy, Question, Shelf } from "./shelf.ts";

export interface Reply {
  status: number;
  headers: { get(name: string): string | null };
  data: unknown;
}

// Resolves to null when it is worth trying again later.
export type Ask = (
  url: string,
  options?: { method?: string; body?: unknown; headers?: Record<string, string> },
) => Promise<Reply | null>;

export type Served = About & { places: Places };
export type Refused = { state: "refused"; why: string; shut_out?: boolean };
type Saved = { state: "saved"; game: Served; notes?: string[] };
type Answer = Saved | Refused | Omit<Question, "steps"> | { state: "same" | "behind" | "gone" };

interface Letter {
  copy: Copy; // as it was when the letter left
  waiting: Step[];
  message: ReturnType<typeof messageFor>;
}

const REQUEST_SIZE = 45_000; // so that a weekend's games arrive bit by bit on poor Wi-Fi

// With no mark it is the whole game, which a server can take that has never had it.
export function messageFor(shelf: Shelf, copy: Copy, whole = Boolean(copy.apart)) {
  const { ref, id, uid, club, revision, parent, night, started_at, name, totals_only, apart, revive } = copy;
  const steps = whole ? shelf.whole(copy) : shelf.unsent(copy);
  const about = steps.length ? { parent, night, started_at, name, totals_only, apart, revive } : {};
  return { ref, id, uid, club, mark: whole ? null : copy.mark, revision, ...about, steps };
}

export class Courier {
  readonly refusals = new Map<string, Refused>(); // by game: why the server would not take it just now
  stalled = false; // the last sending got no answer, though polls may: a full disk still reads
  #shelf: Shelf;
  #ask: Ask;
  #newKey: () => string;
  #changed: () => void;
  #sending: Promise<void> | null = null;

  constructor(shelf: Shelf, ask: Ask, newKey: () => string, changed: () => void) {
    this.#shelf = shelf;
    this.#ask = ask;
    this.#newKey = newKey;
    this.#changed = changed;
  }

  due(): Copy[] {
    return this.#shelf.copies().filter((copy) => {
      const count = this.#shelf.unsent(copy).length;
      return count > 0 && copy.question?.steps !== count && !this.refusals.has(copy.ref);
    });
  }

  // Until nothing is due, or the server does not answer.
  send(): Promise<void> {
    const sendAll = async () => {
      while (this.due().length && (await this.#deliver(this.#batch(this.due()))));
    };
    this.#sending ??= sendAll().finally(() => {
      this.#sending = null;
    });
    return this.#sending;
  }

  // Asks about every game, to hear what has changed, and whether the server has gone back in time.
  async check(): Promise<void> {
    this.refusals.clear();
    await this.send();
    const refs = new Set(this.#shelf.copies().map(({ ref }) => ref));
    while (refs.size) {
      const letters = this.#batch(this.#shelf.copies().filter(({ ref }) => refs.has(ref)));
      for (const { copy } of letters) refs.delete(copy.ref);
      if (!letters.length || !(await this.#deliver(letters))) break;
    }
    await this.send();
  }

  // A cheap look at one game. With `afresh`, also at what is no part of its revision, such as this phone's seat.
  async poll(ref: string, afresh = false): Promise<Reply | null> {
    const copy = this.#shelf.copy(ref);
    if (!copy?.id) return null;
    const letter = this.#letter(copy);
    const revision = copy.question?.revision ?? copy.revision;
    const headers: Record<string, string> = afresh || copy.gone ? {} : { "If-None-Match": `"${revision}"` };
    const reply = await this.#ask(`/api/v1/games/${copy.id}?as=copy&mark=${copy.mark ?? ""}`, { headers });
    const now = this.#shelf.copy(ref);
    if (!reply || !now || reply.status === 304 || (reply.status !== 200 && now.gone)) return reply;
    if (reply.status === 200 && !letter.message.steps.length) this.#take(letter, reply.data as Answer);
    else if (!this.#shelf.unsent(now).length || now.question) await this.#deliver([this.#letter(now)]);
    this.#changed();
    return reply;
  }

  // The ref of a game that the phone may not have yet.
  async fetch(id: string): Promise<string | null> {
    const reply = await this.#ask(`/api/v1/games/${encodeURIComponent(id)}?as=copy`);
    return reply?.status === 200 ? this.adopt((reply.data as Saved).game) : null;
  }

  // One that the phone has already is left as it is: only an answer that knows its mark may change it.
  adopt(served: Served): string {
    const held = this.#shelf.find(({ id, uid }) => (id ? id === served.id : uid === served.uid));
    if (held) return held.ref;
    // After a restore, another phone may have brought it back. A guest reaches it only by its new id.
    const lost = this.#shelf.find(({ uid, club }) => uid === served.uid && club === served.club);
    if (lost) {
      this.#shelf.amend(lost.ref, { id: served.id });
      return lost.ref;
    }
    const ref = this.#newKey();
    this.#keep({ ...served, ref, parent: null, history: [], opened: 0 }, [], served);
    this.#changed();
    return ref;
  }

  #letter(copy: Copy): Letter {
    return { copy, waiting: this.#shelf.waiting(copy.ref), message: messageFor(this.#shelf, copy) };
  }

  // Never less than one game, and never a part of one.
  #batch(copies: Copy[]): Letter[] {
    const letters: Letter[] = [];
    let size = 0;
    for (const copy of copies) {
      const letter = this.#letter(copy);
      size += JSON.stringify(letter.message).length;
      if (letters.length && size > REQUEST_SIZE) break;
      letters.push(letter);
    }
    return letters;
  }

  async #deliver(letters: Letter[]): Promise<boolean> {
    const body = { games: letters.map(({ message }) => message) };
    const reply = await this.#ask("/api/v1/phone/steps", { method: "POST", body });
    const { games, error } = (reply?.data ?? {}) as { games?: Answer[]; error?: string };
    this.stalled = !reply;
    for (const letter of reply ? letters : []) {
      const answer = games?.[letters.indexOf(letter)];
      // One by one, to find the game at fault and let the others through.
      if (!answer && letters.length > 1) await this.#deliver([letter]);
      else this.#take(letter, answer ?? { state: "refused", why: error ?? "" });
    }
    this.#shelf.tidy();
    this.#changed();
    return !this.stalled;
  }

  // An answer may be late, and another tab may have moved on meanwhile.
  #take({ copy: before, waiting, message }: Letter, answer: Answer): void {
    const shelf = this.#shelf;
    const copy = shelf.copy(before.ref);
    const standing = ({ mark, history, apart, revive }: Copy) => [mark, history.length, apart, revive].join();
    if (!copy || standing(copy) !== standing(before)) return;
    const { ref } = copy;
    const current = JSON.stringify(messageFor(shelf, copy).steps) === JSON.stringify(message.steps);
    switch (answer.state) {
      case "saved":
        if (message.steps.length || current) this.#keep(copy, waiting, answer.game, answer.notes);
        break;
      case "behind":
        if (copy.mark === null || !copy.history.length) this.refusals.set(ref, { state: "refused", why: "" });
        else if (message.steps.length || !copy.gone) shelf.amend(ref, { mark: null });
        break;
      case "gone":
        if (current && (waiting.length || ref !== shelf.inHand)) shelf.drop(ref);
        else if (current) shelf.amend(ref, { gone: true, mark: copy.mark ?? "", question: undefined });
        break;
      case "refused":
        this.refusals.set(ref, answer);
        break;
      case "conflicts":
      case "deleted":
        if (current) {
          shelf.amend(ref, { question: { ...answer, steps: shelf.unsent(copy).length }, apart: undefined });
        }
    }
  }

  // What the server adds is kept as a step too, so that it can be sent back to a server that has lost it.
  #keep(copy: Copy, sent: Step[], { places, ...about }: Served, notes: string[] = []): void {
    const shelf = this.#shelf;
    const landed = sent.filter(({ key }) => !copy.history.some((step) => step.key === key));
    const history = [
      ...copy.history,
      ...landed.map(({ key, edits, kind, ended, scores }) => ({ key, edits, kind, ended, scores })),
    ];
    const known = placesAfter(history);
    // A server that had gone back may have another score from a phone that never saw this one's.
    const unseen = (place: string) => copy.mark === null && isScore(place);
    const news = editsBetween(known, places).map(([place, was, to]): Edit => [place, unseen(place) ? null : was, to]);
    if (news.length || copy.mark === null) history.push(stepOn(known, about.mark ?? "", news, "heard"));
    shelf.put({
      ...about,
      looks: { ...copy.looks, ...about.looks },
      ref: copy.ref,
      parent: copy.apart ? null : copy.parent,
      opened: copy.opened,
      notes: [...new Set([...(copy.notes ?? []), ...notes])],
      history,
    });
    for (const { key } of sent) shelf.dropStep(copy.ref, key);
    const twin = shelf.find((other) => other.id === about.id && other.ref !== copy.ref && !shelf.unsent(other).length);
    if (twin && twin.ref === shelf.inHand) shelf.inHand = copy.ref;
    if (twin) shelf.drop(twin.ref);
  }
}
