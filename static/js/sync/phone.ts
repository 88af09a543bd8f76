// What this phone tells the server, and keeping its screen on.
import { listen } from "../lib/dom.js";

export function tellZone(): void {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  document.cookie = `zone=${timeZone}; path=/; max-age=31536000; samesite=lax`;
}

export function stayAwake(wanted: () => unknown): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const review = () => {
    if (!document.hidden && wanted()) lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  listen("visibilitychange", review);
  addEventListener("click", review);
  review();
}
