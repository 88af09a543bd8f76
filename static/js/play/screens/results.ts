// Between holes and at the end: the standings in order, the scorecard, and the way on.
import { html, nothing } from "lit-html";
import type { Hole, Standing } from "../../golf/types.ts";
import type { Game } from "../../ledger/game.ts";
import { toast } from "../../lib/dom.js";
import { nth, signed, t, tc, tn } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import { entryAt, hasHole, holeAfter, holeIn, isBegun, isPlaying, missingIn, seatIn } from "../holes.ts";
import { whoWins } from "../notices.ts";
import { remarksOn } from "../remarks.ts";
import type { State } from "../state.ts";
import { afterFirstFrame } from "./later.ts";
import { figure, layoutOf, listOf, look, on, openSlot, playerTag, type View, when } from "./parts.ts";
import { callChips } from "./reasons.ts";
import { isOnItsSide, scorecardOf } from "./scorecard.ts";
import { shareGame } from "./sharing.ts";
import { rulesTitle } from "../rules/titles.ts";

export function resultsScreen(app: App, state: State): Screen {
  const { game, mode, sheet } = state;
  const hole = holeIn(game, state.hole);
  const onward = mode === "between" ? holeAfter(game, state.hole) : undefined;
  const over = mode === "over";
  const dealer = onward && seatIn(game, holeIn(game, onward).dealer).name;
  const remarks = [...hole.warnings, ...remarksOn(app, state)];
  return {
    title: over ? (game.card.winners.length ? t("Final score") : t("Game over")) : undefined,
    subtitle: dealer ? t("{name} deals next", { name: dealer }) : over ? rulesTitle(app.book, game.name) : undefined,
    body: html`
      ${when(over, () => verdict(game))}
      ${when(over && !sheet, () => lastCalls(state))}
      ${when(!isOnItsSide.matches, () => standingsOf(game, hole))}
      ${remarks.map((text) => html`<p class="remark">${text}</p>`)}
      ${afterFirstFrame(app, `${game.ref} ${state.hole}`, () => scorecardOf(game))}`,
    foot: mode === "asking" && !sheet ? wentOutQuestion(state) : html`<div class="onward">${waysOn(app, state)}</div>`,
  };
}

// Mid-hole, totals run ahead of places, so there are none until everyone is in.
export function inOrder(game: Game): Standing[] {
  const midHole = isPlaying(game) && game.card.holes.some((hole) => isBegun(hole) && !hole.complete && !hole.playoff);
  const placed = !midHole && game.card.status !== "abandoned";
  const rank = ({ seat, place }: Standing) => (seatIn(game, seat).left !== null ? 99 : (place ?? 0));
  const standings = game.card.standings.map((each) => ({ ...each, place: placed ? each.place : null }));
  return standings.sort((one, other) => rank(one) - rank(other));
}

function verdict(game: Game): View {
  const { status, winners, holes } = game.card;
  if (status === "abandoned") return html`<p class="remark">${t("This game was abandoned.")}</p>`;
  if (!winners.length) return html`<p class="remark">${t("No hole was finished, so nobody won.")}</p>`;
  const standings = inOrder(game);
  const values = { total: standings[0]?.total ?? 0 };
  const behind = standings.find(({ place }) => (place ?? 0) > 1)?.behind;
  const tieBreak = holes.at(-1)?.playoff
    ? t("With {total}, in a playoff.", values)
    : t("With {total}, on the last hole that differed.", values);
  const margin = behind
    ? tn("With {total}, by one point.", "With {total}, by {count} points.", behind, values)
    : behind === 0
      ? tieBreak
      : t("With {total}.", values);
  const played = holes.filter((hole) => hole.complete && !hole.playoff).length;
  const ending = game.facts.ended
    ? tn("It was stopped after one hole.", "It was stopped after {count} holes.", played)
    : t("It ended when a total reached {limit}.", { limit: game.plan.limit ?? 0 });
  return html`
    <div class="winner">
      <span class="fan" aria-hidden="true">${[...tc("three letters or signs, on the winner’s fan of cards", "WIN")].map((letter) => html`<span class="card">${letter}</span>`)}</span>
      <h2 data-winner>${whoWins(game)}</h2>
      <p>${margin} ${played < game.plan.holes && !game.facts.totals_only ? ending : ""}</p>
    </div>`;
}

// The last hand may still have a call to claim.
function lastCalls({ game, trail, hole }: State): View {
  const last = trail.at(-1);
  const chips = last?.hole === hole ? callChips(game, hole, last.seat) : [];
  const name = last && chips.length ? seatIn(game, last.seat).name : "";
  return when(
    name,
    () => html`<div class="chips centred-chips" data-calls><bdi>${t("{name}:", { name })}</bdi>${chips}</div>`,
  );
}

