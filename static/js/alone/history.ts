// The site's one screen of its own: the players, and keeping the games safe.
import { html } from "lit-html";
import { type Person, Refusal } from "../ledger/people.ts";
import { toast } from "../lib/dom.js";
import { handOver, isIphoneApp } from "../lib/files.ts";
import { nameKey } from "../lib/names.js";
import { dayOf, t, tn } from "../lib/words.ts";
import type { App } from "../play/app.ts";
import type { Screen } from "../play/frame.ts";
import { listOf, playerTag, type View, when } from "../play/screens/parts.ts";
import type { OwnClub } from "./club.ts";
import { fileOf, takeFile } from "./file.ts";

let told = { text: "", refused: false }; // of the last file

export function historyScreen(app: App, club: OwnClub): Screen {
  const onFile = async ({ target }: { target: HTMLInputElement }) => {
    const text = await target.files?.[0]?.text();
    target.value = "";
    try {
      const count = takeFile(club, app.book, text ?? "");
      told = {
        text: count
          ? tn("{count} game was added.", "{count} games were added.", count)
          : t("This phone has all of those games already."),
        refused: false,
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      told = { text: error.message, refused: true };
    }
    app.draw();
  };
  const lines = playersLines(club);
  return {
    title: t("History"),
    subtitle: tn("{count} game on this phone", "{count} games on this phone", club.copies.length),
    body: html`
      <section class="sheet stack">
        <h2>${t("Your games are on this phone only")}</h2>
        <p>${t("If it is lost, or the browser clears its data, they are gone. A copy keeps them safe, and opens on another phone.")}</p>
        <p data-last-saved><b>${lastSaved(club)}</b></p>
        <label class="button">${t("Open a saved copy")}<input class="unseen" type="file" @change=${onFile}></label>
        ${when(told.text, () => html`<p class=${told.refused ? "error" : "warning"} role="alert">${told.text}</p>`)}
      </section>
      ${when(lines.length, () => html`<section><h2>${t("Players")}</h2>${listOf(lines)}</section>`)}
      <p class="hint">${t("For several phones at one table, more statistics and safe keeping, run Scorekeeper on a computer of your own. It can import your saved copy.")}</p>`,
    foot: when(
      club.copies.length || club.ledger.store.get("sets"),
      () =>
        html`<button class="button primary" data-save-copy @click=${() => saveCopy(app, club)}>${t("Save a copy")}</button>`,
    ),
  };
}

function lastSaved({ savedAt, ledger }: OwnClub): string {
  if (!savedAt) return t("No copy has been saved yet.");
  return t("A copy was last saved on {day}.", {
    day: dayOf(ledger.store.get("saved-on") ?? "", ledger.clock.tonight()),
  });
}

async function saveCopy(app: App, club: OwnClub): Promise<void> {
  const { store, clock } = club.ledger;
  const text = fileOf(club);
  const at = club.filedAt;
  const how = await handOver(`golf-${clock.tonight()}.json`, text);
  if (how === "trapped") toast(t("The copy could not be shared. Try again."));
  if (how === "trapped" || how === "dropped") return;
  store.set("saved", at);
  store.set("saved-on", clock.tonight());
  app.draw();
}

// A best total is of games of the length that the table plays most, since only those can be compared.
function playersLines(club: OwnClub): View[] {
  const lengths = new Map<number | undefined, number>();
  for (const { holes } of club.copies) if (holes) lengths.set(holes, (lengths.get(holes) ?? 0) + 1);
  const [[usual] = []] = [...lengths].sort(([, one], [, other]) => other - one);
  const figures = new Map(
    club.ledger
      .people()
      .map((person) => [nameKey(person.name), { person, games: 0, wins: 0, best: Number.POSITIVE_INFINITY }]),
  );
  for (const { results = [], holes } of club.copies) {
    for (const [, name, total, won] of results) {
      const own = figures.get(nameKey(name));
      if (own && total !== null)
        Object.assign(own, {
          games: own.games + 1,
          wins: own.wins + won,
          best: holes === usual ? Math.min(own.best, total) : own.best,
        });
    }
  }
  const played = [...figures.values()]
    .filter(({ games }) => games)
    .sort((one, other) => other.wins - one.wins || other.games - one.games);
  return played.map((own) => lineOf(own, usual ?? 0));
}

function lineOf(
  { person, games, wins, best }: { person: Person; games: number; wins: number; best: number },
  holes: number,
): View {
  const parts = [
    tn("{count} game", "{count} games", games),
    tn("{count} win", "{count} wins", wins),
    Number.isFinite(best) && tn("best {total} in one hole", "best {total} in {count} holes", holes, { total: best }),
  ];
  return html`<div class="row" data-player><span>${playerTag(person)}<small>${parts.filter(Boolean).join(" · ")}</small></span></div>`;
}

// Above Home, after a night's play.
export function reminder(app: App, club: OwnClub): View {
  const unsaved = club.copies.some(({ changed = 0, holes }) => holes && changed > club.savedAt);
  return when(
    unsaved,
    () => html`
    <div class="notice" data-reminder>
      <p>${t("Your latest games are on this phone only.")} ${lastSaved(club)}</p>
      <button class="button small" @click=${() => saveCopy(app, club)}>${t("Save a copy")}</button>
    </div>`,
  );
}

// Above the first game, since an iPhone's icon starts with storage of its own.
export const homeScreenOffer = (club: OwnClub): View =>
  when(
    "standalone" in navigator && !isIphoneApp() && !club.copies.length,
    () => html`
    <p class="warning" data-install>${t("Before your first game, tap Share and then Add to Home Screen, and play from that icon. It keeps its own games, and Safari may clear these after a week away.")}</p>`,
  );
