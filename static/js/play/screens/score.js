// One score: its cards and reasons, and every way to put it right.
import { drawLayout } from "../../lib/cards.js";
import { find, make } from "../../lib/dom.js";
import { asksWhoWentOut, entryAt, holeIn, seatIn } from "../holes.js";
import { holeName } from "../words.js";
import { control, playerTag, withSign } from "./parts.js";
import { callChips, reasonsInFull } from "./reasons.js";

export function scoreScreen({ game, sheet: { hole: number, seat } }) {
  const hole = holeIn(game, number);
  const cell = hole.cells[seat];
  const entry = game.writable && entryAt(game, number, seat);
  const slot = { hole: number, seat };
  const lit = cell.items.flatMap((item) => (item.rule ? item.places : []));
  const wentOut = hole.went_out === seat;
  const chips = [
    ...callChips(game, number, seat),
    entry &&
      asksWhoWentOut(game) &&
      hole.due.includes(seat) &&
      control(
        "chip",
        { type: "wentOut", hole: number, seat: wentOut ? 0 : seat },
        { "aria-pressed": String(wentOut) },
        "Went out",
      ),
    entry?.adjust &&
      control("chip", { type: "adjust", ...slot, adjust: null }, {}, `Remove the ${withSign(entry.adjust.points)}`),
  ].filter(Boolean);
  const swaps = hole.due
    .filter((other) => other !== seat)
    .map((other) => control("chip", { type: "swap", ...slot, other }, {}, "Swap with", playerTag(seatIn(game, other))));
  return {
    title: seatIn(game, seat).name,
    subtitle: holeName(hole).replace(/./, (first) => first.toUpperCase()),
    body: [
      cell.layout && make("div", { class: "held" }, drawLayout(cell.layout, "large", cell.layout, lit)),
      make(
        "div",
        { class: "sheet" },
        cell.stand_in && make("p", {}, "Not yet joined, so the hole’s highest score."),
        reasonsInFull(cell, game.plan),
      ),
      chips.length > 0 && make("div", { class: "chips" }, chips),
      entry &&
        swaps.length > 0 &&
        make(
          "details",
          { class: "list" },
          make("summary", {}, "Entered under the wrong name?"),
          make("div", { class: "inset chips" }, swaps),
        ),
    ],
    form: entry && "adjust",
    foot:
      game.writable &&
      make("div", { class: "onward" }, control("button primary", { type: "correct", ...slot }, {}, "Correct it")),
  };
}

// A phone's number pad has no minus, so the button gives the sign.
export function onAdjust(adjusted) {
  const form = find('[data-form="adjust"] form');
  form.onsubmit = (event) => {
    event.preventDefault();
    const points = Number(form.elements.points.value) * Number(event.submitter.value);
    const reason = form.elements.reason.value.trim();
    clearAdjust();
    adjusted({ points, reason });
  };
}

export function clearAdjust() {
  find('[data-form="adjust"] form').reset();
  find('[data-form="adjust"]').open = false;
}
