"""Guests at one game's table."""

from datetime import timedelta

import pytest

from scorekeeper.services.access import links
from tests.support.client import soup, text_of


@pytest.fixture
def game_id(client):
    return client.start(holes=1)


@pytest.fixture
def guest(client, new_client, game_id):
    guest = new_client()
    guest.open_link(client.game(game_id)["table_url"])
    return guest


def code_of(client, game_id):
    return soup(client.page(f"/games/{game_id}/invite")).select_one("[data-code]").text


def own_seat(client, game_id):
    return soup(client.page(f"/games/{game_id}/play")).select_one("[data-keypad]")["data-own-seat"]


def test_a_guest_taps_their_name_and_can_enter_for_anyone(client, guest, game_id):
    guest.submit(f"/games/{game_id}/seat", {"seat": 2})
    assert guest.open_link(client.game(game_id)["table_url"]).request.path == f"/games/{game_id}/play"
    assert own_seat(guest, game_id) == "2"
    guest.enter(game_id, 1, 1, 5)
    assert "North: 5 points" in client.text(f"/games/{game_id}/changes")
    assert "East’s phone" in client.text(f"/games/{game_id}/changes")


def test_a_guest_sees_none_of_the_club(client, guest, game_id):
    other = client.start(["Secret"])
    for url in (
        f"/games/{other}",
        f"/api/v1/games/{other}",
        "/club",
        "/api/v1/club",
        f"/games/{game_id}/players",
    ):
        assert guest.get(url).status_code == 404
    assert "Secret" not in guest.text("/") + guest.text("/games/new")
    assert "As a guest" in guest.text("/")
    assert guest.patch(f"/api/v1/games/{game_id}", json={"status": "abandoned"}).status_code == 403


def test_a_guest_can_turn_jokers_on_but_not_change_them(guest, game_id):
    url = f"/api/v1/games/{game_id}/jokers"
    assert guest.put(url, json={"points": -3}).json["rules"]["joker"] == -3
    assert "already worth −3" in guest.put(url, json={"points": -50}).json["error"]


def test_guests_follow_into_rematches_whenever_they_joined(client, guest, new_client, game_id):
    guest.submit(f"/games/{game_id}/seat", {"seat": 2})
    client.play(game_id, [1, 2])
    client.submit(f"/games/{game_id}/rematch")
    rematch = guest.game(game_id)["rematch"]
    assert own_seat(guest, rematch) == "2"
    assert "Join the rematch" in guest.text(f"/games/{game_id}")
    assert new_client().open_link(client.game(game_id)["table_url"]).request.path == f"/games/{rematch}/seat"
    client.play(rematch, [1, 2])
    assert "See the rematch" in guest.text(f"/games/{game_id}")


def test_the_code_works_in_any_case(client, new_client, game_id):
    joined = new_client().submit("/join", {"code": code_of(client, game_id).lower()})
    assert joined.request.path == f"/games/{game_id}/seat"


def test_the_code_has_no_look_alikes():
    assert not set(links.CODE_LETTERS) & set("0OQ1IL5S2Z8B6GUV")


def test_the_code_dies_after_a_day(client, new_client, game_id, monkeypatch):
    code, tomorrow = code_of(client, game_id), links.now() + timedelta(days=1, seconds=1)
    monkeypatch.setattr(links, "now", lambda: tomorrow)
    assert "No game has that code" in text_of(new_client().submit("/join", {"code": code}))
    assert not soup(client.page(f"/games/{game_id}/invite")).select("[data-code]")


def test_wrong_codes_are_limited(client, new_client, game_id):
    guesser = new_client()
    assert {guesser.submit("/join", {"code": "AAAAAA"}).status_code for _ in range(20)} == {422}
    assert guesser.submit("/join", {"code": code_of(client, game_id)}).status_code == 429


def test_any_correction_can_be_undone_from_the_list_of_changes(client, guest, game_id):
    client.enter(game_id, 1, 1, "A 2 3 / 4 5 6")
    client.enter(game_id, 1, 1, 40, replaces=1)
    changes = guest.page(f"/games/{game_id}/changes")
    assert "North: 40 points Was A 2 3 / 4 5 6" in text_of(changes)
    guest.press(changes, "Undo")
    assert client.game(game_id)["seats"][0]["total"] == 17
    assert "is as it was" in text_of(guest.press(changes, "Undo"))
    client.enter(game_id, 1, 1, 8, replaces=3)
    assert "changed again since" in text_of(guest.press(changes, "Undo"))


def test_the_big_screen_shows_standings_cards_and_the_way_in_with_nothing_to_press(client, game_id):
    client.play(game_id, ["A 2 3 / 4 5 6", 20])
    wall = soup(client.page(f"/games/{game_id}/screen")).main
    assert all(wall.select(part) for part in (".ranking", ".layout", ".qr svg"))
    assert not wall.select("form")