const standingsOf = (game: Game, hole: Hole) => html`
  <div class="standings ${inOrder(game)[0]?.place ? "placed" : ""}">
    <p class="columns" aria-hidden="true"><span>${t("Hole {number}", { number: hole.number })}</span><span>${t("Total")}</span></p>
    ${listOf(inOrder(game).map((standing) => standingRow(game, hole, standing)))}
  </div>`;

function standingRow(game: Game, hole: Hole, { seat, total, place }: Standing): View {
  const cell = hole.cells[seat];
  const due = hole.due.includes(seat);
  const notes = [
    seatIn(game, seat).left !== null && tc("has left the game", "Left"),
    due && !cell && isPlaying(game) && t("Not in yet"),
    hole.went_out === seat && t("Went out"),
    ...(entryAt(game, hole.number, seat)?.calls ?? []),
    ...(cell?.adjustments ?? []).map(({ reason, points }) => `${reason} ${signed(points)}`),
  ].filter((note) => note !== false);
  const said = notes.filter((note) => !notes.some((other) => other !== note && other.startsWith(note)));
  return html`
    <button class="row ${place === 1 ? "first" : ""}" data-seat=${seat} data-event=${openSlot(hole, seat)} ?disabled=${!cell && !due}>
      <i class="place">${place ? nth(place) : ""}</i>
      <span>${playerTag(seatIn(game, seat), seat)}${when(said.length, () => html`<small>${said.join(" · ")}</small>`)}</span>
      ${cell?.layout ? layoutOf(cell.layout, "mini") : nothing}
      <i><span class="unseen">${t("This hole:")} </span>${figure(cell?.final)}<span class="unseen">. ${t("Total:")}</span></i>
      <b data-total-of=${seat}>${figure(total)}</b>
    </button>`;
}

function wentOutQuestion(state: State): View {
  const { game, hole } = state;
  const answer = (seat: number, label: string) =>
    html`<button class="chip" data-went-out=${seat} data-event=${on({ type: "wentOut", hole, seat })}><bdi>${label}</bdi></button>`;
  return html`
    <h2>${t("Who went out?")}</h2>
    <div class="chips">
      ${holeIn(game, hole).due.map((seat) => answer(seat, seatIn(game, seat).name))}${answer(0, t("Not sure"))}${undoKey(state, "chip")}
    </div>`;
}

const undoKey = ({ trail, answered, hole }: State, kind: string) =>
  when(
    trail.length || answered?.hole === hole,
    () => html`<button class="${kind} plain" data-action="undo">${t("Undo")}</button>`,
  );

function waysOn(app: App, state: State): View {
  const { game, hole, mode, sheet } = state;
  if (sheet && mode !== "over")
    return html`<button class="button primary" data-event=${look(null)}>${t("Back to hole {hole}", { hole })}</button>`;
  if (mode === "over") return afterTheGame(app, state);
  const onward = holeAfter(game, hole);
  if (!onward || !hasHole(game, onward)) {
    return html`<button class="button plain" disabled>${t("Waiting for the others")}</button>${undoKey(state, "button")}`;
  }
  const complete = !missingIn(game, hole).length;
  const plain = onward === hole + 1 && complete ? t("Next hole") : t("Go to hole {hole}", { hole: onward });
  return html`
    <button class="button ${complete ? "primary" : "plain"}" data-next-hole=${onward} data-event=${on({ type: "hole", hole: onward })}>
      ${holeIn(game, onward).playoff ? t("A tie! Play off") : plain}
    </button>
    ${undoKey(state, "button")}`;
}

// Rematches that are over are passed by, so the button joins the one being played or starts the next.
function afterTheGame(app: App, state: State): View {
  const { ledger } = app;
  let last = state.game;
  let rematch = ledger.game(ledger.rematchOf(last)?.ref ?? null);
  for (const seen = new Set([last.ref]); rematch && !isPlaying(rematch) && !seen.has(rematch.ref); seen.add(last.ref)) {
    last = rematch;
    rematch = ledger.game(ledger.rematchOf(last)?.ref ?? null);
  }
  const onRematch = () => {
    try {
      app.open(rematch?.ref ?? ledger.rematch(last), "replace");
      app.connection.sendSoon();
    } catch (error) {
      toast((error as Error).message);
    }
  };
  const main = html`<button class="button primary" data-rematch @click=${onRematch}>${rematch ? t("Join the rematch") : t("Rematch")}</button>`;
  return html`
    ${rematch || last.member ? main : html`<button class="button plain" disabled>${t("A rematch will show here")}</button>`}
    <button class="button plain" @click=${() => shareGame(app, state.game)}>${t("Share")}</button>
    <button class="button plain" @click=${() => app.go({ name: "home" })}>${t("Done")}</button>`;
}
