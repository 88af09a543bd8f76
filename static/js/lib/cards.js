const FACES = { X: "★", JH: "J♥", JS: "J♠", KH: "K♥", KD: "K♦" };
const SPOKEN = {
  A: "ace",
  J: "jack",
  Q: "queen",
  K: "king",
  X: "joker",
  JH: "one-eyed jack",
  JS: "one-eyed jack",
  KH: "red king",
  KD: "red king",
};

const withMinus = (value) => String(value).replace("-", "−");
export const faceOf = (card) => FACES[card] ?? withMinus(card);
export const nameOf = (card) => SPOKEN[card] ?? withMinus(card);
export const cardsOf = (layout) => layout.split(/[ /]+/);

export function notation(cards, width) {
  return cards.map((card, place) => (place && place % width === 0 ? `/ ${card}` : card)).join(" ");
}
