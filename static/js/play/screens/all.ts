// Which screen goes with which state.
import { html, nothing } from "lit-html";
import { t } from "../../lib/words.ts";
import type { App, Dialog } from "../app.ts";
import type { DialogView, Screen, Screens } from "../frame.ts";
import { ruleCardScreen } from "../rules/card.ts";
import { rulesScreen } from "../rules/editor.ts";
import { missingCardDialog } from "../rules/missing-card.ts";
import { pressInTrial } from "../rules/trial.ts";
import type { Event, State } from "../state.ts";
import { homeScreen } from "./home.ts";
import { undoButton } from "./keypad.ts";
import { languageScreen } from "./language.ts";
import { menuScreen } from "./menu.ts";
import { newGameScreen } from "./new-game.ts";
import { icon, type View } from "./parts.ts";
import { playerScreen, playersScreen } from "./players.ts";
import { resultsScreen } from "./results.ts";
import { scoreScreen } from "./score.ts";
import { isOnItsSide } from "./scorecard.ts";
import { shareDialog } from "./sharing.ts";

export function everyScreen(app: App): Screens {
  isOnItsSide.addEventListener("change", () => app.draw());
  return { page, game, dialog, tabs, press };
}

function press(app: App, event: Event): void {
  if (app.page.name === "rules") pressInTrial(app, app.page, event);
}

function page(app: App): Screen {
  if (app.page.name === "rules") return rulesScreen(app, app.page);
  if (app.page.name === "language") return languageScreen(app, app.page);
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

function dialog(app: App, shown: Dialog): DialogView | undefined {
  if (shown.name === "missing") return missingCardDialog(app, (app.state as State).game, shown.card);
  return shown.name === "share" ? shareDialog(app, shown.text, shown.href) : undefined;
}

// As in templates/base.html.
function tabs({ page, connection }: App): View {
  const inRules = page.name === "rules" && (page.of === "sets" || page.of === "set");
  const current = inRules ? "rules" : connection.alone && page.name === "home" && page.wanted ? "history" : "play";
  const tab = (name: typeof current, href: string, label: string) =>
    html`<a href=${href} aria-current=${name === current ? "true" : nothing}>${icon(name)}${label}</a>`;
  return html`
    <nav class="tabbar" aria-label=${t("Main")}>
      ${tab("play", "#/", t("Play"))}${tab("rules", "#/rules", t("Rules"))}${tab("history", connection.alone ? "#/history" : "/history", t("History"))}
    </nav>`;
}
