// A game's or a night's result, as text for a chat.
import { html } from "lit-html";
import type { Game } from "../../ledger/game.ts";
import { dayOf, nth, t } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { DialogView } from "../frame.ts";
import { seatIn } from "../holes.ts";
import { boardOf } from "../nights.ts";
import { whoWins } from "../notices.ts";
import { figure, listOf, when } from "./parts.ts";
import { serverRow } from "./server.ts";

const line = (place: number | null, name: string, result: string) => `${place ? nth(place) : "–"}  ${name}  ${result}`;
const heading = (app: App, night: string) => t("Golf, {day}", { day: dayOf(night, app.ledger.clock.tonight()) });

export function shareGame(app: App, game: Game): void {
  const standings = [...game.card.standings].sort((one, other) => (one.place ?? 99) - (other.place ?? 99));
  const lines = standings.map(({ seat, place, total }) =>
    line(game.card.winners.length ? place : null, seatIn(game, seat).name, figure(total)),
  );
  const text = [heading(app, game.night), game.card.winners.length ? whoWins(game) : t("Nobody won"), ...lines].join(
    "\n",
  );
  app.show({ name: "share", text, href: game.member ? game.id && `/games/${game.id}/share` : undefined });
}

export function shareNight(app: App, night: string, games: Game[]): void {
  const lines = boardOf(games).map(({ place, person, figure, detail, reason }) =>
    line(place, person.name, `${figure} (${[detail, reason].filter(Boolean).join(". ")})`),
  );
  const href = app.ledger.belonging?.club ? `/history/nights/${night}/share` : undefined;
  app.show({ name: "share", text: [heading(app, night), ...lines].join("\n"), href });
}

// Plain HTTP has no share sheet.
export function shareDialog(app: App, text: string, href?: string | null): DialogView {
  const send = () => navigator.share({ text }).catch(() => {});
  return {
    title: t("Share the result"),
    body: html`
      <div class="stack">
        <textarea readonly rows=${Math.min(8, text.split("\n").length + 1)} aria-label=${t("The result")} .value=${text}></textarea>
        ${when(navigator.share, () => html`<button class="button primary" @click=${send}>${t("Send it")}</button>`)}
        <button class="button ${"share" in navigator ? "" : "primary"}" data-copy>${t("Copy")}</button>
      </div>
      ${listOf([href !== undefined && serverRow(app, href, t("A picture or a link"))])}
      <button class="button quiet" @click=${() => app.show(null)}>${t("Close")}</button>`,
  };
}
