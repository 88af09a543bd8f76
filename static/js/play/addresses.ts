// Each page has an address after /play#, which a tab that the phone discards comes back to with no server.
import type { Hand, Sheet, Wish } from "./state.ts";

// The editor, of a new game's rules, a game's, a new set's or a saved set's.
export interface RulesPage {
  name: "rules";
  of: "new" | "game" | "sets" | "set";
  id?: string;
  link?: { rules: string; name: string };
  linked?: boolean;
  open?: string; // the fold that is open
  previewing?: boolean;
  trial?: Hand;
}

export type Page =
  | RulesPage
  | { name: "home"; nights?: number; wanted?: string } // `wanted` is the path of a server's page that could not be opened
  | { name: "new"; offer?: string; error?: string }
  | { name: "game"; id: string; wish?: Wish } // the server's id, or the phone's ref
  | { name: "language"; error?: string }
  | { name: "resume" }; // the bare /play

const SHEETS = { players: "players", card: "rules", more: "menu", ending: "menu", phone: "menu" } as const;

export function pageAt({ pathname, search, hash }: Pick<Location, "pathname" | "search" | "hash">): Page {
  const [path = "", query] = (
    hash.slice(1) || (pathname.endsWith("/play") && !pathname.startsWith("/games/") ? "" : pathname + search)
  ).split("?");
  const asked = new URLSearchParams(query);
  const [, id, rest = ""] = /^\/games\/(\w+)\/?(.*)/.exec(path) ?? [];
  if (!path) return { name: "resume" };
  if (path === "/language") return { name: "language" };
  const rules = rulesPageAt(path, asked);
  if (rules) return rules;
  if (path === "new" || id === "new") return { name: "new", offer: asked.get("rules") ?? undefined };
  if (!id) return { name: "home", wanted: /^\/\w/.test(path) ? path : undefined };
  return { name: "game", id, wish: wishIn(rest, asked) };
}

// `rest` is what follows the game's id in one of the server's addresses.
function wishIn(rest: string, asked: URLSearchParams): Wish {
  const [, hole = asked.get("hole"), seat = asked.get("seat")] = /^holes\/(\d+)\/seats\/(\d+)/.exec(rest) ?? [];
  return { hole: Number(hole), seat: Number(seat), sheet: sheetIn(rest) };
}

function sheetIn(rest: string): Sheet | undefined {
  const [part = "", seat] = rest.split("/");
  if (part === "players" && Number(seat)) return { name: "player", seat: Number(seat) };
  return Object.hasOwn(SHEETS, part) ? { name: SHEETS[part as keyof typeof SHEETS] } : undefined;
}

function rulesPageAt(path: string, asked: URLSearchParams): RulesPage | null {
  const [found, game, set] = /^\/(?:games\/(\w+)\/)?rules(?:\/card|\/sets\/(\w+)\/edit)?$/.exec(path) ?? [];
  const link = asked.get("rules") ? { rules: asked.get("rules") ?? "", name: asked.get("name") ?? "" } : undefined;
  const of = game === "new" ? game : game ? "game" : set ? "set" : "sets";
  return found ? { name: "rules", of, id: of === "new" ? undefined : (game ?? set), link } : null;
}

// Home's differs from the icon's, #home: Android reloads a tab that has an icon's address, which needs the server.
export function hashOf(page: Page): string {
  if (page.name === "game") return `#/games/${page.id}/play`;
  if (page.name === "rules" && page.of === "sets") return "#/rules";
  if (page.name === "rules")
    return page.of === "set" ? `#/rules/sets/${page.id}/edit` : `#/games/${page.id ?? "new"}/rules`;
  if (page.name === "home" && page.wanted) return `#${page.wanted}`;
  if (page.name === "language") return "#/language";
  return page.name === "new" ? "#new" : "#/";
}
