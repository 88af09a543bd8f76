// The masthead's corner, which says whether the scores are safe.
import { find, listen } from "../lib/dom.js";
import { t } from "../lib/words.ts";
import type { Connection, Keeper } from "./connection.ts";

export interface Corner {
  state: "saved" | "sending" | "waiting" | "trouble";
  text: string;
}

export function cornerOf({ ledger, away }: Keeper): Corner {
  const unsent = ledger.unsent();
  const stuck = away || ledger.courier.stalled || unsent.some(({ ref }) => ledger.courier.refusals.has(ref));
  if (unsent.some(({ question }) => question)) return { state: "trouble", text: t("Please check") };
  if (unsent.length && stuck) return { state: "waiting", text: t("Kept on this phone") };
  if (unsent.length) return { state: "sending", text: t("Sending") };
  return away ? { state: "waiting", text: t("Offline") } : { state: "saved", text: t("Saved") };
}

// On the server's pages. It leads to the play page, which says more.
export function showCorner(connection: Connection): void {
  const button: HTMLElement | null = find("[data-sync]");
  if (!button) return;
  const show = () => {
    const { state, text } = cornerOf(connection);
    Object.assign(button, { textContent: text, hidden: state === "saved" }).dataset.sync = state;
  };
  button.onclick = () => location.assign("/play#safety");
  listen("games", show);
  show();
}
