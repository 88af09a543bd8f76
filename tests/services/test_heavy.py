"""Heavy jobs take turns, and a table's saves never wait for one."""

import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from threading import Event

import pytest

from scorekeeper.services import heavy
from scorekeeper.web.transfer import background
from tests.support.client import text_of
from tests.support.transfer import many_games, send


def job():
    with heavy.turn():
        return "done"


@contextmanager
def no_place_left():
    """One job runs and the queue is full, as the first to be turned away shows."""
    with ThreadPoolExecutor(heavy.PLACES) as pool, heavy.turn():
        others = [pool.submit(job) for _ in range(heavy.PLACES)]
        assert isinstance(next(as_completed(others)).exception(), heavy.Busy)
        yield others


def elsewhere(act):
    """In a thread that does not hold the turn."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(act).result()


def test_one_runs_a_few_wait_and_the_rest_are_turned_away():
    usual = sys.getswitchinterval()
    with no_place_left() as others:
        assert job() == "done"  # nested
        assert sum(each.done() for each in others) == 1
        assert sys.getswitchinterval() < usual
    assert [each.result() for each in others if not each.exception()] == ["done"] * (heavy.PLACES - 1)
    assert sys.getswitchinterval() == pytest.approx(usual, rel=0.01)


def test_work_in_the_background_keeps_the_turn_until_it_ends(context):
    go, order = Event(), []
    with heavy.turn():
        first = background.start(lambda: (go.wait(), order.append(job())))
    with ThreadPoolExecutor(heavy.PLACES) as pool:
        others = [pool.submit(heavy.turn()(order.append), "later") for _ in range(heavy.PLACES)]
        refused = next(as_completed(others)).exception()
        go.set()
    first.result()
    assert isinstance(refused, heavy.Busy) and order == ["done", "later", "later"]


def test_every_big_job_answers_503_while_a_table_plays_on(client):
    send(client, many_games(heavy.LIGHT + 1))
    game, before = client.start(), len(client.get("/api/v1/archive").json["games"])
    pages = ["/api/v1/archive", *(f"/transfer/all.{kind}" for kind in ("json", "xlsx", "csv", "bgsplay"))]

    def attempts():
        answers = [client.get(page) for page in (*pages, "/stats/what-if?under=jokers")]
        answers += [send(client, many_games(1)), client.submit("/transfer", {"text": many_games(1)})]
        answers.append(client.submit("/club/delete", {"name": "Our table"}))
        assert {(each.status_code, each.headers.get("Retry-After")) for each in answers} == {(503, "15")}
        assert "another big job" in text_of(answers[-1])
        assert client.enter(game, 1, 1, 5).status_code == 200
        assert client.get(f"/games/{game}/export.csv").status_code == 200

    with no_place_left():
        elsewhere(attempts)
    assert len(client.get("/api/v1/archive").json["games"]) == before
