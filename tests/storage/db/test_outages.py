"""A full disk or a read-only folder is a 503 that names it, which a phone's outbox keeps and retries."""

import random
from contextlib import contextmanager

import pytest
from sqlalchemy import event

from scorekeeper.storage.db.session import db
from tests.support.client import text_of
from tests.support.transfer import DOWN, as_file, many_games, send, sheet

pytestmark = pytest.mark.sqlite
FAULTS = [("max_page_count=1", "disk is full"), ("query_only=ON", "cannot write to its data folder")]


@contextmanager
def failing(app, pragma):
    def cripple(connection, _record):
        connection.execute("VACUUM")  # no spare pages
        connection.execute(f"PRAGMA {pragma}")

    with app.app_context():
        engine = db.engine
    engine.dispose()
    event.listen(engine, "connect", cripple)
    try:
        yield
    finally:
        event.remove(engine, "connect", cripple)
        engine.dispose()


@pytest.mark.parametrize("pragma, said", FAULTS)
def test_a_save_fails_clearly_and_lands_when_sent_again(app, client, pragma, said):
    game = client.start()
    with failing(app, pragma):
        for version in range(400):  # until a page fills
            response = client.enter(game, 1, 1, version, replaces=version, key=f"k{version}")
            if response.status_code != 200:
                break
        assert response.status_code == 503 and said in response.json["error"]
        assert len(client.get("/api/v1/archive").json["games"][0]["entries"]) == version
    again = client.enter(game, 1, 1, version, replaces=version, key=f"k{version}")
    assert again.json["seats"][0]["total"] == version


@pytest.mark.parametrize("pragma, said", FAULTS)
def test_an_import_fails_clearly_and_adds_nothing(app, client, pragma, said):
    client.start()
    before = client.get("/api/v1/archive").data
    noise = random.Random(1).randbytes(20_000).hex()  # so that the upload needs pages of its own
    with failing(app, pragma):
        response = send(client, many_games(200))
        assert response.status_code == 503 and said in response.json["error"]
        assert said in text_of(client.submit("/transfer", {"file": as_file(sheet(DOWN) + noise)}))
    assert client.get("/api/v1/archive").data == before
    assert send(client, many_games(200)).json["added"] == 200
