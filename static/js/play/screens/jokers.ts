// A joker is tapped in a game that had none.
import { html } from "lit-html";
import { minus, t } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { DialogView } from "../frame.ts";

export function jokersDialog(app: App): DialogView {
  const choose = (joker: number) => {
    app.dialog = null;
    if (!app.dispatch({ type: "act", action: { kind: "rules", rules: { ...app.state?.game.rules, joker } } })) {
      app.dispatch({ type: "card", card: "X" });
    }
  };
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    choose(Number(new FormData(event.target as HTMLFormElement).get("points")));
  };
  return {
    title: t("What is a joker worth?"),
    body: html`
      <p>${t("This game had no jokers. Choose their points to turn them on.")}</p>
      <div class="button-row">${[0, -2, -3, -5].map((points) => html`<button class="button" @click=${() => choose(points)}>${minus(points)}</button>`)}</div>
      <form class="copyable" @submit=${onSubmit}>
        <input name="points" type="number" min="-50" max="50" required aria-label=${t("Other points")} placeholder=${t("Other points")}>
        <button class="button">${t("Use this")}</button>
      </form>
      <button class="button quiet" @click=${() => app.show(null)}>${t("It was not a joker")}</button>`,
  };
}
