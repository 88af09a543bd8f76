// Every message is one whole sentence, with its values in braces.
type Values = Record<string, string | number>;

export const minus = (value: number | string) => String(value).replace("-", "−");
export const signed = (points: number) => (points > 0 ? `+${points}` : minus(points));

export const t = (message: string, values: Values = {}) => filled(message, values);

export function filled(message: string, values: Values): string {
  return message.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? minus(value) : value;
  });
}

// The count is the value `count`.
export const tn = (one: string, many: string, count: number, values: Values = {}) =>
  t(count === 1 ? one : many, { count, ...values });

export const listed = (words: string[]) => new Intl.ListFormat("en-GB").format(words);
export const nth = (place: number) => ["1st", "2nd", "3rd"][place - 1] ?? `${place}th`;

// With the weekday for this year's dates, and the year for others.
export function dayOf(night: string, tonight: string): string {
  const also =
    night.slice(0, 4) === tonight.slice(0, 4) ? ({ weekday: "short" } as const) : ({ year: "numeric" } as const);
  return new Date(`${night}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "short", ...also });
}
