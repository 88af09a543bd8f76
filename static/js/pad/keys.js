// Turns taps and a physical keyboard into presses: on.card(card), on.place(index), on.digit(text), on.action(name).
import { cardWithLetter } from "../lib/cards.js";
import { find, findAll } from "../lib/dom.js";
import { recall } from "../lib/store.js";

// Where R is the king, a red one is C, for cœur.
const TYPED_CARDS = { 0: "10", T: "10", "*": "X", H: "JH", R: "KH", C: "KH", "-": "-5" };
const TYPED_ACTIONS = { Backspace: ["undo"], Enter: ["save"], "-": ["minus"], "+": ["plus"], "=": ["total", "cards"] };

export function listenToKeys(root, on) {
  root.addEventListener("click", ({ target }) => {
    const pressed = target.closest("[data-card], [data-place], [data-digit], [data-action]");
    if (!pressed) return;
    if (recall("prefer:buzz")) navigator.vibrate?.(10);
    const { card, place, digit, action } = pressed.dataset;
    if (card) on.card(card);
    else if (place) on.place(Number(place));
    else if (digit) on.digit(digit);
    else on.action(action);
  });
  listenToKeyboard(root);
}

function listenToKeyboard(root) {
  const key = (kind, name) =>
    findAll(`[data-${kind}]`, root).find((node) => node.dataset[kind] === name && node.offsetParent);
  let heldOne = null; // a typed 1 waits to see whether it begins 10, 11 or 12
  let previous = "";

  function releaseOne() {
    clearTimeout(heldOne);
    heldOne = null;
    (key("card", "1") ?? key("card", "A"))?.click();
  }

  function keyFor(typed) {
    const cursor = Number(find("[data-place][aria-current]", root)?.dataset.place ?? -1);
    const width = Number(find("[data-board]", root).dataset.width);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[typed];
    if (step) return key("place", String(Math.max(0, cursor + step)));
    const letter = typed.toUpperCase();
    const card = key("card", cardWithLetter(letter) ?? letter) ?? key("card", TYPED_CARDS[letter]);
    return card ?? key("digit", typed) ?? TYPED_ACTIONS[typed]?.map((name) => key("action", name)).find(Boolean);
  }

  addEventListener("keydown", (event) => {
    const typed = event.key;
    const busy = event.target.closest?.("input:not([type=radio]), select, textarea, dialog");
    if (busy || event.ctrlKey || event.metaKey || event.altKey || event.repeat || typed === "Shift") return;
    if (typed.startsWith("Arrow") && event.target.matches?.("input")) return;
    // Return belongs to a focused control, unless it ends a total typed on the keyboard.
    if (typed === "Enter" && event.target.closest?.("a, button") && !/^\d$/.test(previous)) return;
    const afterMinus = previous === "-";
    previous = typed;
    let target = heldOne && key("card", `1${typed}`);
    if (target) {
      clearTimeout(heldOne);
      heldOne = null;
    } else {
      if (heldOne) releaseOne();
      if (typed === "5" && afterMinus && find('[data-card="-5"]', root) && !key("digit", "5")) return;
      if (typed === "1" && key("card", "10")) heldOne = setTimeout(releaseOne, 700);
      else target = keyFor(typed);
    }
    if (!target) return;
    event.preventDefault();
    target.click();
  });
}
