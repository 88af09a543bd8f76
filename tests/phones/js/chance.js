// Each step of an evening has its own chance, so that leaving one out changes the others as little as may be.
import { createHash } from "node:crypto";

export class Chance {
  #drawn = 0;

  constructor(...seed) {
    this.seed = seed.join();
  }

  below(count) {
    return (
      createHash("md5")
        .update(`${this.seed} ${this.#drawn++}`)
        .digest()
        .readUInt32BE() % count
    );
  }

  oneIn = (count) => this.below(count) === 0;
  of = (list) => list[this.below(list.length || 1)];

  some(list, count) {
    const left = [...list];
    return Array.from({ length: count }, () => left.splice(this.below(left.length), 1)[0]);
  }

  // A name from a record of weights.
  weighted = (weights) => this.of(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
}
