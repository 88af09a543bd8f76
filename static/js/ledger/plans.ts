// The plans that the server has sent, each stored once.
import { withJokers } from "../golf/score.js";
import type { Plan, Rules } from "../golf/types.ts";
import { textOf } from "./places.ts";
import type { Store } from "./store.ts";

export interface Planned {
  rules: Rules;
  plan?: Plan;
}

const nameFor = ({ holes, ...rules }: Rules) => `plan:${textOf(rules)}`;

export class Plans {
  #store: Store;
  #read = new Map<string, Plan>();

  constructor(store: Store) {
    this.#store = store;
  }

  // Gives the rest.
  keep<Given extends Planned>({ plan, ...rest }: Given): Omit<Given, "plan"> {
    const name = nameFor(rest.rules);
    if (plan && JSON.stringify(this.#stored(name)) !== JSON.stringify({ ...plan, holes: 9 })) {
      this.#read.delete(name);
      this.#store.set(name, { ...plan, holes: 9 });
    }
    return rest;
  }

  for(rules: Rules): Plan | null {
    const { joker, ...without } = rules;
    const plain = this.#stored(nameFor(without));
    const plan = this.#stored(nameFor(rules)) ?? (plain && (withJokers(plain, joker) as Plan));
    return plan && { ...plan, holes: Number(rules.holes ?? plan.holes) };
  }

  #stored(name: string): Plan | null {
    const plan = this.#read.get(name) ?? this.#store.get<Plan>(name);
    if (plan) this.#read.set(name, plan);
    return plan;
  }
}
