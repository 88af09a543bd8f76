// What a ledger gets from the browser.
import type { Ledger } from "../ledger/ledger.ts";
import type { Backing } from "../ledger/store.ts";
import { emit } from "../lib/dom.js";

export const newKey = () => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9)))).replace(/\W/g, "");

export function storage(): Backing | null {
  try {
    return localStorage;
  } catch {
    return null; // switched off
  }
}

export function followOtherTabs({ store, shelf }: Ledger): void {
  addEventListener("storage", ({ key }) => {
    const name = key?.startsWith(store.prefix) ? key.slice(store.prefix.length) : "";
    if (key && !/^(game:|step:|club|sets)/.test(name)) return;
    shelf.reread(name);
    emit("games");
  });
  // A page that comes back from the browser's memory has missed those events.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) shelf.reread();
    if (persisted) emit("games");
  });
}
