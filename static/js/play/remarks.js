// "Best hole of the year" and the like, which only the server can know, and only the club's own phones may.
import { ask } from "../lib/server.js";
import { holeIn } from "./holes.js";
import { atKeys } from "./moves.js";

let remarked = { of: "", lines: [] };

// Names the scores that remarks would be about, if there can be any.
function remarkable(state) {
  const { game, hole } = state;
  if (!game?.id || !game.member || game.waiting || atKeys(state) || !holeIn(game, hole).complete) return "";
  return `${game.id}:${hole}:${Object.values(holeIn(game, hole).cells).map((cell) => cell.final)}`;
}

export const remarksOn = (state) => (remarkable(state) === remarked.of ? remarked.lines : []);

export async function fetchRemarks(state, then) {
  const of = remarkable(state);
  if (!of || of === remarked.of) return;
  const mine = { of, lines: [] };
  remarked = mine;
  mine.lines = (await ask(`/api/v1/games/${state.game.id}/holes/${state.hole}/remarks`))?.data?.remarks ?? [];
  if (mine.lines.length) then();
}
