// The masthead's word on whether everything is saved.
import { emit, find, listen, setText, toast } from "./lib/dom.js";
import { itemName, outbox } from "./lib/outbox.js";
import { reach } from "./lib/server.js";
import { onlyInMemory } from "./lib/store.js";

const syncButton = find("[data-sync]");
const atRisk = () => outbox().some((item) => onlyInMemory(itemName(item)));

function syncState() {
  const items = outbox();
  const troubled = items.filter((item) => item.problem).length;
  if (troubled) return ["trouble", `${troubled} to check`];
  if (reach.lost) return ["waiting", items.length ? `${items.length} waiting` : "Offline"];
  return items.length ? ["sending", "Sending"] : ["saved", "Saved"];
}

function showSync() {
  const [state, text] = syncState();
  syncButton.dataset.sync = state;
  syncButton.hidden = state === "saved" && !find("[data-keypad]");
  setText(syncButton, text);
}

function explainWait() {
  const kept = atRisk() ? "Keep this page open until entries are sent." : "Entries wait on this phone. Play on.";
  toast(`${reach.reason || "The server cannot be reached."} ${kept}`);
}

syncButton.onclick = () => {
  const [state] = syncState();
  if (state === "trouble") emit("review");
  else if (state === "waiting") explainWait();
  else toast(state === "saved" ? "Everything entered here is saved." : "Sending to the server.");
};

// Leaving the keypad with no server would end on the browser's error page, with no way to score.
document.addEventListener("click", (event) => {
  if (!reach.lost || !find("[data-keypad]") || !event.target.closest("a[href]")) return;
  event.preventDefault();
  explainWait();
});

addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
listen("outbox", showSync);
listen("reach", () => {
  showSync();
  if (reach.reason) explainWait();
});
showSync();

// A list of games was drawn without the entries that were still on their way.
if (find("[data-stale-until-sent]") && outbox().length) {
  listen("outbox", () => outbox().length || location.reload());
}
