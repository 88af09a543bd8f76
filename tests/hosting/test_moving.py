"""Taking games from one database to another."""

import io
import subprocess

import pytest

from scorekeeper import create_app
from tests.support.client import Client
from tests.support.everything import Everything
from tests.support.postgres import PROGRAMS

pytestmark = pytest.mark.hosted


def test_a_club_moves_from_sqlite_to_postgres_and_back_through_its_archive(tmp_path, client):
    home = create_app({"DATA": tmp_path, "TESTING": True})
    source = Everything(home, str.title).owner
    expected = _contents(source)
    for target in (client, Client(home)):
        archive = io.BytesIO(source.get("/api/v1/archive").data)
        assert target.post("/api/v1/imports", data={"file": (archive, "club.json")}).json["added"] >= 3
        assert _contents(target) == expected
        source = target


def test_a_dump_restores_games_and_the_phones_that_know_them(tmp_path, new_database):
    url, dump = new_database(), tmp_path / "golf.dump"
    client = Client(create_app({"DATA": tmp_path, "DATABASE": url, "TESTING": True}))
    game = client.play(client.start(), [4, 5])
    subprocess.run([PROGRAMS / "pg_dump", "--format", "custom", "--file", dump, url], check=True)
    client.enter(game["id"], 2, 1, 9)
    subprocess.run([PROGRAMS / "pg_restore", "--clean", "--dbname", url, dump], check=True)
    assert client.game(game["id"]) == game


def _contents(client):
    games = [client.game(each["id"]) for each in client.get("/api/v1/games").json["games"]]
    players = client.get("/api/v1/stats").json["players"]
    return (
        [[game[part] for part in ("played_on", "status", "rules", "seats", "holes")] for game in games],
        [{**player, "id": None} for player in players],
    )
