"""The way back in, for a phone that has lost its cookie."""

import io

import pytest

from scorekeeper.services.clubs import clubs
from tests.support.ageing import let_pass
from tests.support.client import soup, text_of
from tests.support.everything import form_values

GAME = {"names-0": "West", "names-1": "South"}
FOUNDING = {
    "/games/new": GAME,
    "/history/paper": GAME | {"scores-0": "40", "scores-1": "50"},
    "/rules": {"name": "West and South"},
    "import": {"import": "yes", "date": "2024-05-01"},
}


@pytest.fixture
def club(client):
    client.start()
    client.submit("/club", {"name": "Private club"})
    return client.get("/api/v1/club").json


@pytest.fixture
def lost(new_client):
    return new_client()


def club_name(phone):
    return phone.get("/api/v1/club").json.get("name")


def code_of(client):
    return soup(client.press(client.page("/club"), "Show a code to type")).select_one("[data-code]").text


def filled(phone, way):
    """The address and the fields of a form that would found a club."""
    url = way
    if way == "import":
        url = phone.submit(
            "/transfer", {"file": (io.BytesIO(b"Hole,West,South\n1,4,5\n"), "a.csv")}
        ).request.path
    page = phone.page(url)
    assert "Private" not in page.text
    form = soup(page).select_one("form:has([name=club_key])")
    assert "Were you sent a link or a code?" in form.text
    return url, form_values(form) | FOUNDING[way]


def has_what_was_typed(phone):
    return "West" in phone.text("/games/new") + phone.text("/club")


@pytest.mark.parametrize("url", ["/", "/history", "/stats", "/history/bin", "/club", "/games/unknown"])
def test_an_empty_screen_offers_the_way_in(club, lost, url):
    assert soup(lost.get(url)).find("a", href="/join").text == "Were you sent a link or a code?"


def test_an_invite_only_server_offers_the_way_in_and_no_new_club(app, club, lost, monkeypatch):
    monkeypatch.setitem(app.config, "INVITE_ONLY", True)
    assert "Were you sent a link or a code?" in text_of(lost.get("/games/new"))
    assert lost.submit("/rules", {"name": "Ours", "new_club": "yes"}).status_code == 403
    lost.submit("/join", {"code": club["players_url"]})
    assert club_name(lost) == "Private club"


def test_a_club_with_games_is_not_asked(client, club):
    assert "Already have" not in client.text("/history/bin") + client.text("/games/new")


@pytest.mark.parametrize(
    "pasted", ["{}", "Join us and/or watch: http://192.168.1.9:8000{}.", "old.local{}?from=chat"]
)
def test_join_takes_a_link_whatever_its_address(club, new_client, pasted):
    for key, organiser in (("players_url", False), ("invite_url", True)):
        phone = new_client()
        phone.submit("/join", {"code": pasted.format(club[key].removeprefix("http://localhost"))})
        assert bool(phone.get("/api/v1/club").json["invite_url"]) is organiser


def test_join_takes_a_table_link_and_a_read_only_one(client, lost):
    game_id = client.start()
    shared = soup(client.submit(f"/games/{game_id}/share/link")).select_one("[value*='/s/']")["value"]
    assert "North" in text_of(lost.submit("/join", {"code": shared}))
    joined = lost.submit("/join", {"code": client.game(game_id)["table_url"]})
    assert joined.request.path == f"/games/{game_id}/seat"


@pytest.mark.parametrize(
    "pasted", ["http://other.test/", "//other.test/x", "/games/unknown", "/i/old", "/t/old", "/"]
)
def test_a_link_that_is_no_key_is_refused_beside_the_field(club, lost, pasted):
    refused = lost.submit("/join", {"code": pasted}, follow=False)
    assert refused.status_code == 422
    assert soup(refused).select_one("[aria-invalid]")["value"] == pasted


def test_a_members_code_admits_players_for_ten_minutes(app, client, club, lost, new_client):
    code = code_of(client)
    let_pass(app, minutes=9)
    assert "within 1 minute," in client.text("/club")
    lost.submit("/join", {"code": code.lower()})
    assert lost.get("/api/v1/club").json == club | {"invite_url": None}
    let_pass(app, minutes=1)
    assert "No club has that code" in text_of(new_client().submit("/join", {"code": code}))
    assert code_of(client) != code


def test_a_code_ends_with_the_players_link(client, club, lost):
    code = code_of(client)
    client.press(client.page("/club"), "Replace the players’ link")
    assert lost.submit("/join", {"code": code}).status_code == 422
    assert code_of(client) != code


def test_guessing_a_clubs_code_is_limited_on_every_form(client, club, lost):
    url, fields = filled(lost, "/games/new")
    for _ in range(20):
        lost.post(url, data=fields | {"club_key": "AAAAAAAA"})
    assert lost.submit("/join", {"code": code_of(client)}).status_code == 429


def test_the_first_visitor_has_no_choice_to_make(app, lost):
    with app.app_context():
        clubs.home_club()
    assert "new club" not in lost.text("/games/new")
    lost.submit("/games/new", form_values(soup(lost.page("/games/new")).form) | GAME)
    assert has_what_was_typed(lost)


@pytest.mark.parametrize("way", FOUNDING)
def test_a_form_that_says_it_starts_a_club_does(club, lost, way):
    lost.submit(*filled(lost, way))
    assert club_name(lost) == "Our table"
    assert has_what_was_typed(lost)


@pytest.mark.parametrize("way", FOUNDING)
def test_a_form_that_did_not_say_so_asks_and_keeps_what_was_typed(club, lost, way):
    url, fields = filled(lost, way)
    del fields["new_club"]
    asked = lost.submit(url, fields)
    assert club_name(lost) is None
    assert "Private" not in asked.text
    lost.submit(url, form_values(soup(asked).select("form")[1]) | {"new_club": "yes"})
    assert has_what_was_typed(lost)


@pytest.mark.parametrize("way", ["/games/new", "/history/paper", "/rules"])
def test_a_form_joins_instead_and_a_wrong_key_loses_nothing(client, club, lost, way):
    url, fields = filled(lost, way)
    asked = lost.submit(url, fields | {"club_key": "CDFH CDFH"})
    assert "No club has that code" in text_of(asked)
    lost.submit(url, form_values(soup(asked).form) | {"club_key": club["players_url"]})
    assert club_name(lost) == "Private club"
    assert has_what_was_typed(client)


def test_the_players_link_is_no_way_to_import(client, club, lost):
    url, fields = filled(lost, "import")
    lost.submit(url, fields | {"club_key": club["players_url"]})
    assert lost.submit(url, fields).status_code == 404
    assert club_name(lost) == "Private club"
    assert not has_what_was_typed(client)
