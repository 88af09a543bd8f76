// A card is tapped that the game's rules leave out, such as a joker. Its rule is asked on the spot.
import { html } from "lit-html";
import type { Rule } from "../../golf/rulebook.ts";
import type { Rules } from "../../golf/types.ts";
import type { Game } from "../../ledger/game.ts";
import { t } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { DialogView } from "../frame.ts";
import { choicesView } from "./questions.ts";

export function missingCardDialog(app: App, { rules, plan }: Game, card: string): DialogView {
  const { book } = app;
  const rule = book.rules.find(({ example }) => String(Object.values(example ?? {})) === card) as Rule;
  const change = (changed: Rules) => {
    app.show(null);
    const refused = !(rule.key in changed) || app.dispatch({ type: "act", action: { kind: "rules", rules: changed } });
    if (!refused) app.dispatch({ type: "card", card });
  };
  return {
    title: rule.label,
    body: html`
      <p>${t("This game has had none so far. Choose their points to play with them.")}</p>
      <div class="question">${choicesView({ book, rules, plan, change }, rule)}</div>`,
  };
}
