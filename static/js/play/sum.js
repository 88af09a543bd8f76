// A total being typed, which may be a sum: "14", "-5", "10+5-2".
export function withKey(sum, key) {
  if (key === "-" && sum === "-") return "";
  if (key === "+" && !/\d/.test(sum)) return "";
  const typed = /\d/.test(key) ? (sum + key).replace(/(^|\D)0(?=\d)/, "$1") : sum.replace(/\D$/, "") + key;
  return /\d{4}/.test(typed) || typed.length > 32 ? sum : typed;
}

// The sign goes with the last digit, or it would pass unseen to the next number typed.
export const withoutKey = (sum) => sum.slice(0, -1).replace(/^-$/, "");

// Null until there is a digit. A minus after a lone number is its sign.
export function addUp(sum) {
  if (/^\d+-$/.test(sum)) return 0 - Number.parseInt(sum, 10);
  return sum.match(/-?\d+/g)?.reduce((total, term) => total + Number(term), 0) ?? null;
}
