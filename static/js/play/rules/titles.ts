// What a set of rules is called. scorekeeper/golf/rules/titles.py explains the marks.
import type { Rulebook } from "../../golf/rulebook.ts";
import { t } from "../../lib/words.ts";

export const UNNAMED = "{house}";
const CHANGED = "{changed}";

export const presetName = (id: string) => `{${id}}`;
export const changedName = (name: string) => name.replace(CHANGED, "").slice(0, 40 - CHANGED.length) + CHANGED;

export function rulesTitle(book: Rulebook, name: string): string {
  if (name.endsWith(CHANGED)) return t("{name}, changed", { name: rulesTitle(book, name.slice(0, -CHANGED.length)) });
  return book.presets.find(({ id }) => presetName(id) === name)?.name ?? name.replace(UNNAMED, t("House rules"));
}
