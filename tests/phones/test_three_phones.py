"""Three phones at one table, with random entries, corrections, swaps, rematches, outages and restarts."""

import pytest
from sqlalchemy import select

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import EntryVersion
from tests.support.client import FOUR

pytestmark = pytest.mark.slow

EVENING = """
let state = data.seed;
const below = (count) => (state = (state * 48271) % 2147483647) % count;
const anyOf = (list) => list[below(list.length)];
const entered = new Map(); // each entry is a number that no other has
const asked = new Set();
const noteDisputes = (phone) => phone.disputes.forEach((step) => asked.add(step.to?.points));
let rematches = 0;

function enter(phone) {
  const { ref, card } = phone.inHand();
  const hole = (below(5) && card.holes.find((each) => !each.complete)) || anyOf(card.holes);
  const seat = (below(5) && hole.due.find((each) => !hole.cells[each])) || anyOf(hole.due);
  const points = entered.size + 1;
  phone.record({ kind: "entry", hole: hole.number, seat, points });
  entered.set(points, `${phones.indexOf(phone)} ${ref} ${hole.number} ${seat}`);
}

function rematch(phone) {
  if (phone.inHand().card.status !== "finished") return;
  phone.startRematch();
  phone.rematches = (phone.rematches ?? 0) + 1;
  rematches = Math.max(rematches, phone.rematches);
}

function answer(phone) {
  const { game } = phone.disputes[0] ?? {};
  if (game) phone.settleDispute(game, anyOf(["mine", "theirs"]), phone.stepsOf(game));
}

const send = (phone) => void phone.sendWaiting();
const poll = (phone) => void phone.pollHand();
const acts = [
  ...[enter, enter, enter, enter, send, send, send, poll, poll, rematch, answer],
  (phone) => phone.record({ kind: "swap", hole: 1 + below(2), seat: 1, other: 2 + below(2) }),
  (phone) => phone.record({ kind: "went_out", hole: 1 + below(2), seat: 1 + below(3) }),
  (phone) => (phone.network = anyOf(["up", "up", "down", "down", "loses answers", "slow"])),
  (phone) => phone.hear(),
  (phone) => phone.start(),
];
for (let turn = 0; turn < 300; turn++) {
  const phone = anyOf(phones);
  await anyOf(acts)(phone);
  await phone.rest();
  noteDisputes(phone);
}
for (const phone of phones) {
  for (await phone.sync(); phone.disputes.length; await phone.sync()) {
    noteDisputes(phone);
    answer(phone);
  }
}
const cards = [];
for (const phone of phones) {
  for (const { id } of phone.games()) await phone.refreshCopy(id);
  cards.push(...phone.games().map(({ id, card }) => ({ id, card })));
}
// Of a phone's entries in one place, an earlier one may give way to its own correction.
const latest = new Map([...entered].map(([points, place]) => [place, points]));
const waiting = phones.flatMap((phone) => phone.unsentRecords());
return { cards, waiting, rematches, asked: [...asked], entered: [...latest.values()] };
"""


@pytest.mark.parametrize("seed", [1, 2])
def test_all_end_on_the_servers_scorecard_and_every_entry_is_stored_or_asked_about(
    app, client, on_phones, seed
):
    game_id = client.start(FOUR[:3], holes=2, out_not_lowest=10)
    end = on_phones(game_id, EVENING, count=3, seed=seed * 7919)

    assert end["waiting"] == []
    assert len(client.get("/api/v1/games").json["games"]) == 1 + end["rematches"] > 1
    for held in end["cards"]:
        card, game = held["card"], client.game(held["id"])
        finals = {
            (hole["hole"], each["seat"]): each["final"] for hole in game["holes"] for each in hole["entries"]
        }
        cells = (
            (hole["number"], seat, cell) for hole in card["holes"] for seat, cell in hole["cells"].items()
        )
        assert {(hole, int(seat)): cell["final"] for hole, seat, cell in cells} == finals
        assert (card["status"], card["winners"]) == (game["status"], game["winners"])
    with app.app_context():
        stored = set(db.session.scalars(select(EntryVersion.points)))
    assert set(end["entered"]) - stored - set(end["asked"]) == set()
    assert len(stored) > 20 and len(end["asked"]) > 3
