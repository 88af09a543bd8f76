// Every message is one whole sentence, with its values in braces. scorekeeper/golf/words.py is Python's side.
type Values = Record<string, string | number>;
type Forms = Partial<Record<Intl.LDMLPluralRule, string>>;

// The server writes this above a script, unless the language is English.
declare const LANGUAGE: { code: string; messages: Record<string, string | Forms> };

const spoken = () => (typeof LANGUAGE === "undefined" ? undefined : LANGUAGE);
const locale = () => spoken()?.code ?? "en-GB";
const translated = (key: string) => spoken()?.messages[key];

export const language = spoken()?.code ?? "en";
export const minus = (value: number | string) => String(value).replace("-", "−");
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const signed = (points: number) => (points > 0 ? `+${points}` : minus(points));

export const t = (message: string, values: Values = {}) => filled((translated(message) as string) ?? message, values);

// For a short message whose English has several meanings.
export const tc = (context: string, message: string, values: Values = {}) =>
  filled((translated(`${context}|${message}`) as string) ?? message, values);

// The count is the value `count`.
export function tn(one: string, many: string, count: number, values: Values = {}): string {
  const forms = translated(`${one}|${many}`) as Forms | undefined;
  const own = forms && (forms[new Intl.PluralRules(locale()).select(count)] ?? forms.other);
  return filled(own ?? (count === 1 ? one : many), { count, ...values });
}

export function filled(message: string, values: Values): string {
  return message.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? minus(value) : value;
  });
}

// A formatter is slow to make, and most lists are one winner.
export const listed = (words: string[]) =>
  words.length > 1 ? new Intl.ListFormat(locale()).format(words) : words.join();

let ordinals: Intl.PluralRules; // slow to make

export function nth(place: number): string {
  ordinals ??= new Intl.PluralRules(locale(), { type: "ordinal" });
  const form = ordinals.select(place);
  if (form === "one") return tc("place", "{place}st", { place });
  if (form === "two") return tc("place", "{place}nd", { place });
  return form === "few" ? tc("place", "{place}rd", { place }) : tc("place", "{place}th", { place });
}

// With the weekday for this year's dates, and the year for others.
export function dayOf(night: string, tonight: string): string {
  const also =
    night.slice(0, 4) === tonight.slice(0, 4) ? ({ weekday: "short" } as const) : ({ year: "numeric" } as const);
  return new Date(`${night}T12:00`).toLocaleDateString(locale(), { day: "numeric", month: "short", ...also });
}
