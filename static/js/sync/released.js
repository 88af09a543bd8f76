// Turns what the first release left waiting on a phone into steps, under the same keys.
import { forget, namesUnder, recall, storageFails } from "../lib/store.js";
import { putRecord, putStep, recordWithId } from "./ledger.js";
import { heldIn } from "./steps.js";

function stepFor({ path, body, seat, problem }) {
  const hole = Number(path.split("/")[1]);
  const theirs = heldIn(problem?.current);
  const dispute = problem && (theirs ? { kind: "differs", theirs } : { kind: "unfit", why: problem.error });
  if (path === "jokers") return { kind: "jokers", to: body.points, dispute };
  if (!seat) return { kind: "went_out", hole, to: body.went_out, dispute };
  return { kind: "entry", hole, seat, to: heldIn(body), replaces: body.replaces ?? 0, follows: body.follows, dispute };
}

for (const name of namesUnder("outbox:")) {
  const item = recall(name);
  if (item) {
    if (!recordWithId(item.game)) putRecord(item.game, { id: item.game });
    putStep({
      ...stepFor(item),
      key: item.key,
      order: item.order,
      label: item.label,
      game: recordWithId(item.game).ref,
    });
  }
  if (!storageFails()) forget(name);
}
for (const name of [...namesUnder("game:"), ...namesUnder("spot:")]) forget(name);
