// Whether the scores are safe, and the ways to get them off this phone without this server.
import { html } from "lit-html";
import { seatsIn } from "../../ledger/game.ts";
import { placesAfter } from "../../ledger/places.ts";
import type { Copy } from "../../ledger/shelf.ts";
import { emit } from "../../lib/dom.js";
import { handOver } from "../../lib/files.ts";
import { dayOf, t, tn } from "../../lib/words.ts";
import { addressFor, copiesAmong, takeCarried } from "../../sync/carrying.ts";
import type { App } from "../app.ts";
import type { DialogView } from "../frame.ts";
import { type View, when } from "./parts.ts";

export function titleOf({ ledger }: App, copy: Copy): string {
  const names = seatsIn(placesAfter(ledger.shelf.whole(copy)), {}).map(({ name }) => name);
  return `${dayOf(copy.night, ledger.clock.tonight())} · ${names.join(", ")}`;
}

const closeButton = (app: App, label = t("Close")) =>
  html`<button class="button quiet" @click=${() => app.show(null)}>${label}</button>`;

export function safetyDialog(app: App): DialogView {
  const { ledger, connection } = app;
  const unsent = ledger.unsent();
  if (!unsent.length) {
    const text = connection.away
      ? t("The club has every score from this phone. There is no connection just now, but you can play on.")
      : t("The club has every score from this phone.");
    return { title: t("Your scores are safe"), body: html`<p>${text}</p>${closeButton(app)}` };
  }
  const refusal = unsent.map(({ ref }) => ledger.courier.refusals.get(ref)).find(Boolean);
  const cause = refusal ? refusal.why || t("The club’s computer would not take them.") : connection.reason;
  const advice = ledger.store.fails
    ? t("This browser cannot store them. Keep this page open until it says Saved, or save them as a file.")
    : t("They go to the club by themselves when there is a connection. You can play on, and close this page.");
  const row = (copy: Copy) => html`
    <li>
      <span>${titleOf(app, copy)}</span>
      ${when(ledger.courier.refusals.has(copy.ref), () => html`<button class="button small quiet" @click=${() => app.show({ name: "discard", ref: copy.ref })}>${t("Discard")}</button>`)}
    </li>`;
  return {
    title: ledger.store.fails ? t("Keep this page open") : t("Your scores are safe on this phone"),
    body: html`
      <p data-waiting>${cause} ${refusal ? "" : advice}</p>
      ${when(refusal?.shut_out, () => html`<a class="button primary" href="/join">${t("Get back in")}</a>`)}
      <details class="list" ?open=${ledger.store.fails}>
        <summary>${tn("One game has not been sent", "{count} games have not been sent", unsent.length)}</summary>
        <div class="inset stack">
          <ul class="waiting-games" tabindex="0">${unsent.map(row)}</ul>
          <button class="button" @click=${() => saveFile(app)}>${t("Save as a file")}</button>
          <button class="button" @click=${() => app.show({ name: "address" })}>${t("The club has a new address")}</button>
        </div>
      </details>
      ${closeButton(app)}`,
  };
}

// On plain HTTP an iPhone's home-screen app has neither a share sheet nor a way back from a download.
async function saveFile(app: App): Promise<void> {
  const text = app.ledger.file();
  if ((await handOver(`golf-waiting-${app.ledger.clock.tonight()}.json`, text)) === "trapped")
    app.show({ name: "text", text });
}

export const textDialog = (app: App, text: string): DialogView => ({
  title: t("Copy your games"),
  body: html`
    <p>${t("This app cannot save a file here. Copy this text into a note or a message. Pasting it under Import and export brings the games in.")}</p>
    <div class="stack">
      <textarea readonly rows="3" aria-label=${t("Your games, as text")} .value=${text}></textarea>
      <button class="button primary" data-copy>${t("Copy")}</button>
    </div>
    ${closeButton(app)}`,
});

export function discardDialog(app: App, ref: string): DialogView {
  const copy = app.ledger.shelf.copy(ref);
  const discard = () => {
    app.dialog = null;
    app.ledger.shelf.drop(ref);
    emit("games");
  };
  return {
    title: t("Discard these scores?"),
    body: html`
      <p><small>${copy && titleOf(app, copy)}</small><br>${t("What the club does not have will be lost.")}</p>
      <button class="button" @click=${() => app.show({ name: "safety" })}>${t("Keep them")}</button>
      <button class="button danger" @click=${discard}>${t("Discard them")}</button>`,
  };
}

export function addressDialog(app: App): DialogView {
  const onSubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    try {
      location.assign(await addressFor(String(new FormData(form).get("address")).trim(), app.ledger));
    } catch (error) {
      form.querySelector(".error")?.replaceChildren((error as Error).message);
    }
  };
  return {
    title: t("Has the club moved?"),
    body: html`
      <p>${t("The games go with you. They stay here too, and never arrive twice.")}</p>
      <form class="stack" @submit=${onSubmit}>
        <label class="field">${t("The new address")}<input name="address" inputmode="url" autocapitalize="none" placeholder="192.168.1.20:8000" required></label>
        <p class="error" role="alert"></p>
        <button class="button primary">${t("Go there")}</button>
      </form>
      ${closeButton(app, t("Cancel"))}`,
  };
}

// Any page could link here with games of its own, so they are shown before they are taken.
export function carriedDialog(app: App, items: Record<string, unknown>): DialogView {
  const titles = copiesAmong(items).map(
    ({ night, names }): View => html`<li>${dayOf(night, app.ledger.clock.tonight())} · ${names.join(", ")}</li>`,
  );
  const take = () => {
    takeCarried(items, app.ledger);
    app.go({ name: "home" }, "replace");
    app.connection.sendSoon();
  };
  return {
    title: t("From the old address"),
    body: html`
      <ul class="waiting-games" tabindex="0">${titles}</ul>
      <button class="button primary" @click=${take}>${tn("Add {count} game", "Add {count} games", titles.length)}</button>
      ${closeButton(app, t("Not mine"))}`,
  };
}
