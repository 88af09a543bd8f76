// The board and the card keys of a plan. macros/pad.html writes the same from rules.
import { faceOf, nameOf } from "../lib/cards.js";
import { make } from "../lib/dom.js";

export function buildPad(board, keys, { size, width, keys: cards }) {
  const built = [size, width, cards].join();
  if (board.built === built) return;
  board.built = built;
  board.className = `board wide-${width} high-${size / width}`;
  board.dataset.width = width;
  const key = (attributes, label) => make("button", { type: "button", ...attributes }, label);
  board.replaceChildren(...Array.from({ length: size }, (_, place) => key({ "data-place": place })));
  const rank = (card) =>
    key({ "data-card": card, "aria-label": /[AJQK]/.test(card) && `${card}, ${nameOf(card)}` }, faceOf(card));
  const word = (card, label) => key({ class: "word", "data-card": card }, label);
  const plain = (action, label) => key({ class: "word plain", "data-action": action }, label);
  keys.classList.toggle("with-one-eyed", cards.includes("JH"));
  keys.replaceChildren(
    ...cards.filter((card) => !["JH", "JS", "X"].includes(card)).map(rank),
    ...(cards.includes("JH") ? [word("JH", "1-eyed jack")] : []),
    ...(cards.includes("X") ? [word("X", "Joker")] : []),
    plain("total", "Total"),
    plain("undo", "Undo"),
  );
}
