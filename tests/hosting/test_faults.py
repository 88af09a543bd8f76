import pytest

from tests.support import faults
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.wire import Wire, together


@pytest.mark.slow
def test_killing_the_server_loses_no_entry_and_doubles_none(tmp_path, new_database):
    with Server(tmp_path, database=new_database()) as server:
        result = faults.kill_during_writes(server, kills=3)
    assert result.acknowledged >= 24 and result.retried >= 3
    assert (result.lost, result.doubled) == (0, 0)


def test_of_sixteen_writers_for_one_seat_exactly_one_wins_each_version(pair):
    assert faults.race_for_one_seat(pair, versions=3) == [({200: 1, 409: 15}, True)] * 3


def test_sixteen_writers_for_different_seats_all_land_and_the_game_finishes_once(pair):
    answers, game = faults.race_for_every_seat(pair, holes=2)
    assert [answer.status for answer in answers] == [200] * 32
    assert sorted(answer.json["revision"] for answer in answers) == list(range(2, 34))
    assert [answer.json["status"] for answer in answers].count("finished") == 1
    assert [seat["total"] for seat in game["seats"]] == list(range(2, 33, 2))
    assert (game["status"], game["winners"]) == ("finished", [1])


def test_changes_to_a_game_and_to_its_players_never_wait_for_each_other(pair):
    wire = Wire(pair[0])
    game, token = wire.start(), wire.token()
    north = next(each["id"] for each in wire.api("GET", "club").json["players"] if each["name"] == "North")

    def change(number):
        path = f"/club/players/{north}" if number % 4 < 2 else f"/games/{game['id']}/players"
        return wire.at(pair[number % 2]).submit(path, {"name": f"Name {number}", "hole": 1}, token).status

    assert together(16, change) == [303] * 16
    assert len(wire.read(game)["seats"]) == 12


@pytest.mark.hosted
def test_a_postgres_crash_is_a_clear_503_and_then_play_goes_on(tmp_path):
    with Postgres() as postgres, Server(tmp_path, database=postgres.new_database()) as server:
        wire = Wire(server)
        game = wire.start()
        assert wire.enter(game, 1, 1, points=5).status == 200

        postgres.stop("immediate")
        refused = wire.enter(game, 1, 2, points=7, key="again")
        assert (refused.status, refused.headers["Retry-After"]) == (503, "2")
        assert refused.json == {"error": "The database cannot be reached. Try again in a moment."}
        page = wire.get(f"/games/{game['id']}")
        assert page.status == 503 and "The database cannot be reached" in page.text
        poll = wire.get(f"/api/v1/games/{game['id']}", {"If-None-Match": '"2"'})
        assert wire.get("/healthz").status == poll.status == 503

        postgres.start()
        assert wire.enter(game, 1, 2, points=7, key="again").status == 200

        postgres.stop()  # a restart between two requests is not even noticed
        postgres.start()
        assert [seat["total"] for seat in wire.read(game)["seats"]] == [5, 7, 0, 0]
        assert wire.get("/healthz").status == 200
