// Half-typed scores that the first release left on the phone, each under a name of its own.
import { forget, namesUnder, recall } from "../lib/store.js";

export function takeOldDrafts(game) {
  return namesUnder(`draft:${game.id}:`).map((name) => {
    const [hole, seat] = name.split(":").slice(2).map(Number);
    const { hand, digits } = recall(name);
    forget(name);
    return { hole, seat, draft: { hand, sum: digits, was: null, typed: true } };
  });
}
