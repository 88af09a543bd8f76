// Cards as they are drawn and spoken. Their notation is the same in every language.
import { minus, tc } from "./words.ts";

// On the ace, jack, queen and king. As in scorekeeper/web/site/language.py.
export const LETTERS = ["AJQK", "ABDK", "AVDR"];
const NOTATION = "AJQK";
const SUITS = { H: "♥", S: "♠", D: "♦" };

// They are kept on the page, since its two bundles share no module.
export function useLetters(chosen) {
  if (chosen && LETTERS.includes(chosen)) document.documentElement.dataset.letters = chosen;
}

export const letters = () =>
  globalThis.document?.documentElement.dataset.letters ??
  tc("the letters on the ace, jack, queen and king: A J Q K, A B D K or A V D R", "A J Q K").replace(/\s/g, "");

export const cardWithLetter = (letter) => NOTATION[[...letters()].indexOf(letter)];

export function faceOf(card) {
  const [rank = "", suit = ""] = card;
  if (NOTATION.includes(rank)) return letters().charAt(NOTATION.indexOf(rank)) + (SUITS[suit] ?? "");
  return card === "X" ? "★" : minus(card);
}

export function nameOf(card) {
  if (card === "JH" || card === "JS") return tc("card", "one-eyed jack");
  if (card === "KH" || card === "KD") return tc("card", "red king");
  const names = {
    A: tc("card", "ace"),
    J: tc("card", "jack"),
    Q: tc("card", "queen"),
    K: tc("card", "king"),
    X: tc("card", "joker"),
  };
  return names[card] ?? minus(card);
}

export const cardsOf = (layout) => layout.split(/[ /]+/);

export function notation(cards, width) {
  return cards.map((card, place) => (place && place % width === 0 ? `/ ${card}` : card)).join(" ");
}
