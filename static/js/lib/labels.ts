// Where there is room for only so many letters, names that begin alike keep the letters that differ.
export function toldApart(names: string[], room: number): string[] {
  const spelled = names.map((name) => [...name]);
  return spelled.map((letters) => {
    const forks = spelled.map((other) => letters.findIndex((letter, at) => letter !== other[at]));
    const hidden = [...new Set(forks.filter((at) => at >= room - 2))].sort((one, other) => one - other);
    if (letters.length < room || !hidden.length) return letters.join("");
    const tail = letters.slice(hidden.pop()).join("").trim();
    return [letters.slice(0, hidden.length ? 1 : 2).join(""), ...hidden.map((at) => letters[at]), tail].join("…");
  });
}
