// The screens, with the dialogs that only a phone in a club needs.
import { html } from "lit-html";
import { toast } from "../../lib/dom.js";
import { t } from "../../lib/words.ts";
import { carriedIn } from "../../sync/carrying.ts";
import type { App, Dialog } from "../app.ts";
import type { DialogView, Screen, Screens } from "../frame.ts";
import { everyScreen } from "./all.ts";
import { putQuestions, questionDialog } from "./question.ts";
import { addressDialog, carriedDialog, discardDialog, safetyDialog, textDialog } from "./safety.ts";
import { tripFold } from "./trips.ts";

// `asked` is what followed the # when the page was opened.
export function arrive(app: App, asked: string): Screens {
  if (asked === "#safety" && !app.ledger.questions().length) app.dialog = { name: "safety" };
  putQuestions(app);
  carriedIn(asked).then(
    (items) => items && app.show({ name: "carried", items }),
    () => toast(t("The games did not survive the move. Go back, and save them as a file.")),
  );
  const screens = everyScreen(app);
  return {
    ...screens,
    page: () => withTrips(app, screens.page(app)),
    dialog: (_, shown) => screens.dialog(app, shown) ?? dialog(app, shown),
  };
}

const withTrips = (app: App, screen: Screen): Screen =>
  app.page.name === "home" ? { ...screen, body: html`${screen.body}${tripFold(app)}` } : screen;

function dialog(app: App, shown: Dialog): DialogView | undefined {
  switch (shown.name) {
    case "question":
      return questionDialog(app, shown.asking);
    case "safety":
      return safetyDialog(app);
    case "discard":
      return discardDialog(app, shown.ref);
    case "address":
      return addressDialog(app);
    case "carried":
      return carriedDialog(app, shown.items);
    case "text":
      return textDialog(app, shown.text);
    case "note":
      return noteDialog(app, shown.ref);
  }
}

// Something that the server had to decide for itself.
function noteDialog(app: App, ref: string): DialogView {
  const onClick = () => {
    app.ledger.shelf.amend(ref, { notes: [] });
    app.show(null);
  };
  const notes = app.ledger.shelf.copy(ref)?.notes ?? [];
  return {
    title: t("About your scores"),
    body: html`${notes.map((note) => html`<p>${note}</p>`)}<button class="button primary" @click=${onClick}>${t("OK")}</button>`,
  };
}
