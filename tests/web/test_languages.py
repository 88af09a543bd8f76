import re

import pytest
from sqlalchemy import select, update

from scorekeeper import languages
from scorekeeper.golf.language import speaking
from scorekeeper.golf.words import t
from scorekeeper.storage.db.session import db, writing
from scorekeeper.storage.models import Change, Club, Device, EntryVersion
from tests.support import changes
from tests.support.client import soup, text_of

MADE_UP = {"Accept-Language": "el"}


@pytest.fixture
def said(made_up_language):
    """A message in the made-up language."""
    return speaking(made_up_language)(t)


def language_of(response):
    return soup(response).html["lang"]


@pytest.mark.parametrize(
    "accepted, code",
    [("el", "el"), ("el-GR", "el"), ("ja, el;q=0.5", "el"), ("en, el;q=0.5", "en"), ("ja", "en"), ("", "en")],
)
@pytest.mark.parametrize("path", ["/", "/play", "/nothing"])
def test_a_page_is_in_the_browsers_language(client, made_up_language, path, accepted, code):
    assert language_of(client.get(path, headers={"Accept-Language": accepted})) == code


@pytest.mark.parametrize("chosen, browser, code", [("en", "el", "en"), ("el", "en", "el"), ("x", "el", "el")])
def test_a_phones_own_choice_wins_over_its_browser(client, made_up_language, chosen, browser, code):
    client.http.set_cookie("language", chosen)
    assert language_of(client.get("/", headers={"Accept-Language": browser})) == code


@pytest.mark.parametrize("path", ["/api/v1/nothing", "/healthz"])
def test_programs_get_english_unless_they_ask(client, said, path):
    english = client.post(path).json["error"]
    client.http.set_cookie("language", "el")
    assert client.post(path, headers=MADE_UP).json["error"] == english
    assert client.post(path, headers={"Scorekeeper-Language": "el"}).json["error"] == said(english) != english


@pytest.mark.parametrize("path", ["/", "/history", "/nothing", "/manifest.webmanifest"])
def test_a_page_varies_by_language(client, path):
    assert "Accept-Language" in client.get(path).vary


@pytest.mark.parametrize("path", ["/play", "/", "/games/new", "/api/v1/phone", "/healthz"])
def test_what_a_phone_keeps_and_what_programs_read_does_not_vary(client, path):
    client.http.set_cookie("kept", "1")
    assert "Accept-Language" not in client.get(path).vary


def test_the_manifest_keeps_its_name(client, said):
    english, other = (client.get("/manifest.webmanifest", headers=each).json for each in ({}, MADE_UP))
    assert (other["name"], other["description"]) == ("Scorekeeper", said(english["description"]))


def test_wtforms_own_messages_follow(client, tmp_path, monkeypatch):
    (tmp_path / "de.po").touch()
    monkeypatch.setitem(languages.every(), "de", languages.Translated(tmp_path / "de.po"))
    client.start()
    player = client.get("/api/v1/club").json["players"][0]["id"]
    client.http.set_cookie("language", "de")
    assert "Keine gültige Auswahl" in text_of(
        client.submit(f"/stats/players/{player}/badge", {"colour": "99"})
    )


def test_the_clubs_page_leads_to_the_choice(client, made_up_language):
    client.start()
    row = soup(client.get("/club", headers=MADE_UP)).select_one("a[href='/language']")
    assert row.small.text == "Ελληνικά"


def test_phones_and_a_club_that_nobody_named_are_stored_without_words(app, client, said):
    client.http.set_cookie("language", "el")
    game_id = client.start()
    client.submit("/club/phone", {"player": "North"})
    client.enter(game_id, 1, 1, 5)
    page = client.text("/club/changes")
    assert said("{name}’s phone", name="North") in page and said("Our table") in page
    with app.app_context():
        columns = (Device.label, Change.author, EntryVersion.author, Club.given_name)
        stored = {value for column in columns for value in db.session.scalars(select(column))}
    assert stored == {"", "\tprogram\t", "North\towner\t"}
    archive = client.get("/api/v1/archive").text
    assert "North’s phone" in archive and "Our table" in archive


def test_the_english_that_an_earlier_release_stored_is_translated(app, client, said):
    client.start()
    with app.app_context(), writing():
        db.session.execute(update(Device).values(label="North’s phone 2"))
        db.session.execute(update(Club).values(given_name="Our table"))
    page = text_of(client.get("/club", headers=MADE_UP))
    assert said("{name}’s phone", name="North") + " 2" in page and said("Our table") in page


def test_a_new_name_that_an_earlier_release_recorded_can_be_undone(app, client):
    client.start()
    client.submit("/club/phone", {"player": "North"})
    with app.app_context(), writing():
        renamed = update(Change).where(Change.kind == "phone_name")
        db.session.execute(renamed.values(before="Program", after="North’s phone"))
    assert changes.undo(client, "Program is now called North’s phone") == "Undone."


def test_saving_the_shown_name_does_not_name_the_club(client, said):
    client.start()
    client.http.set_cookie("language", "el")
    client.submit("/club", {"name": said("Our table")})
    assert client.get("/api/v1/club").json["name"] == "Our table"


def test_an_error_page_has_no_english(client, made_up_language):
    assert re.findall("[A-Za-z]{2,}", text_of(client.get("/nothing", headers=MADE_UP))) == ["Scorekeeper"]
