// Asks once for each game about all that the server would not take.
import { drawLayout, withMinus } from "../lib/cards.js";
import { find, listen, make } from "../lib/dom.js";
import { gameTitle } from "../lib/words.js";
import { openDialog } from "./dialog.js";
import { allSteps, recordOf, stepsOf } from "./ledger.js";
import { settleDispute } from "./sending.js";
import { seatWithId, writesOf } from "./steps.js";

// A title, what happened, and the words for keeping mine and theirs.
const QUESTIONS = {
  binned: [
    "This game was deleted",
    "It is in the bin, but this phone has more scores for it.",
    "Bring it back",
    "Leave it in the bin",
  ],
  ended: [
    "This game was ended early",
    "Another phone ended it, but this one played on.",
    "Count these scores",
    "Leave it as it ended",
  ],
  differs: ["Which is right?", "Another phone has something different.", "Keep mine", "Keep theirs"],
  unfit: ["Not saved yet", "The game has changed, and this no longer fits it.", "Try again", "Discard it"],
};
const putOff = new Set();
let lastInput = 0;
let reviewTimer;

function review() {
  clearTimeout(reviewTimer);
  const step = allSteps().find((each) => each.dispute && !putOff.has(each.key) && recordOf(each.game));
  if (!step) return;
  // Never open under a thumb that is busy.
  if (find("dialog[open]") || Date.now() - lastInput < 1200) reviewTimer = setTimeout(review, 300);
  else askAbout(recordOf(step.game));
}

export function reviewAll() {
  putOff.clear();
  review();
}

// One for each thing in dispute, however often this phone corrected it.
export function disputedRows(held) {
  const rows = new Map();
  const nameWith = (id) => seatWithId(held.mine ?? held.copy, id)?.name ?? "Nobody";
  for (const step of stepsOf(held.ref).filter((each) => each.dispute)) {
    const { kind, hole, to, label, dispute } = step;
    const add = (what, mine, theirs) => rows.set(what, { ...dispute, what, mine, theirs });
    for (const [index, [id, mine]] of writesOf(step).entries()) {
      add(label ?? `${nameWith(id)}’s hole ${hole}`, mine, kind === "swap" ? dispute.theirs?.[index] : dispute.theirs);
    }
    if (kind === "went_out") add(`Who went out on hole ${hole}`, nameWith(to), nameWith(dispute.theirs));
    if (kind === "jokers") add("A joker’s points", { points: to }, { points: dispute.theirs });
    if (kind === "status") add("The game", to, dispute.theirs ?? "playing");
  }
  return [...rows.values()];
}

function drawSide(value, other) {
  if (!value?.layout && typeof value?.points !== "number") return make("b", {}, value ?? "Nothing");
  const { layout, points, calls = [], adjust } = value;
  const extras = [...calls, ...(adjust ? [`${adjust.reason || "Adjusted"} ${withMinus(adjust.points)}`] : [])];
  const shown = layout ? drawLayout(layout, "small", other?.layout ?? layout) : make("b", {}, withMinus(points));
  return make("div", {}, shown, extras.length > 0 && make("small", {}, extras.join(", ")));
}

function drawRow({ kind, what, mine, theirs, why }) {
  const differs = kind === "differs";
  const other = differs ? drawSide(theirs, mine) : make("small", {}, why || "Played after the end");
  return [make("h3", {}, what), drawSide(mine, differs ? theirs : null), other];
}

function askAbout(held) {
  const rows = disputedRows(held);
  const shown = stepsOf(held.ref).filter((step) => step.dispute);
  const kind = Object.keys(QUESTIONS).find((each) => rows.some((row) => row.kind === each));
  const [title, story, mine, theirs] = QUESTIONS[kind];
  const listed = rows.filter((row) => ["differs", "unfit"].includes(row.kind));
  const sides = ["This phone", rows.find((row) => row.by)?.by ?? "Other phone"].map((name) => make("b", {}, name));
  const content = (choice) => {
    const answer = (label, side, look) => choice(label, () => settleDispute(held.ref, side, shown), look);
    const both = kind === "differs" ? "They are two games: keep both" : "Keep mine as a separate game";
    const choices = [answer(mine, "mine"), answer(theirs, "theirs")];
    return [
      make(
        "p",
        {},
        make("small", {}, gameTitle(held.copy)),
        make("br"),
        story,
        listed[1] && ` ${listed.length} to check:`,
      ),
      listed.length > 0 &&
        make("div", { class: "sides", tabindex: 0 }, kind === "differs" ? sides : [], listed.flatMap(drawRow)),
      make("div", { class: listed.length && kind !== "ended" ? "button-row" : "stack" }, choices),
      held.copy?.member && kind !== "binned" && answer(both, "both"),
      choice("Decide later", null, "quiet"),
    ];
  };
  openDialog(title, { "data-trouble": "" }, content, () => {
    for (const step of shown) putOff.add(step.key);
    review();
  });
}

for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, (event) => {
    lastInput = event.target.closest?.("dialog, [data-sync]") ? 0 : Date.now();
  });
}
listen("games", review);
review();
