// Small pieces that the screens share.
import { withMinus } from "../../lib/cards.js";
import { make } from "../../lib/dom.js";

// A control carries its event, which play.js hands to next().
export const control = (look, event, attributes, ...children) =>
  make("button", { class: look, type: "button", "data-event": JSON.stringify(event), ...attributes }, ...children);

export const lookAt = (name, slot) => ({ type: "look", sheet: { name, ...slot } });
export const withSign = (points) => (points > 0 ? `+${points}` : withMinus(points));
export const figure = (points) => withMinus(points ?? "–");
export const playerTag = ({ name, colour, badge }) =>
  make(
    "b",
    { class: `player p${colour}` },
    make("i", { class: "badge", "data-badge": badge, "aria-hidden": "true" }),
    make("bdi", {}, name),
  );
export const remarkOf = (text) => make("p", { class: "remark" }, text);
export const rowText = (title, hint) => make("span", {}, make("b", {}, title), hint && make("small", {}, hint));
export const listOf = (rows) =>
  make(
    "ul",
    { class: "list" },
    rows.filter(Boolean).map((row) => make("li", {}, row)),
  );
export const totalIn = (game, seat) => game.card.standings.find((each) => each.seat === seat).total;

// A score is opened, and a blank is entered.
export const openSlot = (hole, seat) =>
  hole.cells[seat] ? lookAt("score", { hole: hole.number, seat }) : { type: "correct", hole: hole.number, seat };
