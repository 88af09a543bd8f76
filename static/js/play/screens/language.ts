// This phone's language, and the letters on its cards.
import { html, nothing } from "lit-html";
import { LETTERS, letters, useLetters } from "../../lib/cards.js";
import { capital, language, t } from "../../lib/words.ts";
import type { Page } from "../addresses.ts";
import type { App } from "../app.ts";
import { type Screen, storageAlarm } from "../frame.ts";
import { icon, type View, when } from "./parts.ts";

// Their codes. The server writes this above the script.
declare const LANGUAGES: string[];

const ownName = (code: string) => capital(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

type LanguagePage = Page & { name: "language" };

export const languageTool = (): View =>
  html`<a class="icon-button" href="#/language" aria-label=${t("Language")}>${icon("globe")}</a>`;

export function languageScreen(app: App, page: LanguagePage): Screen {
  const chip = (code: string) =>
    html`<button class="chip" lang=${code} aria-current=${code === language ? "true" : nothing} @click=${() => change(app, page, code)}>${ownName(code)}</button>`;
  return {
    title: t("Language"),
    subtitle: t("This phone"),
    back: html`<a class="icon-button" href="#/" aria-label=${t("Home")}>${icon("back")}</a>`,
    body: html`
      <div class="chips" role="group" aria-label=${t("Language")}>${LANGUAGES.map(chip)}</div>
      <fieldset>
        <legend>${t("The letters on your cards")}</legend>
        <div class="list">${LETTERS.map((each) => lettersRow(app, each))}</div>
      </fieldset>
      ${when(page.error, () => html`<p class="warning" role="alert">${page.error}</p>`)}`,
  };
}

// The page comes back in the new language, so nothing may be held in its memory alone.
async function change(app: App, page: LanguagePage, code: string): Promise<void> {
  const { ledger, connection } = app;
  const isAtRisk = () => ledger.store.fails && (connection.alone || ledger.unsent().length > 0);
  if (code === language) return;
  if (!isAtRisk() && (await connection.chooseLanguage(code)) && !isAtRisk()) return location.reload();
  page.error = isAtRisk() ? storageAlarm(app) : t("Changing the language needs a connection.");
  app.draw();
}

function lettersRow(app: App, offered: string): View {
  const onChange = () => {
    app.connection.letters = offered;
    useLetters(offered);
  };
  return html`
    <label class="row">
      <input type="radio" name="letters" aria-label=${[...offered].join(" ")} .checked=${offered === letters()} @change=${onChange}>
      <span class="loose letters" aria-hidden="true">${[...offered].map((letter) => html`<span class="card">${letter}</span>`)}</span>
    </label>`;
}
