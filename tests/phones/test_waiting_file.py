"""A phone's waiting games, carried as a file."""

import json
from datetime import date

import pytest

from scorekeeper.services.transfer import waiting
from scorekeeper.storage.db import session
from tests.support.transfer import send

pytestmark = pytest.mark.sqlite

AWAY = """
const [one] = await world.tabs(0);
one.enter([1, 2, 3]);
await one.sync();
one.enter([4, 5, 6]);
one.start(["Newcomer"], { holes: 1 });
one.enter([7]);
const file = one.ledger.file();
"""
FIRST = [{"North": 1, "East": 2, "South": 3}, {"North": 4, "East": 5, "South": 6}]
ALL = [FIRST, [{"Newcomer": 7}]]
MANY = """
const [one] = await world.tabs(0);
for (let game = 0; game < 200; game++) {
  one.start(["North", "East"], { holes: 1 });
  one.enter([game, 2]);
}
"""


def test_a_file_and_the_phone_never_double_a_game_whichever_comes_first(stage):
    story = """
    const first = world.importFile(file);
    await one.sync();
    return [first, world.importFile(file), world.scores(), one.saved];
    """
    first, again = (
        {"added": added, "skipped": skipped, "warnings": []} for added, skipped in ((1, 0), (0, 2))
    )
    assert stage.play(AWAY + story) == [first, again, ALL, True]


def test_importing_it_can_be_undone_and_the_phone_still_has_its_scores(stage):
    story = """
    world.importFile(file);
    const imported = world.scores();
    world.post(`/transfer/imports/${world.rows("SELECT id FROM imports")[0].id}/undo`);
    const undone = world.scores();
    await one.sync();
    await one.answer("mine");
    return [imported, undone, world.scores()];
    """
    assert stage.play(AWAY + story) == [ALL, [FIRST[:1]], ALL]


def test_a_preview_of_200_games_never_waits_for_the_lock_that_saves_take(stage, monkeypatch):
    games = waiting.read(stage.play(MANY + "return one.ledger.file();").encode())
    [club] = stage.rows("SELECT id FROM clubs")
    monkeypatch.setattr(session, "LOCK_WAIT_SECONDS", 0)
    with stage.app.app_context(), stage.app.extensions["write_lock"]:
        outcome = waiting.look(club["id"], games, date(2026, 3, 14))
    assert (outcome.added, outcome.warnings, len(stage.games())) == (200, [], 1)


def test_it_holds_whole_games_for_a_server_that_never_had_them(stage, client):
    file = stage.play(AWAY + "return file;")
    assert json.loads(file)["scorekeeper_waiting"] == 2
    assert send(client, file).json["added"] == 2
    games = client.get("/api/v1/games").json["games"]
    assert sorted([seat["total"] for seat in game["seats"]] for game in games) == [[5, 7, 9], [7]]
