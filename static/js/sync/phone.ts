// What this phone tells the server, and keeping its screen on.
import { listen } from "../lib/dom.js";

export function setCookie(name: string, value: string): void {
  document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

export const cookie = (name: string) => new RegExp(`(?:^| )${name}=([^;]*)`).exec(document.cookie)?.[1] ?? null;
export const tellZone = () => setCookie("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);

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
