// With no server, a link would end on the browser's error page. These ask first, and lead to /play instead.
import { find, toast } from "../lib/dom.js";
import { ask, reach } from "../lib/server.js";
import { pageIsKept } from "./keeping.js";
import { sendWaiting } from "./sending.js";

const atKeypad = Boolean(find("[data-keypad]"));

// One that gives a reason is there, and its pages may well open.
const serverIsGone = () => reach.lost && !reach.reason;

// Where the phone can do the same by itself.
function ownWayTo({ pathname, search }) {
  const [, id] = pathname.match(/^\/games\/(\w+)\/(?:play|rematch)$/) ?? [];
  const place = id ? `/games/${id}/play${search}` : { "/games/new": "new", "/": "away" }[pathname];
  return !atKeypad && pageIsKept() && place && `/play#${place}`;
}

async function leave(event, address, goOn) {
  const url = new URL(address, location.href);
  const own = ownWayTo(url);
  const needsServer = url.protocol.startsWith("http") && url.origin === location.origin && url.pathname !== "/play";
  if (event.defaultPrevented || !needsServer || !(serverIsGone() || atKeypad || (own && url.pathname !== "/"))) return;
  event.preventDefault();
  document.body.setAttribute("aria-busy", "true");
  // The next page should show what was just entered.
  const there = !serverIsGone() && ((await Promise.all([ask("/healthz"), sendWaiting()]))[0] || !serverIsGone());
  if (there) goOn();
  else if (own) location.assign(own);
  else toast("That needs the server, which cannot be reached. You can play on.");
  document.body.removeAttribute("aria-busy");
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  if (link && !(event.ctrlKey || event.metaKey)) leave(event, link.href, () => location.assign(link.href));
});

addEventListener("submit", (event) => {
  const form = event.target;
  if (form.action.endsWith?.("/rematch")) leave(event, form.action, () => form.submit());
});
