// Draws a state. It reads nothing else but `world`, and makes no request.
import { find, findAll, make, redraw, setAttribute, setText, show } from "../lib/dom.js";
import { holeIn, seatIn } from "./holes.js";
import { atKeys } from "./moves.js";
import { drawKeys, drawLast, drawTurns } from "./screens/keypad.js";
import { menuScreen } from "./screens/menu.js";
import { newGameScreen } from "./screens/new-game.js";
import { resultsScreen } from "./screens/results.js";
import { scoreScreen } from "./screens/score.js";

const SCREENS = { scorecard: resultsScreen, score: scoreScreen, menu: menuScreen, new: newGameScreen };

// The sheet on show, or else the mode.
export const screenName = (state) => (state.game ? (state.sheet?.name ?? state.mode) : "new");

export function drawPage(state, world) {
  const { game, sheet } = state;
  const name = screenName(state);
  const keys = game && !sheet && atKeys(state);
  const screen = keys ? {} : (SCREENS[name] ?? resultsScreen)(state, world);
  drawMasthead(state, screen, world);
  drawTurns(keys ? state : null);
  show(find("[data-latest]"), game && !sheet && (keys || state.trail.length));
  show(find("[data-entering]"), keys);
  show(find("[data-pause]"), !keys);
  if (game) drawLast(state);
  if (keys) drawKeys(state);
  redraw(find("[data-notice]"), !keys && state.notice && make("p", { class: "warning" }, state.notice));
  for (const part of ["body", "after", "foot"]) redraw(find(`[data-part="${part}"]`), screen[part] || []);
  for (const form of findAll("[data-form]")) show(form, form.dataset.form === screen.form);
  show(find("[data-trip]").parentNode, name !== "score");
}

function drawMasthead({ game, hole: number, sheet }, { title, subtitle }, { away }) {
  const hole = game && holeIn(game, number);
  const ordinary = () => (game.facts.totals_only ? "Final totals" : `Hole ${number} of ${game.plan.holes}`);
  setText(find("h1"), title || (hole.playoff ? `Playoff, hole ${number}` : ordinary()));
  setText(find(".masthead p"), subtitle || (hole ? `${seatIn(game, hole.dealer)?.name ?? "Nobody"} deals` : ""));
  for (const tool of findAll("[data-tool]")) {
    const needed = (tool.dataset.tool === "back") === Boolean(sheet);
    show(tool, game && needed);
  }
  const invite = find("[data-invite]");
  show(invite, game?.id && !sheet && !away);
  setAttribute(invite, "href", game?.id && `/games/${game.id}/invite`);
}
