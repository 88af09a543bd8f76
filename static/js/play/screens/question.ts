// Asks once for each game about all that the server would not take.
import { html, nothing } from "lit-html";
import { answerWords, type Rulebook } from "../../golf/rulebook.ts";
import type { Score } from "../../golf/types.ts";
import { isScore, partsOf, placesAfter, type Stay, under, type Who } from "../../ledger/places.ts";
import type { Asking, Choice, Row } from "../../ledger/questions.ts";
import type { Copy } from "../../ledger/shelf.ts";
import { listen } from "../../lib/dom.js";
import { minus, signed, t, tc } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { DialogView } from "../frame.ts";
import { holeName } from "../notices.ts";
import { layoutOf, type View, when } from "./parts.ts";
import { titleOf } from "./safety.ts";

const THUMB_MS = 1200;
const subjectOf = ({ ref, rows }: Asking) => `${ref} ${rows.map(({ place }) => place)}`;

// Each is put once by itself, and never under a thumb that is busy. After that it waits behind the corner.
export function putQuestions(app: App): void {
  const put = new Set<string>();
  const noticed = new Set<string>();
  let lastInput = Number.NEGATIVE_INFINITY;
  let timer = 0;
  const review = () => {
    clearTimeout(timer);
    const questions = app.ledger.questions();
    const { dialog } = app;
    const open = dialog?.name === "question" ? dialog : null;
    const current = open && questions.find(({ ref }) => ref === open.asking.ref);
    if (open && JSON.stringify(current) !== JSON.stringify(open.asking))
      app.show(current ? { name: "question", asking: current } : null);
    for (const subject of put) if (!questions.some((asking) => subjectOf(asking) === subject)) put.delete(subject);
    const asking = questions.find((each) => !put.has(subjectOf(each)));
    const noted =
      !asking && !app.dialog && app.ledger.shelf.find(({ ref, notes }) => notes?.length && !noticed.has(ref));
    if (noted) noticed.add(noted.ref);
    if (noted) app.show({ name: "note", ref: noted.ref });
    if (!asking) return;
    if (asking !== current && (app.dialog || performance.now() - lastInput < THUMB_MS)) timer = setTimeout(review, 300);
    else {
      put.add(subjectOf(asking));
      if (!current) app.show({ name: "question", asking });
    }
  };
  for (const kind of ["pointerdown", "keydown"]) {
    addEventListener(kind, ({ target }) => {
      if (!(target as Element).closest?.("dialog, [data-sync]")) lastInput = performance.now();
    });
  }
  listen("games", review);
  review();
}

export function questionDialog(app: App, asking: Asking): DialogView {
  const { ledger } = app;
  const copy = ledger.shelf.copy(asking.ref);
  const { title, story, mine, theirs } = wordsFor(asking);
  const labels = { mine, theirs, both: t("They are two games: keep both") };
  const button = (choice: Choice) => {
    const onClick = () => {
      app.dialog = null;
      ledger.answer(asking, choice);
      app.connection.sendSoon();
    };
    return html`<button class="button" data-answer=${choice} @click=${onClick}>${labels[choice]}</button>`;
  };
  return {
    title,
    body: html`
      <p><small>${copy && titleOf(app, copy)}</small><br>${story}</p>
      ${copy && asking.rows.length ? sidesOf(app, copy, asking.rows) : nothing}
      <div class="button-row">${asking.choices.filter((choice) => choice !== "both").map(button)}</div>
      ${when(asking.choices.includes("both"), () => button("both"))}
      <button class="button quiet" @click=${() => app.show(null)}>${t("Decide later")}</button>`,
  };
}

function wordsFor({ deleted, rows, choices }: Asking) {
  const usual = { title: t("Which is right?"), mine: t("Keep mine"), theirs: t("Keep theirs") };
  const ending = rows.find(({ place }) => place === "ended");
  const why = rows.find((row) => row.why)?.why;
  if (deleted) {
    const story = t("Someone deleted it, but this phone has more scores for it.");
    return { title: t("This game was deleted"), story, mine: t("Bring it back"), theirs: t("Leave it deleted") };
  }
  if (why && !choices.includes("mine"))
    return { ...usual, title: t("Not saved yet"), story: why, theirs: t("Discard it") };
  if (why) return { ...usual, story: `${t("The game was changed on another phone.")} ${why}` };
  if (ending && !ending.theirs) return { ...usual, story: t("This phone ended the game, but another played on.") };
  if (ending && !ending.mine) return { ...usual, story: t("Another phone ended the game, but this one played on.") };
  return { ...usual, story: t("Another phone has something different.") };
}

function sidesOf(app: App, copy: Copy, rows: Row[]): View {
  const own = under<Who>("who", placesAfter(app.ledger.shelf.whole(copy)));
  const nameOf = (seat: unknown) => own.get(String(seat))?.name ?? copy.question?.names?.[String(seat)] ?? t("Nobody");
  const row = ({ place, mine, theirs }: Row) => html`
    <h3>${subjectWords(app.book, place, nameOf)}</h3>
    <div>${sideOf(app.book, place, mine, theirs, nameOf)}</div>
    <div>${sideOf(app.book, place, theirs, mine, nameOf)}</div>`;
  return html`<div class="sides" tabindex="0"><b>${t("This phone")}</b><b>${copy.question?.by || t("Other phone")}</b>${rows.map(row)}</div>`;
}

const ruleAt = (book: Rulebook, place: string) => book.rules.find(({ key }) => place === `rule:${key}`);

function subjectWords(book: Rulebook, place: string, nameOf: (seat: unknown) => string): string {
  const { kind, hole, rest } = partsOf(place);
  if (isScore(place)) return `${nameOf(rest)} · ${holeName({ number: hole, playoff: kind === "playoff" })}`;
  if (kind === "out") return t("Who went out on hole {hole}", { hole });
  if (kind === "rule") return ruleAt(book, place)?.label ?? t("House rules");
  return kind === "who" || kind === "seat" ? t("{name}’s seat", { name: nameOf(rest) }) : t("The game");
}

function sideOf(
  book: Rulebook,
  place: string,
  value: unknown,
  other: unknown,
  nameOf: (seat: unknown) => string,
): View {
  if (isScore(place) && value) return scoreSide(value as Score, other as Score | null);
  const rule = ruleAt(book, place);
  if (rule) return html`<b>${answerWords(book, rule, value ?? book.defaults[rule.key])}</b>`;
  return html`<b>${valueWords(partsOf(place).kind, value, nameOf)}</b>`;
}

function valueWords(kind: string, value: unknown, nameOf: (seat: unknown) => string): string {
  if (kind === "out") return nameOf(value);
  if (kind === "ended")
    return value === "finished"
      ? t("Finished early")
      : value
        ? t("Abandoned")
        : tc("did not end the game", "Played on");
  if (!value) return kind === "who" || kind === "seat" ? t("Not playing") : t("No score");
  if (kind === "who") return (value as Who).name;
  if (kind !== "seat") return t("Changed");
  const { joined, left } = value as Stay;
  return left === null
    ? t("Plays from hole {hole}", { hole: joined })
    : t("Left before hole {hole}", { hole: left + 1 });
}

function scoreSide({ layout, points = 0, calls = [], adjust }: Score, other: Score | null): View {
  const extras = [...calls, ...(adjust ? [`${adjust.reason || t("Adjusted")} ${signed(adjust.points)}`] : [])];
  const cards = layout ? layoutOf(layout, "small", [], other?.layout) : html`<b>${minus(points)}</b>`;
  return html`${cards}${when(extras.length, () => html`<small>${extras.join(", ")}</small>`)}`;
}
