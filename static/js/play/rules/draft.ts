// The rules in the editor: those that it opened on, with the answers given since. These outlast a reload.
import { tidy } from "../../golf/rulebook.ts";
import type { Rules } from "../../golf/types.ts";
import type { Game } from "../../ledger/game.ts";
import { editsBetween, placesAfter, type Edit } from "../../ledger/places.ts";
import type { RulesPage } from "../addresses.ts";
import type { App } from "../app.ts";
import { chosenRules, offersOf } from "../lineup.ts";
import { rulesTitle } from "./titles.ts";

interface Stored {
  subject: string;
  edits: Edit[];
  name?: string;
}

export class Draft {
  readonly game: Game | null;
  readonly opened: Rules;
  #app: App;
  #subject: string;
  #name: string;

  constructor(app: App, { of, id = "" }: RulesPage) {
    const set = offersOf(app).find((offer) => of === "set" && offer.id === id);
    this.#app = app;
    this.#subject = `${of} ${id}`;
    this.#name = rulesTitle(app.book, set?.name ?? "");
    this.game = of === "game" ? app.gameCalled(id) : null;
    this.opened = this.game?.rules ?? set?.rules ?? chosenRules(app).rules;
  }

  // Only what was answered here, so that another phone's change to another rule stands.
  get rules(): Rules {
    return tidy(this.#app.book, placesAfter([this.#stored], this.opened));
  }

  get name(): string {
    return this.#stored.name ?? this.#name;
  }

  get #stored(): Stored {
    const stored = this.#app.ledger.store.get<Stored>("rules-draft");
    return stored?.subject === this.#subject ? stored : { subject: this.#subject, edits: [] };
  }

  change(rules: Rules, name = this.name): void {
    this.#app.ledger.store.set("rules-draft", {
      subject: this.#subject,
      edits: editsBetween(this.opened, rules),
      name,
    });
  }

  drop(): void {
    this.#app.ledger.store.delete("rules-draft");
  }
}
