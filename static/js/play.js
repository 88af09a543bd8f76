// The play page: turns taps and news into events for next(), records its steps, and draws its states.
import { asked } from "./play/asked.js";
import "./double-taps.js";
import "./phone.js";
import "./sync.js";
import { nameOf } from "./lib/cards.js";
import { emit, find, listen, settleBriefly, show, toast } from "./lib/dom.js";
import { entryOrder } from "./pad/hand.js";
import { listenToKeys } from "./pad/keys.js";
import { drawPage, screenName } from "./play/draw.js";
import {
  club,
  games,
  inHand,
  keepWith,
  keptWith,
  openGame,
  record,
  standing,
  startGame,
  startRematch,
} from "./play/games.js";
import { FRESH, next } from "./play/next.js";
import { takeOldDrafts } from "./play/old-drafts.js";
import { fetchRemarks, remarksOn } from "./play/remarks.js";
import { onStart } from "./play/screens/new-game.js";
import { clearAdjust, onAdjust } from "./play/screens/score.js";

const keypad = find("[data-keypad]");
let now = FRESH;
let acting = false;
let sheetInHistory = false;

const aboutGame = (game) => ({ game, order: entryOrder(game.plan.size, game.plan.width) });
const whereabouts = (state) => [state.game?.ref, screenName(state), state.sheet?.seat, state.sheet?.hole].join();

function takeUp(wish = { afresh: true }) {
  const game = inHand();
  if (!game) return FRESH;
  const kept = keptWith(game.ref) ?? { parked: takeOldDrafts(game) };
  const hole = wish.hole || (!kept.mode && kept.parked[0]?.hole); // where the first release left off
  return next({ ...FRESH, totals: now.totals, ...kept }, { type: "open", ...wish, hole, ...aboutGame(game) });
}

function advance(event) {
  if (event.type === "game") openGame(event.ref);
  if (event.type === "start") startGame(event.choices);
  if (event.type === "rematch") startRematch();
  const game = inHand();
  if (!game || game.ref !== now.game?.ref) return takeUp();
  if (event.type === "news") return game === now.game ? now : next(now, { type: "news", ...aboutGame(game) });
  const state = next(now, event);
  if (state.refusal) toast(state.refusal);
  if (!state.step) return state;
  record(state.step);
  return next(state, { type: "recorded", ...aboutGame(inHand()) });
}

// A press changes several things at once. They are drawn together, when it is over.
function dispatch(event) {
  if (acting) return;
  const before = now;
  acting = true;
  try {
    now = advance(event);
  } finally {
    acting = false;
  }
  const moved = whereabouts(before) !== whereabouts(now);
  const turned = before.seat !== now.seat || before.hole !== now.hole;
  if (turned) emit("turn");
  // A tap that was meant for what was there must not land on what takes its place.
  if (event.type === "news" && (moved || turned)) settleBriefly(keypad);
  if (moved && !before.sheet && !now.sheet) settleBriefly(find("[data-pause]"));
  present();
  if (moved || (!now.seat && before.hole !== now.hole)) arrive(before);
}

function present() {
  const { game, ...kept } = now;
  const others = now.sheet || !game ? { known: club(), kept: games() } : {};
  drawPage(now, { ...others, away: standing().lost, remarks: remarksOn(now) });
  if (game) keepWith(game.ref, kept);
  fetchRemarks(now, present);
}

function arrive(before) {
  const scroller = find("[data-scroll]");
  if (scroller.moved) scroller.scrollTo(0, 0);
  if (before.sheet?.name === "score") clearAdjust();
  if (!now.sheet) return before.sheet && document.activeElement.blur();
  scroller.focus({ preventScroll: true });
  if (!sheetInHistory) history.pushState(null, "");
  sheetInHistory = true;
}

const closeSheet = () => dispatch({ type: "look", sheet: null });

function pressCard(card) {
  const place = () => dispatch({ type: "card", card });
  find("[data-spoken]").replaceChildren(nameOf(card));
  if (card !== "X" || now.game.plan.jokers) return place();
  const dialog = find("[data-jokers]");
  // On submit, since the close event can come after the next tap.
  dialog.onsubmit = ({ submitter: { value } }) => {
    if (!value) return;
    dispatch({ type: "jokers", points: Number(value === "other" ? find("input", dialog).value : value) });
    place();
  };
  dialog.showModal();
}

function onKeydown(event) {
  if (event.target.closest?.("dialog") || event.defaultPrevented) return;
  if (event.key === "Escape") closeSheet();
  // Between holes, Return goes on, unless it is meant for a control that is still on show.
  const focused = event.target.closest?.("a, button, summary, input, select");
  if (event.key === "Enter" && !focused?.offsetParent) find("[data-next-hole]")?.click();
}

function begin() {
  listenToKeys(keypad, {
    card: pressCard,
    place: (place) => dispatch({ type: "place", place }),
    digit: (digit) => dispatch({ type: "digit", digit }),
    action: (type) => dispatch({ type }),
  });
  document.addEventListener("click", ({ target }) => {
    const event = target.closest("[data-event]")?.dataset.event;
    if (event) dispatch(JSON.parse(event));
  });
  onStart((choices) => dispatch({ type: "start", choices }));
  onAdjust((adjust) => dispatch({ type: "adjust", hole: now.sheet.hole, seat: now.sheet.seat, adjust }));
  addEventListener("keydown", onKeydown);
  // Back closes a sheet. One that was closed by hand has left its entry, which Back passes through.
  addEventListener("popstate", () => {
    if (!sheetInHistory) return;
    sheetInHistory = false;
    if (now.sheet) closeSheet();
    else history.back();
  });
  // Noted here, since reading a scroll position would force a layout in the middle of a tap.
  find("[data-scroll]").onscroll = ({ target }) => Object.assign(target, { moved: target.scrollTop > 0 });
  listen("games", () => dispatch({ type: "news" }));
  find("[data-typed]").remove();
  show(keypad, true);
  now = takeUp(asked);
  if (asked.sheet) now = { ...now, sheet: asked.sheet };
  present();
}

// An older browser cannot read the styles, and keeps the typed form.
if (CSS.supports("color", "revert-layer")) begin();
