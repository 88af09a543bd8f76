// Asks about each entry that the server would not take.
import { drawLayout, withMinus } from "./lib/cards.js";
import { find, listen, make, settleBriefly } from "./lib/dom.js";
import { discard, outbox, retry } from "./lib/outbox.js";

const putOff = new Set();
let lastInput = 0;
let reviewTimer;

function review() {
  clearTimeout(reviewTimer);
  const item = outbox().find((each) => each.problem && !putOff.has(each.key));
  if (!item) return;
  // Never open under a thumb that is busy.
  if (find("dialog[open]") || Date.now() - lastInput < 1200) reviewTimer = setTimeout(review, 300);
  else askAbout(item);
}

function askAbout(item) {
  const dialog = make("dialog", { "aria-label": item.label, tabindex: -1, "data-trouble": "" });
  const choice = (label, act, kind = "") => {
    const onclick = () => {
      act?.();
      dialog.close(act ? "settled" : "");
    };
    return make("button", { class: `button ${kind}`, onclick }, label);
  };
  const body = item.problem.current ? disagreement(item, choice) : refusal(item, choice);
  dialog.append(make("div", { class: "stack" }, body, choice("Decide later", null, "quiet")));
  dialog.onclose = () => {
    if (!dialog.returnValue) putOff.add(item.key);
    dialog.remove();
    review();
  };
  document.body.append(dialog);
  dialog.showModal();
  dialog.focus();
  settleBriefly(dialog);
}

function shownEntry({ layout, points }, other) {
  if (layout) return drawLayout(layout, "small", other?.layout ?? layout);
  return points !== undefined && make("span", { class: "bare" }, withMinus(points));
}

function disagreement(item, choice) {
  const theirs = item.problem.current;
  const side = (title, entry, other, button) => make("div", {}, make("b", {}, title), shownEntry(entry, other), button);
  return [
    make("h2", {}, "Which is right?"),
    make("p", {}, `${item.label} was entered differently on another phone.`),
    make(
      "div",
      { class: "versus" },
      side(
        "This phone",
        item.body,
        theirs,
        choice("Keep mine", () => retry(item, { replaces: theirs.version })),
      ),
      side(
        "Other phone",
        theirs,
        item.body,
        choice("Keep theirs", () => discard(item)),
      ),
    ),
  ];
}

function refusal(item, choice) {
  return [
    make("h2", {}, `${item.label} was not saved`),
    shownEntry(item.body),
    make("p", { class: "warning" }, item.problem.error),
    choice("Try again", () => retry(item)),
    choice("Discard it", () => discard(item), "danger"),
  ];
}

for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, (event) => {
    lastInput = event.target.closest?.("dialog, [data-sync]") ? 0 : Date.now();
  });
}
listen("outbox", review);
listen("review", () => {
  putOff.clear();
  review();
});
review();
