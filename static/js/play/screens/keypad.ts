// The players' tabs, the last score, the cards and the keys.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { litPlaces } from "../../golf/score.js";
import type { Plan } from "../../golf/types.ts";
import type { Game } from "../../ledger/game.ts";
import { faceOf, nameOf } from "../../lib/cards.js";
import { toldApart } from "../../lib/labels.ts";
import { minus, nth, t, tc } from "../../lib/words.ts";
import { entryAt, hasHole, holeIn, isBegun, isPlaying, missingIn, sameScore, seatIn, totalOf } from "../holes.ts";
import { hasBegun } from "../moves.ts";
import type { AtKeys, Hand, Notice, State } from "../state.ts";
import { addUp } from "../sum.js";
import { isMending } from "../typing.ts";
import { act, figure, look, on, type View, when } from "./parts.ts";
import { callChips, reasonsInLine } from "./reasons.ts";

const CALLS_IN_A_ROW = 4;

export const turnsOf = ({ game, hole, seat: current }: AtKeys): View =>
  guard([game, hole, current], () => {
    const seats = game.seats.filter(({ number }) => holeIn(game, hole).due.includes(number) || number === current);
    const labels = toldApart(
      seats.map(({ name }) => name),
      Math.max(6, Math.floor(42 / seats.length)),
    );
    return seats.map(({ number: seat, name, colour }, at) => {
      const isIn = entryAt(game, hole, seat);
      return html`
        <button class="p${colour}" data-seat=${seat} data-event=${on({ type: "seat", seat })} aria-current=${seat === current ? "true" : nothing}>
          <bdi>${labels[at]}</bdi><b class=${isIn ? "in" : ""} data-total-of=${seat}>${figure(totalOf(game, seat))}</b>
          <span class="unseen">${labels[at] === name ? "" : name}, ${isIn ? tc("a player’s score is entered", "in") : t("missing")}</span>
        </button>`;
    });
  });

export const undoButton = ({ undo }: Notice): View =>
  when(
    undo,
    () =>
      html`<button class="button small" data-event=${act({ kind: "undo", edits: undo ?? [] })}>${t("Undo")}</button>`,
  );

// An old game may have been opened in place of a new one.
export const datedOf = (day: string): View =>
  html`<div class="last told"><span>${t("This game is from {day}.", { day })}</span><a class="button small" href="#new" data-new-game>${t("New game")}</a></div>`;

export function latestOf({ game, trail, hole: shown, mode, notice, draft }: State): View {
  if (notice && draft)
    return html`<div class="last told" role="status"><span>${notice.text}</span>${undoButton(notice)}</div>`;
  const { hole = 0, seat = 0 } = trail.at(-1) ?? {};
  return guard([game, hole, seat, shown, mode], () => {
    const cell = hasHole(game, hole) && holeIn(game, hole).cells[seat];
    if (!cell) return html`<p class="last">${t("Each score shows here, with its reasons.")}</p>`;
    const { name } = seatIn(game, seat);
    const why = reasonsInLine(cell);
    const opens = look({ name: "score", hole, seat });
    // Beside any but a score just entered, a call would be taken for the one in hand.
    const chips = mode !== "correcting" && hole === shown ? callChips(game, hole, seat) : [];
    if (chips.length > CALLS_IN_A_ROW) {
      chips.splice(
        CALLS_IN_A_ROW - 1,
        chips.length,
        html`<button class="chip" data-event=${opens}>${t("More")}</button>`,
      );
    }
    return html`
      <button class="last" data-event=${opens} aria-live="polite">
        <span><b><bdi>${hole === shown ? t("{name}:", { name }) : t("{name}, hole {hole}:", { name, hole })}</bdi></b> ${why.length ? why : t("points only")}</span>
        <b>${minus(cell.final)}</b>
      </button>
      <div class="calls" role="group" aria-label=${t("{name}’s calls", { name })} data-calls>
        ${when(chips.length && chips.length < 3, () => html`<bdi>${t("{name}:", { name })}</bdi>`)}${chips}
      </div>`;
  });
}

export function keysOf(state: AtKeys): View {
  const { game, hole, seat, mode, draft, totals, order } = state;
  const warning = caution(state);
  const due = mode === "entering" && isPlaying(game) && missingIn(game, hole).includes(seat);
  const mending = !totals && isMending(draft);
  const isSum = /\d\D/.test(draft.sum);
  return html`
    <div class="whose" aria-live="polite">
      <b data-whose>${heading(state)}</b>
      <span class=${warning ? "caution" : ""} data-hint>${warning || hintFor(state)}</span>
    </div>
    <button class="aside" data-action="cancel" ?hidden=${due || mending}>${t("Cancel")}</button>
    <button class="aside" data-action="skip" ?hidden=${!due || game.seats.length < 2}>${t("Skip")}</button>
    <div class="stage">
      ${boardOf(game.plan, draft.hand, order, totals)}
      <output class="typed-total" aria-label=${t("Points")} ?hidden=${!totals}>
        <span>${isSum ? `${draft.sum.replaceAll("-", "−")} =` : ""}</span><b>${minus(isSum ? addUp(draft.sum) : draft.sum) || "…"}</b>
      </output>
    </div>
    ${guard([String(game.plan.keys), totals, mending], () => {
      const other = mending
        ? html`<button class="word chief" data-action="save">${t("Done")}</button>`
        : html`<button class="word plain" data-action="total">${t("Type points")}</button>`;
      return totals ? digitKeys() : cardKeys(game.plan, other);
    })}`;
}

