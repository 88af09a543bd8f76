"""The poll and the save take short cuts, which must change nothing but the time."""

import pytest
from sqlalchemy import event, select

from scorekeeper.services.access import devices
from scorekeeper.services.games import transaction
from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import Game, Seat

_VARIES = {"id", "uid", "game_id", "table_token", "code", "started_at", "updated_at"}


def test_saving_through_copies_stores_what_saving_through_models_does(app, client, monkeypatch):
    def play():
        game_id, steps = client.start(holes=2), []
        for hole, seat, entry in ((1, 1, "A 2 K / A 7 9"), (1, 2, 4), (2, 2, 30), (2, 1, 0), (2, 1, 50)):
            answer = client.enter(game_id, hole, seat, entry, replaces=1).json
            steps.append(({**answer, "id": None, "table_url": None}, _rows(app, game_id)))
        return steps

    through_copies = play()
    monkeypatch.setattr(transaction.copies, "allowed", lambda: False)
    assert through_copies == play()
    assert [answer["winners"] for answer, _ in through_copies] == [[], [], [], [1], [2]]


def test_the_short_cut_answers_nobody_whom_the_view_would_refuse(client, new_client):
    game_id, rival = client.start(), new_client()
    rival.start()
    path, known = f"/api/v1/games/{game_id}", {"If-None-Match": '"1"'}
    quick, slow = client.get(path, headers=known), client.get(path, headers={"If-None-Match": 'W/"1"'})
    assert quick.status_code == slow.status_code == 304 and set(quick.headers) <= set(slow.headers)
    assert [each.get(path, headers=known).status_code for each in (rival, new_client())] == [404, 404]
    client.submit(f"/games/{game_id}/delete")
    assert client.get(path, headers={"If-None-Match": '"2"'}).status_code == 404


def test_a_phone_that_only_polls_still_has_its_cookie_renewed(client, monkeypatch):
    path = f"/api/v1/games/{client.start()}"
    monkeypatch.setattr(devices, "due_renewal", lambda _: True)
    response = client.get(path, headers={"If-None-Match": '"1"'})
    assert response.status_code == 304 and "scorekeeper=" in response.headers["Set-Cookie"]


@pytest.mark.sqlite
def test_an_unchanged_poll_is_one_indexed_query_and_no_body(app, client):
    game_id, statements = client.start(), []

    def trace(connection, *_):
        connection.set_trace_callback(statements.append)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "checkout", trace)
    response = client.get(f"/api/v1/games/{game_id}", headers={"If-None-Match": '"1"'})
    event.remove(engine, "checkout", trace)
    engine.dispose()
    assert (response.status_code, response.data, len(statements)) == (304, b"", 1)
    with engine.connect() as connection:
        plan = [row[-1] for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statements[0]}")]
    assert len(plan) == 4 and all(step.startswith("SEARCH") and "INDEX" in step for step in plan)


def _rows(app, game_id):
    with app.app_context():
        queries = (
            select(Game.__table__).filter_by(id=game_id),
            select(Seat.__table__).filter_by(game_id=game_id).order_by("number"),
        )
        rows = [row for query in queries for row in db.session.execute(query).mappings()]
    return [{name: value for name, value in row.items() if name not in _VARIES} for row in rows]
