// The browser's storage, with memory standing in where it is full or switched off.

export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

// Every name begins with the version of what is stored, so that no release misreads another's.
export const FORMAT = "v3:";

export class Store {
  makeRoom = () => false;
  readonly prefix: string;
  #backing: Backing | null;
  #unstored = new Map<string, string>();
  #flushing = false;

  constructor(backing: Backing | null, prefix = FORMAT) {
    this.#backing = backing;
    this.prefix = prefix;
  }

  get fails(): boolean {
    return this.#unstored.size > 0;
  }

  get<Value>(name: string): Value | null {
    try {
      return JSON.parse(this.#unstored.get(name) ?? this.#backing?.getItem(this.prefix + name) ?? "null");
    } catch {
      return null;
    }
  }

  set(name: string, value: unknown): void {
    this.#unstored.set(name, JSON.stringify(value));
    this.#flush();
  }

  delete(name: string): void {
    this.#unstored.delete(name);
    this.#backing?.removeItem(this.prefix + name);
    this.#flush();
  }

  names(start: string): string[] {
    const stored = Array.from({ length: this.#backing?.length ?? 0 }, (_, at) => this.#backing?.key(at) ?? "");
    const own = stored.filter((name) => name.startsWith(this.prefix)).map((name) => name.slice(this.prefix.length));
    return [...new Set([...own, ...this.#unstored.keys()])].filter((name) => name.startsWith(start));
  }

  // In order, so that what is stored is never a later step without an earlier one.
  #flush(): void {
    if (this.#flushing || !this.#backing) return;
    this.#flushing = true;
    for (const [name, text] of this.#unstored) {
      if (!this.#write(name, text)) break;
      this.#unstored.delete(name);
    }
    this.#flushing = false;
  }

  #write(name: string, text: string): boolean {
    do {
      try {
        this.#backing?.setItem(this.prefix + name, text);
        return true;
      } catch {}
    } while (this.makeRoom() && this.#unstored.has(name));
    return !this.#unstored.has(name);
  }
}