export function boardOf(plan: Plan, { cards, cursor }: Hand, order: number[], hidden = false): View {
  const lit: number[] = litPlaces(cards, plan);
  const slot = (card: string | null, place: number) => {
    const values = { number: order.indexOf(place) + 1, card: card ? nameOf(card) : t("empty") };
    const label = lit.includes(place)
      ? t("Card {number}: {card}, matched", values)
      : t("Card {number}: {card}", values);
    return html`
      <button class="card ${card ? "" : "blank"} ${lit.includes(place) ? "lit" : ""}" type="button" data-place=${place} aria-label=${card ? label : `${nth(values.number)}, ${label}`}
        data-face=${card ?? nothing} data-index=${card ? faceOf(card) : nothing} aria-current=${place === cursor ? "true" : nothing}
      >${card ? faceOf(card) : nth(values.number)}</button>`;
  };
  return html`
    <div class="board wide-${plan.width} high-${plan.size / plan.width}" role="group" aria-label=${t("Layout")} ?hidden=${hidden} data-board data-width=${plan.width}>
      ${cards.map(slot)}
    </div>`;
}

// `other` is the key beside Undo.
export function cardKeys({ keys }: Plan, other: View): View {
  const words: Record<string, string> = { JH: t("1-eyed jack"), KH: t("Red king"), X: t("Joker") };
  const key = (card: string) =>
    words[card]
      ? html`<button class="word" type="button" data-card=${card}>${words[card]}</button>`
      : html`<button type="button" data-card=${card} aria-label=${/[AJQK]/.test(card) ? `${faceOf(card)}, ${nameOf(card)}` : nothing}>${faceOf(card)}</button>`;
  return html`
    <div class="keys keys-${keys.length + 2}" role="group" aria-label=${t("Cards")}>
      ${keys.map(key)}${other}<button class="word plain" type="button" data-action="undo">${t("Undo")}</button>
    </div>`;
}

const digitKeys = () => html`
  <div class="keys digits" role="group" aria-label=${t("Digits")}>
    ${[..."123456789"].map((digit) => html`<button data-digit=${digit}>${digit}</button>`)}
    <button data-action="minus" aria-label=${t("Minus")}>−</button>
    <button data-digit="0">0</button>
    <button data-action="plus" aria-label=${t("Plus")}>+</button>
    <button class="word chief" data-action="save">${t("Save")}</button>
    <button class="word plain" data-action="cards">${t("Cards")}</button>
    <button class="word plain" data-action="undo">${t("Undo")}</button>
  </div>`;

function heading({ game, seat, mode, draft, totals }: AtKeys): string {
  const values = { name: seatIn(game, seat).name };
  if (mode === "correcting" && draft.was) {
    return totals ? t("Correcting {name}’s points", values) : t("Correcting {name}’s cards", values);
  }
  return totals ? t("{name}’s points this hole", values) : t("{name}’s cards", values);
}

function caution({ game, hole, seat, mode, draft }: AtKeys): string | undefined {
  const entry = entryAt(game, hole, seat);
  if (game.gone) return t("Deleted, or this phone is no longer in it");
  if (entry && !sameScore(entry, draft.was))
    return draft.was ? t("Changed since you began") : t("Already in, from another phone");
  if (entry) return undefined;
  if (!isPlaying(game))
    return game.card.status === "abandoned" ? t("This game has been abandoned") : t("This game is over");
  if (mode === "entering" && !holeIn(game, hole).due.includes(seat)) return t("No longer playing this hole");
  return holeIn(game, hole).warnings[0];
}

function hintFor({ game, hole, draft, totals, order }: AtKeys): string {
  const { was, hand } = draft;
  if (was && totals)
    return was.layout
      ? t("Points replace the cards")
      : t("Saved as {points}. Type the new points", { points: was.points ?? 0 });
  if (was && isMending(draft)) return t("Saved. Change the next card, or tap Done");
  if (was && hand.cards.every(Boolean)) return t("Tap a card to change it, or retype them all");
  if (was) return t("The old score stays until you finish");
  if (totals) return t("Type a number, or a sum");
  const ended = game.ownSeat && !hasBegun(draft) && howItEnded(game, hole - 1);
  return ended || (order[1] === 1 ? t("Along the top row, then the next") : t("Down each column"));
}

// A phone with its own seat goes straight on to the next hole, so it hears here how the last one ended.
function howItEnded(game: Game, number: number): string {
  if (!hasHole(game, number) || !isBegun(holeIn(game, number))) return "";
  const cells = Object.entries(holeIn(game, number).cells).sort(([, one], [, other]) => one.final - other.final);
  const scores = cells.map(([seat, { final }]) => `${seatIn(game, Number(seat)).name} ${minus(final)}`);
  return t("Hole {number}: {scores}", { number, scores: scores.join(", ") });
}
