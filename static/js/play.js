import "./site.js";
import { nameOf } from "./lib/cards.js";
import { find, listen, settleBriefly, show, toast } from "./lib/dom.js";
import { watch } from "./lib/watch.js";
import { listenToKeys } from "./pad/keys.js";
import { ACTIONS, answerWentOut, askJokerPoints, pickPlace, pressCard, pressDigit } from "./play/entering.js";
import { drawPause } from "./play/pause.js";
import { catchUp, enterHole, moveTo, resume, spot } from "./play/spot.js";
import { accept, hasJokers, keypad, table } from "./play/table.js";
import { drawEntering, drawHeading, drawLast, drawTurns } from "./play/view.js";

let pressing = false;

function drawKeypad() {
  show(find("[data-entering]"), spot.seat);
  show(find("[data-pause]"), !spot.seat);
  drawHeading();
  drawTurns();
  drawLast();
  if (spot.seat) drawEntering();
  else drawPause();
}

// A press changes several things at once. They are drawn together, when it is over.
function press(act) {
  const wasEntering = spot.seat;
  pressing = true;
  try {
    act();
  } finally {
    pressing = false;
  }
  if (!spot.seat) catchUp();
  // One tap too many on the last card must not land on the button that takes its key's place.
  if (wasEntering && !spot.seat) settleBriefly(find("[data-pause]"));
  drawKeypad();
}

function onNews() {
  if (pressing) return;
  const before = `${spot.hole}:${spot.seat}`;
  catchUp();
  if (before !== `${spot.hole}:${spot.seat}`) settleBriefly(keypad);
  drawKeypad();
}

listenToKeys(keypad, {
  card(card) {
    find("[data-spoken]").replaceChildren(nameOf(card));
    const place = () => press(() => pressCard(card));
    if (card === "X" && !hasJokers()) askJokerPoints(place);
    else place();
  },
  place: (place) => press(() => pickPlace(place)),
  digit: (digit) => press(() => pressDigit(digit)),
  action: (name) => press(ACTIONS[name]),
});

keypad.addEventListener("click", ({ target }) => {
  const { seat, nextHole: hole, wentOut } = target.closest("button")?.dataset ?? {};
  if (seat) press(() => moveTo(spot.hole, Number(seat)));
  if (hole) press(() => enterHole(Number(hole)));
  if (wentOut) press(() => answerWentOut(Number(wentOut)));
});

// Between holes, Return goes on, unless it is meant for a control that is still on show.
addEventListener("keydown", (event) => {
  const focused = event.target.closest?.("a, button, dialog");
  if (event.key !== "Enter" || event.defaultPrevented || spot.seat || focused?.offsetParent) return;
  find("[data-onward]")?.click();
});

listen("table", onNews);
listen("reach", onNews);
resume();
drawKeypad();
watch(
  table.game.id,
  () => table.game.revision,
  accept,
  () => toast("This game is no longer open to this phone."),
);
