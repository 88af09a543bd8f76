// Try a layout. The keypad fills the form's own "cards" field, and the points come back with the examples.
import { cardsOf, notation } from "../lib/cards.js";
import { find, listen } from "../lib/dom.js";
import { drawBoard } from "../pad/board.js";
import { emptyHand, entryOrder, fullHand, isFull, withCard, withoutLast } from "../pad/hand.js";
import { listenToKeys } from "../pad/keys.js";
import { editor } from "./examples.js";

const trialFold = find("#try");
const trialPad = find("[data-pad]");
const trialField = find("[name=cards]");
const trialBoard = () => find("[data-board]", trialPad);
const trialWidth = () => Number(trialBoard().dataset.width);
const trialOrder = () => entryOrder(trialBoard().children.length, trialWidth());
let trialHand = trialField.value ? fullHand(cardsOf(trialField.value), trialOrder()) : emptyHand(trialOrder());

function hold(hand) {
  trialHand = hand;
  drawBoard(trialBoard(), hand, trialOrder());
  const cards = isFull(hand) ? notation(hand.cards, trialWidth()) : "";
  if (cards === trialField.value) return;
  trialField.value = cards;
  editor.dispatchEvent(new Event("input"));
}

listenToKeys(trialPad, {
  card: (card) => hold(withCard(trialHand, card, trialOrder())),
  place: (cursor) => hold({ ...trialHand, cursor }),
  action: (name) => hold(name === "undo" ? withoutLast(trialHand) : emptyHand(trialOrder())),
});

listen("examples", () => hold(trialHand.cards.length === trialOrder().length ? trialHand : emptyHand(trialOrder())));

// While it is folded away, the keypad must not take the keyboard's keys.
function showPad() {
  trialPad.hidden = !trialFold.open;
}

trialFold.addEventListener("toggle", showPad);
find("[data-try]").onclick = () => {
  trialFold.open = true;
  showPad();
  find("summary", trialFold).focus({ preventScroll: true });
  trialFold.scrollIntoView();
};

find("[data-typed-cards]").hidden = true;
showPad();
drawBoard(trialBoard(), trialHand, trialOrder());
