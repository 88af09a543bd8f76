// "Best hole of the year" and the like, which only the server can know, and only the club's own phones may.
import type { App } from "./app.ts";
import { holeIn } from "./holes.ts";
import type { State } from "./state.ts";

let asked = { about: "", lines: [] as string[] };

// None at first. They are drawn when they come.
export function remarksOn(app: App, { game, hole: number }: State): string[] {
  const hole = holeIn(game, number);
  if (!game.id || !game.member || game.unsent || !hole.complete) return [];
  const about = `${game.id}:${number}:${Object.values(hole.cells).map((cell) => cell.final)}`;
  if (about !== asked.about) {
    const mine = { about, lines: [] as string[] };
    asked = mine;
    void app.ledger.ask(`/api/v1/games/${game.id}/holes/${number}/remarks`).then((reply) => {
      mine.lines = (reply?.data as { remarks?: string[] } | undefined)?.remarks ?? [];
      if (mine.lines.length) app.draw();
    });
  }
  return asked.lines;
}
