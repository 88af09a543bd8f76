"""Organisers, players and their phones."""

import pytest

from tests.support.client import soup, text_of


def club(client):
    return client.get("/api/v1/club").json


def phones(client):
    return [each.text for each in soup(client.page("/club")).select(".phones b")]


def button(client, spoken):
    """Gives a function that presses it, on the club's page as it is now."""
    form = soup(client.page("/club")).select_one(f'[aria-label="{spoken}"]').parent
    return lambda: client.submit(
        form["action"], {each["name"]: each["value"] for each in form.select("input")}
    )


@pytest.fixture
def game_id(client):
    return client.start(holes=1)


@pytest.fixture
def player(client, new_client, game_id):
    player = new_client()
    player.open_link(club(client)["players_url"])
    player.page("/history")  # more than a link's preview does
    return player


def test_the_players_link_comes_first_and_a_player_has_no_other(client, player):
    links = [each["value"] for each in soup(client.page("/club")).select("input[readonly]")]
    assert links == [club(client)["players_url"], club(client)["invite_url"]]
    assert club(player) == club(client) | {"invite_url": None}


def test_a_player_starts_scores_and_corrects_games_and_keeps_rules(client, player):
    game_id = player.start(holes=1)
    player.play(game_id, [1, 2])
    player.enter(game_id, 1, 1, 9, replaces=1)
    player.submit("/rules", {"name": "Ours", "joker": "-2"})
    assert client.game(game_id)["winners"] == [2]
    assert "Ours" in client.text("/games/new")


def test_a_link_can_raise_a_phone_and_never_lowers_one(client, player):
    links = club(client)
    player.open_link(links["invite_url"])
    player.open_link(links["players_url"])
    assert club(player) == links


def test_an_organiser_promotes_a_phone_and_can_undo_it(client, player):
    promoted = button(client, "Make organiser: Program 2")()
    assert club(player)["invite_url"]
    client.press(promoted, "Undo")
    assert club(player)["invite_url"] is None


def test_each_link_is_replaced_alone_and_once(client, player, new_client):
    old, stale = club(client), client.page("/club")
    client.press(client.page("/club"), "Replace the players’ link")
    new = club(client)
    client.press(stale, "Replace the players’ link")
    assert club(client) == new == old | {"players_url": club(player)["players_url"]}
    assert new_client().get(old["players_url"]).status_code == 404


def test_the_last_organiser_signs_out_only_after_seeing_the_way_back(client, player, new_client):
    link = club(client)["invite_url"]
    new_client().get(link)  # a chat app's preview is no second organiser
    asked = button(client, "Sign out Program")()
    assert link in asked.text
    assert club(client)["invite_url"] == link
    client.press(asked, "I have kept the link: sign out")
    assert phones(player) == ["Program 2"]


def test_the_last_organiser_cannot_step_down(client, player):
    own = soup(client.page("/club")).select_one('[aria-label="Sign out Program"]').parent["action"]
    assert "only organiser" in text_of(client.submit(own.replace("sign-out", "player")))


def test_a_player_signs_their_own_phone_out(client, player):
    button(player, "Sign out Program 2")()
    assert phones(client) == ["Program"]


def test_a_phone_that_is_signed_out_cannot_come_back_by_a_table_link(client, player, game_id):
    link, first, stale = (
        player.game(game_id)["table_url"],
        *(button(client, "Sign out Program 2") for _ in "ab"),
    )
    first()
    assert player.get(link).status_code == 404
    assert player.enter(game_id, 1, 1, 5).status_code == 404
    assert "signed out already" in text_of(stale())


def test_a_device_counts_once_it_has_sent_its_cookie_back(client, new_client, game_id):
    opener = new_client()
    assert opener.get(club(client)["players_url"]).status_code == 303
    assert phones(client) == ["Program"]
    opener.game(game_id)
    assert phones(client) == ["Program", "Program 2"]


def test_a_phone_is_asked_whose_it_is_and_keeps_that_name(client, player, game_id):
    assert player.get("/api/v1/phone").json["nameless"]
    assert "cannot be blank" in text_of(player.submit("/club/phone", {"label": " "}))
    player.submit("/club/phone", {"player": "East"})
    assert not player.get("/api/v1/phone").json["nameless"]
    player.submit(f"/games/{game_id}/seat", {"seat": 1})
    client.submit(f"/games/{game_id}/seat", {"seat": 2})
    assert phones(client) == ["East’s phone 2", "East’s phone"]
    player.enter(game_id, 1, 1, 5)
    assert "It came from East’s phone." in client.enter(game_id, 1, 1, 6).json["error"]


def test_a_player_left_alone_in_a_club_cannot_take_its_games_away(client, player, new_client):
    client.press(button(client, "Sign out Program")(), "I have kept the link: sign out")
    other = new_client()
    other.start()
    player.open_link(club(other)["invite_url"])
    switch = soup(player.page("/club")).select_one("[action^='/club/switch']")["action"]
    assert player.submit(switch.replace("switch", "bring")).status_code == 422
    assert len(other.get("/api/v1/games").json["games"]) == 1
