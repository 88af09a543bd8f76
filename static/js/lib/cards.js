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

// Cards that differ from those of `other`, another layout, are marked.
export function drawLayout(layout, size, other = layout) {
  const rows = layout.split("/").map((row) => cardsOf(row.trim()));
  const label = rows.map((row) => row.map(nameOf).join(", ")).join(" over ");
  return make(
    "span",
    { class: `layout ${size} wide-${rows[0].length}`, role: "img", "aria-label": label },
    rows.flat().map((card, place) => {
      const look = card === cardsOf(other)[place] ? "card" : "card differs";
      return make("span", { class: look, "data-face": card }, faceOf(card));
    }),
  );
}
