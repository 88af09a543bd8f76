"""A database at revision 0009, and an archive of version 2, open whole."""

import pytest

from scorekeeper import create_app
from tests.released.stored import DATA, facts, lost, put_database, recorded, without
from tests.support.client import Client
from tests.support.transfer import send

ANSWERS, ARCHIVE = recorded("answers-0009.json"), recorded("archive-2.json")


@pytest.mark.sqlite
def test_the_database_keeps_every_fact_and_answers_as_it_did(tmp_path):
    file = put_database(tmp_path, "0009")
    before = facts(file)
    member = Client(create_app({"DATA": tmp_path, "TESTING": True}))
    assert all(before.values())
    assert lost(before, facts(file)) == []

    member.http.set_cookie("scorekeeper", ANSWERS["cookies"][0])
    games = [member.game(game["id"]) for game in member.get("/api/v1/games").json["games"]]
    assert lost([without(game, "table_url") for game in ANSWERS["games"]], games) == []
    for name in ("club", "stats"):
        assert lost(ANSWERS[name], member.get(f"/api/v1/{name}").json) == []
    assert lost(without(ARCHIVE, "version"), member.get("/api/v1/archive").json) == []


def test_the_archive_imports_once_and_all_of_it_comes_out_again(client):
    file, count = (DATA / "archive-2.json").read_bytes(), len(ARCHIVE["games"])
    assert [send(client, file).json["added"] for _ in range(2)] == [count, 0]
    assert lost(without(ARCHIVE, "version"), client.get("/api/v1/archive").json) == []
