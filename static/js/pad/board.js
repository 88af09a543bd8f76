import { faceOf, nameOf } from "../lib/cards.js";
import { setAttribute, setText } from "../lib/dom.js";

export function drawBoard(board, hand, order, lit = litByMarkup(board.dataset, hand.cards)) {
  for (const [place, slot] of [...board.children].entries()) {
    const card = hand.cards[place];
    const turn = ["1st", "2nd", "3rd"][order.indexOf(place)] ?? `${order.indexOf(place) + 1}th`;
    const said = card ? `${nameOf(card)}${lit.includes(place) ? ", matched" : ""}` : "empty";
    setText(slot, card ? faceOf(card) : turn);
    slot.className = `card${card ? "" : " blank"}${lit.includes(place) ? " lit" : ""}`;
    setAttribute(slot, "data-face", card);
    setAttribute(slot, "data-index", card && faceOf(card));
    setAttribute(slot, "aria-label", `${turn} card, ${said}`);
    setAttribute(slot, "aria-current", place === hand.cursor && "true");
  }
}

// For a board that has no plan.
function litByMarkup({ match, lines }, cards) {
  const ranks = cards.map((card) => card?.replace(/^J./, "J"));
  const alike = (places) => places.every((place) => ranks[place] && ranks[place] === ranks[places[0]]);
  if (match !== "anywhere") return JSON.parse(lines).filter(alike).flat();
  const placesOf = (rank) => [...ranks.keys()].filter((place) => rank && ranks[place] === rank);
  return [...new Set(ranks)].map(placesOf).flatMap((places) => places.slice(places.length % 2));
}
