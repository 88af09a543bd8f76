"""Guests at one game's table."""

from datetime import timedelta

import pytest

from scorekeeper.services.access import codes, links
from tests.support.ageing import let_pass
from tests.support.client import served, soup, text_of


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
    copy = served(client.page(f"/games/{game_id}/play"))["game"]
    return copy["own_seat"] and str(copy["places"]["order"].index(copy["own_seat"]) + 1)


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
    assert "North and East" in guest.text("/")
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


def rematch(client, game_id):
    return client.submit(f"/games/{game_id}/rematch").request.path.split("/")[2]


def test_a_link_scores_until_a_day_after_the_end_whatever_is_corrected(app, client, guest, game_id):
    let_pass(app, days=60)
    guest.play(game_id, [1, 2])
    let_pass(app, hours=23)
    assert guest.enter(game_id, 1, 1, 3, replaces=1).status_code == 200
    let_pass(app, hours=2)
    assert "over a day ago" in guest.enter(game_id, 1, 1, 0, replaces=2).json["error"]
    assert guest.game(game_id)["winners"] == [2]
    assert client.enter(game_id, 1, 1, 0, replaces=2).status_code == 200


def test_a_guest_follows_only_rematches_begun_while_their_link_lasts(app, client, guest, game_id):
    link = client.game(game_id)["table_url"]
    client.submit(f"/games/{game_id}/seat", {"seat": 1})
    client.play(game_id, [1, 2])
    let_pass(app, hours=23)
    second = rematch(client, game_id)
    let_pass(app, hours=2)
    guest.play(second, [1, 2])  # nobody is put out in the middle of a game
    third = rematch(client, second)
    assert guest.open_link(link).request.path == f"/games/{second}"
    guest.submit(f"/games/{second}/seat", {"seat": 2})
    assert "error" in guest.game(third)
    assert third not in guest.page(f"/games/{second}").text
    assert own_seat(client, third) == "1"


def test_a_member_removes_a_guest_from_a_game_and_its_rematch(client, guest, game_id):
    guest.submit(f"/games/{game_id}/seat", {"seat": 2})
    guest.play(game_id, [1, 2])
    second = rematch(client, game_id)
    assert "East’s phone" not in guest.text(f"/games/{second}/invite")
    listed = client.page(f"/games/{second}/invite")
    assert "East’s phone" in text_of(listed)
    assert "East’s phone" not in text_of(client.press(listed, "Remove"))
    assert all("error" in guest.game(each) for each in (game_id, second))
    assert client.game(game_id)["winners"] == [1]


def test_replacing_a_link_stops_every_link_and_code_that_led_there(client, guest, new_client, game_id):
    client.play(game_id, [1, 2])
    second = rematch(client, game_id)
    old = [
        key for each in (game_id, second) for key in (client.game(each)["table_url"], code_of(client, each))
    ]
    stale, revision = client.page(f"/games/{second}/invite"), client.game(second)["revision"]
    client.press(client.page(f"/games/{second}/invite"), "Replace the link and code")
    assert {new_client().submit("/join", {"code": key}).status_code for key in old} == {422}
    new = guest.game(second)
    assert new["revision"] > revision
    client.press(stale, "Replace the link and code")
    assert new_client().open_link(new["table_url"]).request.path == f"/games/{second}/seat"


def test_a_seat_that_another_phone_picked_is_shown_as_taken(client, guest, game_id):
    guest.submit(f"/games/{game_id}/seat", {"seat": 2})
    assert "North East Taken by another phone" in client.text(f"/games/{game_id}/seat")
    assert "Taken" not in guest.text(f"/games/{game_id}/seat")


def test_a_preview_of_a_table_link_is_no_guest(client, new_client, game_id):
    assert new_client().get(client.game(game_id)["table_url"]).status_code == 303
    assert not soup(client.page(f"/games/{game_id}/invite")).select("[action$='/remove']")


def test_the_code_works_in_any_case(client, new_client, game_id):
    joined = new_client().submit("/join", {"code": code_of(client, game_id).lower()})
    assert joined.request.path == f"/games/{game_id}/seat"


def test_the_code_has_no_look_alikes():
    assert not set(codes.LETTERS) & set("0OQ1IL5S2Z8B6GUV")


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
    changes, other_tab = (guest.page(f"/games/{game_id}/changes") for _ in range(2))
    assert "North: 40 points Was A 2 3 / 4 5 6" in text_of(changes)
    guest.press(changes, "Undo")
    assert client.game(game_id)["seats"][0]["total"] == 17
    assert "is as it was" in text_of(guest.press(changes, "Undo"))
    client.enter(game_id, 1, 1, 8, replaces=3)
    assert "changed again since" in text_of(guest.press(other_tab, "Undo"))


def test_the_big_screen_shows_standings_cards_and_the_way_in_with_nothing_to_press(client, game_id):
    client.play(game_id, ["A 2 3 / 4 5 6", 20])
    wall = soup(client.page(f"/games/{game_id}/screen")).main
    assert all(wall.select(part) for part in (".ranking", ".layout", ".qr svg"))
    assert not wall.select("form")
