// Which screen goes with which state.
import { html, nothing } from "lit-html";
import { toast } from "../../lib/dom.js";
import { t } from "../../lib/words.ts";
import { carriedIn } from "../../sync/carrying.ts";
import type { App, Dialog } from "../app.ts";
import type { DialogView, Screen, Screens } from "../frame.ts";
import { ruleCardScreen } from "../rules/card.ts";
import { rulesScreen } from "../rules/editor.ts";
import { missingCardDialog } from "../rules/missing-card.ts";
import { pressInTrial } from "../rules/trial.ts";
import type { Event, State } from "../state.ts";
import { homeScreen } from "./home.ts";
import { undoButton } from "./keypad.ts";
import { menuScreen } from "./menu.ts";
import { newGameScreen } from "./new-game.ts";
import { icon, type View } from "./parts.ts";
import { playerScreen, playersScreen } from "./players.ts";
import { putQuestions, questionDialog } from "./question.ts";
import { resultsScreen } from "./results.ts";
import { addressDialog, carriedDialog, discardDialog, safetyDialog } from "./safety.ts";
import { scoreScreen } from "./score.ts";
import { isOnItsSide } from "./scorecard.ts";
import { shareDialog } from "./sharing.ts";

// `asked` is what followed the # when the page was opened.
export function arrive(app: App, asked: string): Screens {
  isOnItsSide.addEventListener("change", () => app.draw());
  if (asked === "#safety" && !app.ledger.questions().length) app.dialog = { name: "safety" };
  putQuestions(app);
  carriedIn(asked).then(
    (items) => items && app.show({ name: "carried", items }),
    () => toast(t("The games did not survive the move. Go back, and save them as a file.")),
  );
  return { page, game, dialog, tabs, press };
}

function press(app: App, event: Event): void {
  if (app.page.name === "rules") pressInTrial(app, app.page, event);
}

function page(app: App): Screen {
  if (app.page.name === "rules") return rulesScreen(app, app.page);
  if (app.page.name === "new") return newGameScreen(app, app.page);
  return app.page.name === "home" ? homeScreen(app, app.page) : { title: "Scorekeeper", body: nothing };
}

function game(app: App, state: State): Screen {
  const { notice, sheet } = state;
  const screen = sheetOf(app, state);
  const told =
    notice &&
    (!sheet || sheet.name === "score") &&
    html`<div class="notice"><p>${notice.text}</p>${undoButton(notice)}</div>`;
  return { ...screen, body: html`<div role="status">${told || nothing}</div>${screen.body}` };
}

function sheetOf(app: App, state: State): Screen {
  const { sheet } = state;
  switch (sheet?.name) {
    case "score":
      return scoreScreen(app, state, sheet);
    case "menu":
      return menuScreen(app, state);
    case "players":
      return playersScreen(app, state);
    case "player":
      return playerScreen(app, state, sheet.seat);
    case "rules":
      return ruleCardScreen(app, state);
    default:
      return resultsScreen(app, state);
  }
}

function dialog(app: App, shown: Dialog): DialogView {
  switch (shown.name) {
    case "missing":
      return missingCardDialog(app, (app.state as State).game, shown.card);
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
    case "share":
      return shareDialog(app, shown.text, shown.href);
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

// As in templates/base.html.
function tabs({ page }: App): View {
  const inRules = page.name === "rules" && (page.of === "sets" || page.of === "set");
  return html`
    <nav class="tabbar" aria-label=${t("Main")}>
      <a href="/play#/" aria-current=${inRules ? nothing : "true"}>${icon("play")}${t("Play")}</a>
      <a href="/play#/rules" aria-current=${inRules ? "true" : nothing}>${icon("rules")}${t("Rules")}</a>
      <a href="/history">${icon("history")}${t("History")}</a>
    </nav>`;
}
