"""A poll that finds nothing new."""

import pytest
from sqlalchemy import event

from scorekeeper.services.access import devices
from scorekeeper.storage.db.session import db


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
    statements = [each for each in statements if each not in ("BEGIN", "ROLLBACK")]
    assert (response.status_code, response.data, len(statements)) == (304, b"", 1)
    with engine.connect() as connection:
        plan = [row[-1] for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statements[0]}")]
    assert len(plan) == 4 and all(step.startswith("SEARCH") and "INDEX" in step for step in plan)
