// The site's page has no words. A file for each language holds them, from scorekeeper/web/static_site.py.
import type { Planning } from "../golf/plan.ts";
import type { Wording } from "../golf/rulebook.ts";

export interface Words {
  version: string;
  code: string;
  planning: Planning;
  wording: Wording;
}

// Two sites on one host share their storage, so each has its folder in its names.
export const ownFolder = () => new URL(".", location.href).pathname;
export const prefixOf = (folder: string) => `site1:${encodeURIComponent(folder)}:`;

// Where that language cannot be had, the service worker answers with the one that it keeps.
export async function fetchWords(code: string): Promise<Words> {
  const { version } = document.documentElement.dataset;
  const words: Words = await (await fetch(`${code}.json?${version}`)).json();
  if (words.version !== version) throw new Error("Those are another version's words.");
  return words;
}
