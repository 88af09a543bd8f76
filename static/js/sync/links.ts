// With no server, a link would end on the browser's error page. These ask first.
import { toast } from "../lib/dom.js";
import { t } from "../lib/words.ts";
import type { Connection } from "./connection.ts";
import { pageIsKept } from "./keeping.ts";

const IN_PLAY_PAGE = /^\/(games\/(new|\w+\/play)|rules|language)?$/;

export function askBeforeLeaving(connection: Connection, playing: boolean): void {
  const { ledger } = connection;
  // One that gives a reason is there, and its pages may well open.
  const isGone = () => connection.away && !connection.reason;

  async function follow(link: HTMLAnchorElement): Promise<void> {
    document.body.setAttribute("aria-busy", "true");
    // The next page should show what was just entered, and a game begun here gets its address only then.
    if (!isGone()) await Promise.all([ledger.ask("/healthz"), connection.send()]);
    if (isGone()) toast(t("That needs a connection to the club’s computer. You can play on."));
    else location.assign(link.href);
    document.body.removeAttribute("aria-busy");
  }

  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>("a[href]");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    if (link.origin !== location.origin || !link.protocol.startsWith("http") || link.pathname === "/play") return;
    if (!playing && IN_PLAY_PAGE.test(link.pathname) && pageIsKept(ledger.store)) {
      event.preventDefault();
      location.assign(`/play#${link.pathname}${link.search}`);
    } else if (playing || isGone()) {
      event.preventDefault();
      void follow(link);
    }
  });
}
