"""A game's note, and what the archive holds beside its scores."""

import io
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from sqlalchemy import select

from scorekeeper.storage.db.session import db, writing
from scorekeeper.storage.models import EntryVersion
from tests.support.changes import undo
from tests.support.client import soup, text_of
from tests.support.history import finished


def test_a_note_is_shown_to_the_table_but_not_by_a_link_and_can_be_undone(client, new_client):
    game, guest = finished(client, [1, 2]), new_client()
    guest.open_link(client.game(game)["table_url"])
    revision = client.game(game)["revision"]
    assert "<b>Cake</b>" in text_of(client.submit(f"/games/{game}/note", {"note": " <b>Cake</b> "}))
    assert client.game(game)["revision"] > revision
    assert "Cake" in guest.text(f"/games/{game}")
    assert guest.submit(f"/games/{game}/note", {"note": "Mine"}).status_code == 404
    link = soup(client.submit(f"/games/{game}/share/link")).select_one("[value*='/s/']")["value"]
    assert "Cake" not in new_client().text(urlsplit(link).path)
    assert undo(client, "note is now") == "Undone."
    assert "Cake" not in client.text(f"/games/{game}")


def test_a_note_that_is_too_long_is_kept_in_its_field(client):
    refused = client.submit(f"/games/{finished(client, [1, 2])}/note", {"note": "x" * 2001})
    assert "at most 2,000 characters" in text_of(refused)
    assert soup(refused).textarea.text.strip() == "x" * 2001


def test_the_archive_holds_the_note_and_the_minutes(app, client, new_client):
    game = finished(client, [1, 2], [3, 4], [5, 6])
    client.submit(f"/games/{game}/note", {"note": "Two\nlines"})
    with app.app_context(), writing():
        for each in db.session.scalars(select(EntryVersion)):
            each.made_at = datetime(2024, 1, 5, 20) + timedelta(minutes=6 * each.hole)
    archive, other = client.get("/api/v1/archive"), new_client()
    assert [(each["note"], each["minutes"]) for each in archive.json["games"]] == [("Two\nlines", 12)]
    other.post("/api/v1/imports", data={"file": (io.BytesIO(archive.data), "club.json")})
    assert other.get("/api/v1/archive").data == archive.data
