// A second tap would land on whatever the first one brought there, even on the next page. A shield takes it.
import { find, listen, make } from "./lib/dom.js";

const SHIELD_MS = 400;
const REPEATED = '.keys :is([data-card], [data-digit], [data-action="undo"]), [data-rule]';

function raiseShield({ x, y, until }) {
  const left = Math.min(until - Date.now(), SHIELD_MS);
  // An open dialog lies over all else, and may be about to close.
  for (const parent of left > 0 ? [document.body, find("dialog[open]")] : []) {
    const shield = make("div", { class: "shield", onmousedown: (event) => event.preventDefault() });
    shield.onclick = () => {}; // or the browser gives the tap to the nearest control
    Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
    parent?.append(shield);
    setTimeout(() => shield.remove(), left);
  }
}

let lastTap = null;
let turned = false; // two taps on a key are two cards, unless the first ended someone's turn

addEventListener("click", () => (turned = false), true);
listen("turn", () => (turned = true));

addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
  if (!detail || !target.closest?.("a, button, summary") || (target.closest(REPEATED) && !turned)) return;
  lastTap = { x, y, until: Date.now() + SHIELD_MS };
  raiseShield(lastTap);
});

try {
  raiseShield(JSON.parse(sessionStorage.tap ?? "{}"));
  addEventListener("pagehide", () => lastTap && sessionStorage.setItem("tap", JSON.stringify(lastTap)));
} catch {} // storage is off
