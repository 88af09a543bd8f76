// A game's waiting steps as the server reads them, from a request or from a file.
import { asSteps } from "./steps.js";

export function messageFor(record, steps, whole) {
  const { id, own, apart, unknown, copy } = record;
  const begun = record.mine ?? copy;
  return {
    id,
    uid: copy?.uid,
    club: copy?.club,
    copy: own,
    apart,
    start: begun && (whole || !id || apart || unknown) ? startOf(begun, record.parent) : undefined,
    steps: steps.map(({ game, order, dispute, label, ...step }) => step),
  };
}

function startOf(game, parent) {
  const { night, started_at, rules, name, facts } = game;
  const seats = game.seats.map(({ id, player, name }, index) => {
    return { id, player, name, joined: facts.seats[index].joined, left: facts.seats[index].left };
  });
  const { first_dealer: dealer, totals_only } = facts;
  return { night, started_at, rules, name, seats, dealer, totals_only, facts: asSteps(game), rematch_of: parent };
}
