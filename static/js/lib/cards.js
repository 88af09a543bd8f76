import { make } from "./dom.js";

const FACES = { X: "★", JH: "J♥", JS: "J♠" };
const SPOKEN = { A: "ace", J: "jack", Q: "queen", K: "king", X: "joker", JH: "one-eyed jack", JS: "one-eyed jack" };

export const withMinus = (value) => String(value).replace("-", "−");
export const faceOf = (card) => FACES[card] ?? withMinus(card);
export const nameOf = (card) => SPOKEN[card] ?? withMinus(card);
export const cardsOf = (layout) => layout.split(/[ /]+/);

export function notation(cards, width) {
  return cards.map((card, place) => (place && place % width === 0 ? `/ ${card}` : card)).join(" ");
}

export function drawCards(cards) {
  const faces = cards.map((card) => make("span", { class: "card", "data-face": card }, faceOf(card)));
  return make("span", { class: "run", role: "img", "aria-label": cards.map(nameOf).join(", ") }, faces);
}

// Cards that differ from those of `other`, another layout, are marked, and so are the `lit` places.
export function drawLayout(layout, size, other = layout, lit = []) {
  const rows = layout.split("/").map((row) => cardsOf(row.trim()));
  const label = rows.map((row) => row.map(nameOf).join(", ")).join(" over ");
  return make(
    "span",
    { class: `layout ${size} wide-${rows[0].length}`, role: "img", "aria-label": label },
    rows.flat().map((card, place) => {
      const look = `card${card === cardsOf(other)[place] ? "" : " differs"}${lit.includes(place) ? " lit" : ""}`;
      return make("span", { class: look, "data-face": card }, faceOf(card));
    }),
  );
}
