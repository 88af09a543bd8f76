from datetime import timedelta

import pytest

from scorekeeper.services.access import devices
from tests.support.client import soup, text_of


def club(client):
    return client.get("/api/v1/club").json


def player_url(client, name):
    return next(f"/club/players/{each['id']}" for each in club(client)["players"] if each["name"] == name)


def game_ids(client):
    return {game["id"] for game in client.get("/api/v1/games").json["games"]}


@pytest.fixture
def game_id(client):
    return client.start()


@pytest.fixture
def member(client, new_client, game_id):
    member = new_client()
    member.open_link(club(client)["invite_url"])
    return member


def test_an_invite_makes_a_member_until_it_is_replaced(client, member, new_client, game_id):
    old = club(client)["invite_url"]
    client.press(client.page("/club"), "Replace the organisers’ link")
    assert "no longer works" in text_of(new_client().get(old))
    assert game_ids(member) == {game_id}


def test_one_club_cannot_read_or_change_anothers_game(new_client, game_id):
    other = new_client()
    other.start()
    assert other.get(f"/api/v1/games/{game_id}").status_code == 404
    assert other.enter(game_id, 1, 1, 5).status_code == 404


def test_the_cookie_is_httponly_and_lasts_a_year_from_its_last_use(client, monkeypatch):
    header = client.post("/api/v1/games", json={"players": ["North"]}).headers["Set-Cookie"]
    assert all(part in header for part in ("HttpOnly", "SameSite=Lax", "Max-Age=31536000"))
    start = devices.now()
    for days, status in ((300, 200), (600, 200), (966, 404)):
        monkeypatch.setattr(devices, "now", lambda days=days: start + timedelta(days=days))
        response = client.get("/api/v1/club")
        assert (response.status_code, "Set-Cookie" in response.headers) == (status, status == 200)


def test_a_device_that_is_signed_out_loses_its_table_too(client, member, game_id):
    member.submit(f"/games/{game_id}/seat", {"seat": 2})
    client.submit(
        soup(client.page("/club")).select_one('[aria-label="Sign out East’s phone"]').parent["action"]
    )
    assert member.get(f"/api/v1/games/{game_id}").status_code == 404
    assert game_ids(client) == {game_id}


def test_renaming_the_club(client, game_id):
    assert "cannot be blank" in text_of(client.submit("/club", {"name": " "}))
    client.submit("/club", {"name": "The cabin"})
    assert club(client)["name"] == "The cabin"


def test_renaming_a_player(client, game_id):
    assert "merge them" in text_of(client.submit(player_url(client, "East"), {"name": "north"}))
    client.submit(player_url(client, "East"), {"name": "West"})
    assert client.game(game_id)["seats"][1]["name"] == "West"


def test_a_retired_player_is_not_offered(client, game_id):
    retired = client.press(client.page(player_url(client, "East")), "Retire")
    assert not soup(client.page("/games/new")).select("[value=East], [data-known=East]")
    client.press(retired, "Undo")
    assert soup(client.page("/games/new")).select("[value=East], [data-known=East]")


def test_two_players_merge_unless_they_shared_a_game(client, game_id):
    later = client.start(["Northie"])
    north = player_url(client, "North").rsplit("/")[-1]
    assert "cannot be one person" in text_of(client.submit(player_url(client, "East"), {"into": north}))
    client.submit(player_url(client, "Northie"), {"into": north})
    assert client.game(later)["seats"][0]["name"] == "North"
    assert [player["name"] for player in club(client)["players"]] == ["East", "North"]


def test_a_device_switches_between_its_clubs(client, new_client, game_id):
    other = new_client()
    own = other.start()
    joined = other.open_link(club(client)["invite_url"])
    assert game_ids(other) == {game_id}
    other.press(joined, "Switch")
    assert game_ids(other) == {own}
    assert other.game(game_id)["id"] == game_id


def test_someone_who_began_alone_brings_their_games(client, new_client, game_id):
    other = new_client()
    own = other.start(["north", "West"])
    other.play(own, [4, 9])
    other.press(other.open_link(club(client)["invite_url"]), "Bring 1 game here")
    assert game_ids(client) == {game_id, own}
    assert [(seat["name"], seat["total"]) for seat in client.game(own)["seats"]] == [
        ("North", 4),
        ("West", 9),
    ]
    assert "Your other clubs" not in other.text("/club")


def test_rule_sets_that_are_brought_never_share_a_name(client, new_client, game_id):
    client.submit("/rules", {"name": "Ours", "joker": "-2"})
    for joker in ("-3", "-5"):
        other = new_client()
        other.start()
        other.submit("/rules", {"name": "Ours", "joker": joker})
        other.press(other.open_link(club(client)["invite_url"]), "Bring 1 game here")
    names = [each.text for each in soup(client.page("/games/new")).select("label.row b")]
    assert [name for name in names if "Ours" in name] == ["Ours", "Ours 2", "Ours 3"]


def test_games_cannot_be_taken_from_a_club_that_others_use(member, new_client):
    other = new_client()
    other.start()
    member.open_link(club(other)["invite_url"])
    switch = next(form["action"] for form in soup(member.page("/club")).select("[action^='/club/switch']"))
    assert "no other phone" in text_of(member.submit(switch.replace("switch", "bring")))
