// On every page: what waits is sent, and what a trip needs is kept.
import "./sync/away.js";
import "./sync/truth.js";
import { find, findAll, listen } from "./lib/dom.js";
import { recall, storageFails } from "./lib/store.js";
import { refreshWithRematch } from "./sync/copies.js";
import { keepFresh, pageIsKept } from "./sync/keeping.js";
import { records, unsentRecords } from "./sync/ledger.js";
import { offerCarried } from "./sync/waiting.js";

// So that a game that was finished elsewhere is not carried on from an old copy, and one on show here can be.
function refreshCopies() {
  const linked = findAll("a[href*='/play']").map((link) => link.pathname.match(/^\/games\/(\w+)\/play$/)?.[1]);
  const held = records().filter(({ ref }) => location.pathname === "/" || ref === recall("hand"));
  const ids = new Set([...linked.slice(0, 3), ...held.map(({ id }) => id)].filter(Boolean));
  if (!document.hidden) for (const id of ids) refreshWithRematch(id);
}

if (find("[data-keypad]")) {
  let untouched = !find("script[src]"); // only the kept page, whose script is inside it, can be out of date
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (untouched = false));
  listen("upgraded", () => untouched && !storageFails() && location.reload());
  keepFresh(500, () => recall("hand")); // the keypad has the network first
  offerCarried();
} else {
  keepFresh(0);
  refreshCopies();
  listen("visibilitychange", refreshCopies);
}

// Home may be an old copy, from Back or a tab left open. The phone's own page is the one that knows.
if (location.pathname === "/") {
  listen("away", () => pageIsKept() && location.replace("/play#away"));
}

// A list of games was drawn without those that were still on their way.
if (location.pathname === "/" || find("[data-stale-until-sent]")) {
  listen("sent", () => unsentRecords().length || location.reload());
}
