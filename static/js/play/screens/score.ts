// One score: its cards and reasons, and every way to put it right.
import { html } from "lit-html";
import type { Cell } from "../../golf/types.ts";
import { signed, t } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import { asksWhoWentOut, entryAt, holeIn, seatIn } from "../holes.ts";
import { holeName } from "../notices.ts";
import type { Slot, State } from "../state.ts";
import { act, layoutOf, on, playerTag, type View, when } from "./parts.ts";
import { callChips, reasonsInFull } from "./reasons.ts";

export const litIn = ({ items }: Pick<Cell, "items">) => items.flatMap((item) => (item.rule ? item.places : []));

export function scoreScreen(app: App, { game }: State, { hole: number, seat }: Slot): Screen {
  const slot = { hole: number, seat };
  const hole = holeIn(game, number);
  const cell = hole.cells[seat] as Cell;
  const entry = game.writable ? entryAt(game, number, seat) : null;
  const wentOut = hole.went_out === seat;
  const chips = callChips(game, number, seat);
  if (entry && asksWhoWentOut(game) && hole.due.includes(seat)) {
    const event = on({ type: "wentOut", hole: number, seat: wentOut ? 0 : seat });
    chips.push(html`<button class="chip" aria-pressed=${wentOut} data-event=${event}>${t("Went out")}</button>`);
  }
  if (entry?.adjust) {
    const label = t("Remove the {points}", { points: signed(entry.adjust.points) });
    chips.push(
      html`<button class="chip" data-event=${act({ kind: "adjust", ...slot, adjust: null })}>${label}</button>`,
    );
  }
  const swap = (other: number) => html`
    <button class="chip" data-event=${act({ kind: "swap", ...slot, other })} aria-label=${t("Swap with {name}", { name: seatIn(game, other).name })}>
      ${playerTag(seatIn(game, other))}
    </button>`;
  const others = hole.due.filter((other) => other !== seat);
  const wrongName = () => html`
    <details class="list">
      <summary>${t("Entered under the wrong name?")}</summary>
      <div class="inset stack">
        ${when(others.length, () => html`<p>${t("Swap it with the right player’s score.")}</p><div class="chips">${others.map(swap)}</div>`)}
        <button class="button quiet danger" data-event=${act({ kind: "blank", ...slot })}>${t("Make it blank")}</button>
      </div>
    </details>`;
  return {
    title: seatIn(game, seat).name,
    subtitle: holeName(hole),
    body: html`
      ${when(cell.layout, () => html`<div class="held">${layoutOf(cell.layout ?? "", "large", litIn(cell))}</div>`)}
      <div class="sheet">${when(cell.stand_in, () => html`<p>${t("Not yet joined, so the hole’s highest score.")}</p>`)}${reasonsInFull(cell)}</div>
      ${when(chips.length, () => html`<div class="chips">${chips}</div>`)}
      ${when(entry, () => [wrongName(), adjustForm(app, slot)])}`,
    foot: when(
      game.writable,
      () =>
        html`<div class="onward"><button class="button primary" data-event=${on({ type: "correct", ...slot })}>${t("Correct it")}</button></div>`,
    ),
  };
}

// A phone's number pad has no minus, so the button gives the sign.
function adjustForm(app: App, slot: Slot): View {
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const fields = new FormData(form);
    const points = Number(fields.get("points")) * Number((event.submitter as HTMLButtonElement).value);
    const reason = String(fields.get("reason")).trim().replace(/\s+/g, " ");
    form.reset();
    form.closest("details")?.removeAttribute("open");
    app.dispatch({ type: "act", action: { kind: "adjust", ...slot, adjust: { points, reason } } });
  };
  return html`
    <details class="list">
      <summary>${t("Adjust this score")}</summary>
      <form class="inset stack" @submit=${onSubmit}>
        <div class="pair">
          <label class="field">${t("Points")}<input name="points" type="number" inputmode="numeric" min="1" max="500" required></label>
          <label class="field">${t("Reason")}<input name="reason" maxlength="80" autocomplete="off"></label>
        </div>
        <div class="button-row">
          <button class="button" value="1">${t("Add them")}</button><button class="button" value="-1">${t("Take them off")}</button>
        </div>
      </form>
    </details>`;
}
