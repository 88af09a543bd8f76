import { listen } from "./dom.js";
import { ask } from "./server.js";

// Polls a game as often as the server suggests. `onChange` gets the game and the revision that it replaces.
export function watch(gameId, revisionNow, onChange, onGone) {
  let timer;
  let round = 0;

  async function poll() {
    clearTimeout(timer);
    if (document.hidden) return;
    const mine = ++round;
    const known = revisionNow();
    const answer = await ask(`/api/v1/games/${gameId}`, { headers: { "If-None-Match": `"${known}"` } });
    if (mine !== round) return;
    try {
      if (answer?.status === 200) await onChange(answer.data, known);
      if (answer?.status === 404) onGone();
    } finally {
      if (mine === round) later(Number(answer?.headers.get("Poll-After-Ms")) || 2000);
    }
  }

  function later(delay) {
    clearTimeout(timer);
    timer = setTimeout(poll, delay);
  }

  // After this phone's own entry, the others' are about to follow.
  listen("game", () => later(250));
  listen("visibilitychange", poll);
  addEventListener("online", poll);
  addEventListener("pageshow", (event) => event.persisted && poll());
  poll();
}
