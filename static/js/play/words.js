import { seatIn } from "./holes.js";

export const listed = (words) => [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");
export const nth = (place) => ["1st", "2nd", "3rd"][place - 1] ?? `${place}th`;
const namesIn = (game, seats) => listed(seats.map((seat) => seatIn(game, seat).name));
export const holeName = (hole) => `${hole.playoff ? "playoff hole" : "hole"} ${hole.number}`;

export function whoWins(game) {
  const { winners } = game.card;
  return `${namesIn(game, winners)} ${winners.length === 1 ? "wins" : "share the win"}`;
}

export const setAsideWords = (holes) =>
  `Set aside, since the game no longer reaches ${holes.length === 1 ? "it" : "them"}: ${listed(holes.map(holeName))}.`;

// What a change did beyond one score, which must never happen in silence.
export function upset(before, after) {
  const winners = (game) => game.card.winners.map((seat) => seatIn(game, seat).id).sort();
  const known = before.card.set_aside.map(holeName);
  const aside = after.card.set_aside.filter((hole) => !known.includes(holeName(hole)));
  const changed = winners(before).length > 0 && String(winners(before)) !== String(winners(after));
  const now = winners(after).length ? `now ${whoWins(after)}` : "nobody has won yet";
  return [
    changed && `The result has changed: ${now}. Before, ${namesIn(before, before.card.winners)} had won.`,
    aside.length > 0 && setAsideWords(aside),
  ]
    .filter(Boolean)
    .join(" ");
}

// Where there is room for only so many letters, names that begin alike keep the letters that differ.
export function toldApart(names, room) {
  const spelled = names.map((name) => [...name]);
  return spelled.map((letters, seat) => {
    const forks = spelled.map((other) => letters.findIndex((letter, at) => letter !== other[at]));
    const hidden = [...new Set(forks.filter((at) => at >= room - 2))].sort((one, other) => one - other);
    if (letters.length < room || !hidden.length) return names[seat];
    const tail = letters.slice(hidden.pop()).join("").trim();
    return [letters.slice(0, hidden.length ? 1 : 2).join(""), ...hidden.map((at) => letters[at]), tail].join("…");
  });
}
