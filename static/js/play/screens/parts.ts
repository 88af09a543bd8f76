// Small pieces that the screens share.
import { html, nothing, svg } from "lit-html";
import type { Hole } from "../../golf/types.ts";
import type { Action } from "../../ledger/actions.ts";
import type { Person } from "../../ledger/people.ts";
import { cardsOf, faceOf, nameOf } from "../../lib/cards.js";
import { minus } from "../../lib/words.ts";
import type { Event, Sheet } from "../state.ts";

export type View = unknown; // whatever lit-html can draw

// A control carries its event in data-event, which start.ts hands to next().
export const on = (event: Event) => JSON.stringify(event);
export const look = (sheet: Sheet | null) => on({ type: "look", sheet });
export const act = (action: Action) => on({ type: "act", action });

// A score is opened, and a blank is entered.
export const openSlot = ({ cells, number: hole }: Hole, seat: number) =>
  cells[seat] ? look({ name: "score", hole, seat }) : on({ type: "correct", hole, seat });

export const when = (wanted: unknown, view: () => View): View => (wanted ? view() : nothing);
export const figure = (points: number | null | undefined) => minus(points ?? "–");

// Those that templates/macros/ui.html has too are the same there.
const ICONS = {
  back: "M15 5l-7 7 7 7",
  up: "M6 14l6-6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  more: "M4 7h16M4 12h16M4 17h16",
  play: "M7 21V3l11 4.5L7 12M3.5 21h7",
  rules: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  history: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zm0-14v5l3 2",
  club: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zm-7 9c0-8 14-8 14 0m0-16c4 1 4 6 0 7m3 4c2 1 3 3 3 5",
  globe: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  scorecard: "M4 4h16v16H4zm0 5.5h16M4 15h16M9.5 4v16",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm4 4h2v2h-2z",
};

export const icon = (name: keyof typeof ICONS) =>
  html`<svg class="icon" viewBox="0 0 24 24" width="24" height="24" fill="none" stroke="currentColor" aria-hidden="true">${svg`<path d=${ICONS[name]}></path>`}</svg>`;

export const playerTag = ({ name, colour, badge }: Omit<Person, "player">, seat?: number) =>
  html`<b class="player p${colour}"><i class="badge" data-badge=${badge} aria-hidden="true"></i><bdi data-name-of=${seat ?? nothing}>${name}</bdi></b>`;

export const rowText = (title: View, hint?: View) =>
  html`<span><b>${title}</b>${when(hint, () => html`<small>${hint}</small>`)}</span>`;

export const listOf = (rows: View[]) =>
  when(
    rows.some(Boolean),
    () => html`<ul class="list">${rows.filter(Boolean).map((row) => html`<li>${row}</li>`)}</ul>`,
  );

const card = (face: string, look = "") => html`<span class="card ${look}" data-face=${face}>${faceOf(face)}</span>`;

export const cardRun = (cards: string[]) =>
  html`<span class="run" role="img" aria-label=${cards.map(nameOf).join(", ")}>${cards.map((face) => card(face))}</span>`;

// Cards that differ from those of `other`, another layout, are marked, and so are the `lit` places.
export function layoutOf(layout: string, size: string, lit: number[] = [], other = layout): View {
  const rows: string[][] = layout.split("/").map((row) => cardsOf(row.trim()));
  const others: string[] = cardsOf(other);
  const mark = (face: string, place: number) => (face !== others[place] ? "differs" : lit.includes(place) ? "lit" : "");
  return html`
    <span class="layout ${size} wide-${rows[0]?.length}" role="img" aria-label=${rows.map((row) => row.map(nameOf).join(", ")).join("; ")}>
      ${rows.flat().map((face, place) => card(face, mark(face, place)))}
    </span>`;
}
