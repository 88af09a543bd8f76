export const plural = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

// With the time, since one table plays several games a night.
export function gameTitle(game) {
  if (!game) return "An earlier game";
  const shown = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
  return `${new Date(game.started_at).toLocaleString("en-GB", shown)} · ${game.seats.map(({ name }) => name).join(", ")}`;
}
