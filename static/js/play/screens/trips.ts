// How to keep score where there is no Wi-Fi, and the home screen.
import { html } from "lit-html";
import { t } from "../../lib/words.ts";
import { pageIsKept } from "../../sync/keeping.ts";
import type { App } from "../app.ts";
import { type View, when } from "./parts.ts";

const isInstalled = () =>
  Boolean((navigator as { standalone?: boolean }).standalone) || matchMedia("(display-mode: standalone)").matches;

export function tripFold({ ledger }: App): View {
  const onIphone = "standalone" in navigator;
  const homeScreen = onIphone
    ? t(
        "For an icon, tap Share and then Add to Home Screen. The icon keeps its own games, so open it once before you leave, and join again if it asks.",
      )
    : t("For an icon, choose Add to Home screen in the browser’s menu.");
  return when(
    pageIsKept(ledger.store) && !ledger.store.fails,
    () => html`
      <details class="list" data-trip>
        <summary>${t("This phone can keep score with no Wi-Fi")}</summary>
        <div class="inset stack">
          <p class="address">${t("Open {address} as usual. Your scores stay on this phone, and go to the club when you are back.", { address: location.host })}</p>
          ${when(!isSecureContext, () => html`<p>${t("While you are away, do not tap Reload. If you do, open the address again: nothing is lost.")}</p>`)}
          ${when(!isInstalled(), () => html`<p>${homeScreen}</p>`)}
        </div>
      </details>`,
  );
}
