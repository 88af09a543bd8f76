// Who is playing: latecomers, leavers, the order of seats, and names that are wrong.
import { html } from "lit-html";
import type { Action } from "../../ledger/actions.ts";
import type { Seat } from "../../ledger/game.ts";
import { alike } from "../../lib/names.js";
import { t } from "../../lib/words.ts";
import type { App } from "../app.ts";
import type { Screen } from "../frame.ts";
import { isBegun, seatIn } from "../holes.ts";
import type { State } from "../state.ts";
import { act, icon, look, playerTag, type View, when } from "./parts.ts";
import { rulesTitle } from "../rules/titles.ts";

// A refusal stands beside the field, which keeps what was typed.
function tryTo(app: App, form: HTMLFormElement, action: (name: string) => Action): void {
  const name = String(new FormData(form).get("name"));
  const refusal = app.dispatch({ type: "act", action: action(name) }, true);
  form.querySelector(".error")?.replaceChildren(refusal ?? "");
}

export function playersScreen(app: App, { game }: State): Screen {
  const row = (seat: Seat) => html`
    <li class="with-button">
      ${when(seat.number > 1, () => html`<button class="icon-button" data-event=${act({ kind: "moveUp", seat: seat.number })} aria-label=${t("Move {name} up", { name: seat.name })}>${icon("up")}</button>`)}
      <button class="row leads" data-event=${look({ name: "player", seat: seat.number })}>
        <span>${playerTag(seat)}<small>${stayOf(seat)}</small></span>
      </button>
    </li>`;
  const hole = game.card.holes.find((each) => !isBegun(each) && !each.playoff)?.number ?? game.plan.holes;
  const others = app.ledger.people().filter(({ name }) => !game.seats.some((seat) => alike(seat.name, name)));
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    tryTo(app, event.target as HTMLFormElement, (name) => ({ kind: "join", name, hole }));
  };
  const joining = () => html`
    <form class="sheet stack" @submit=${onSubmit}>
      <h2>${t("Someone joins on hole {hole}", { hole })}</h2>
      <div class="copyable">
        <input name="name" maxlength="40" autocomplete="off" autocapitalize="words" aria-label=${t("Name")} placeholder=${t("Name")} data-new-player>
        <button class="button">${t("Add")}</button>
      </div>
      <p class="error" role="alert"></p>
      ${when(others.length, () => html`<div class="chips">${others.map((person) => html`<button class="chip" type="button" data-event=${act({ kind: "join", name: person.name, hole })} aria-label=${t("Add {name}", { name: person.name })}>${playerTag(person)} +</button>`)}</div>`)}
      ${when(hole > 1, () => html`<p class="hint">${t("Each hole that they missed counts as its highest score. You can change those.")}</p>`)}
    </form>`;
  return {
    title: t("Players"),
    subtitle: t("Clockwise"),
    body: html`<ul class="list">${game.seats.map(row)}</ul>${when(!game.facts.totals_only, joining)}`,
  };
}

function stayOf({ joined, left }: Seat): string {
  if (left !== null) return t("Left before hole {hole}", { hole: left + 1 });
  return joined > 1 ? t("Joined on hole {hole}", { hole: joined }) : "";
}

export function playerScreen(app: App, { game }: State, number: number): Screen {
  const seat = seatIn(game, number);
  const values = { name: seat.name };
  const hasScores = game.facts.entries.some((entry) => entry.seat === number);
  const [move, label, hint] =
    seat.left === null
      ? ([
          "leave",
          t("{name} has left", values),
          t("Someone who leaves keeps their scores so far, and gets no place."),
        ] as const)
      : (["comeBack", t("{name} is back", values), t("The holes that they missed will need scores.")] as const);
  return {
    title: seat.name,
    subtitle: stayOf(seat) || rulesTitle(app.book, game.name),
    body: html`
      <div class="sheet stack">
        <p>${hint}</p>
        <button class="button" data-event=${act({ kind: move, seat: number })}>${label}</button>
        ${when(!hasScores, () => html`<button class="button quiet danger" data-event=${act({ kind: "unseat", seat: number })}>${t("Remove: added by mistake")}</button>`)}
      </div>
      ${nameForm(app, seat)}`,
  };
}

// Return does nothing here, since the two choices reach so differently.
function nameForm(app: App, { number: seat, name, player }: Seat): View {
  const choice = (kind: "respell" | "reseat", label: string) => {
    const onClick = ({ target }: { target: HTMLButtonElement }) =>
      tryTo(app, target.form as HTMLFormElement, (typed) => ({ kind, seat, name: typed }));
    return html`<button class="button" type="button" @click=${onClick}>${label}</button>`;
  };
  return html`
    <form class="sheet stack" @submit=${(event: SubmitEvent) => event.preventDefault()}>
      <label class="field">${t("Is the name wrong?")}<input name="name" value=${name} maxlength="40" autocomplete="off" autocapitalize="words"></label>
      <p class="error" role="alert"></p>
      ${choice("reseat", t("It is someone else, in this game only"))}
      ${choice("respell", player ? t("Fix the spelling in all of {name}’s games", { name }) : t("Fix the spelling"))}
    </form>`;
}
