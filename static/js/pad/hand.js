// A layout being typed: its cards, the cursor, and the places filled so far, for Undo.
import { recall } from "../lib/store.js";

export function entryOrder(size, width) {
  const places = [...Array(size).keys()];
  return recall("prefer:columns") ? places.sort((one, other) => (one % width) - (other % width)) : places;
}

export const emptyHand = (order) => ({ cards: order.map(() => null), cursor: order[0], filled: [] });
export const fullHand = (cards, order) => ({ cards, cursor: null, filled: [...order] });
export const isFull = (hand) => hand.cards.every(Boolean);

// On a full layout with no card picked, a key starts again from the first card.
export function withCard(hand, card, order) {
  const { cards, cursor, filled } = hand.cursor === null ? emptyHand(order) : hand;
  const placed = cards.map((held, place) => (place === cursor ? card : held));
  const onward = [...order.slice(order.indexOf(cursor)), ...order];
  return {
    cards: placed,
    cursor: onward.find((place) => !placed[place]) ?? null,
    filled: [...filled.filter((place) => place !== cursor), cursor],
  };
}

export function withoutLast(hand) {
  const cursor = hand.filled.at(-1);
  if (cursor === undefined) return hand;
  const cards = hand.cards.map((held, place) => (place === cursor ? null : held));
  return { cards, cursor, filled: hand.filled.slice(0, -1) };
}
