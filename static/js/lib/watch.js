import { listen } from "./dom.js";

// Calls `askOnce` as often as its answers suggest, while the page is on show.
export function watch(askOnce) {
  let timer;
  let round = 0;

  async function poll() {
    clearTimeout(timer);
    if (document.hidden) return;
    const mine = ++round;
    let answer;
    try {
      answer = await askOnce();
    } finally {
      if (mine === round) later(Number(answer?.headers.get("Poll-After-Ms")) || 2000);
    }
  }

  function later(delay) {
    clearTimeout(timer);
    timer = setTimeout(poll, delay);
  }

  // After this phone's own entry, the others' are about to follow.
  listen("sent", () => later(250));
  listen("visibilitychange", poll);
  addEventListener("online", poll);
  addEventListener("pageshow", (event) => event.persisted && poll());
  poll();
}
