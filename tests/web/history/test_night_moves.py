"""A night's words and link stay with that night."""

from urllib.parse import urlsplit

import pytest

from tests.support.changes import joined, lines, undo
from tests.support.client import soup, text_of
from tests.support.history import finished

OWN, OTHER, FREE = "2024-01-05", "2024-01-12", "2024-01-19"


@pytest.fixture
def game(client):
    finished(client, [1, 2], players=["Not", "Shared"], on=OTHER)
    game = finished(client, [1, 2], on=OWN)
    client.submit(f"/history/nights/{OWN}", {"title": "Birthday", "note": "Cake"})
    return game


@pytest.fixture
def link(client, game):
    return share(client, OWN)


def share(client, day):
    made = soup(client.submit(f"/history/nights/{day}/share/link")).select_one(".copyable input")
    return urlsplit(made["value"]).path


def titles(client):
    return {each["played_on"]: each["title"] for each in client.get("/api/v1/archive").json["nights"]}


def move(client, old, new):
    return client.submit(f"/history/nights/{old}/move", {"played_on": new})


def shows_only_its_night(client, link):
    return "Birthday" in (shown := client.text(link)) and "North" in shown and "Shared" not in shown


@pytest.mark.parametrize("whole", [False, True], ids=["its only game", "the night"])
@pytest.mark.parametrize("to, words_on", [(OTHER, OWN), (FREE, FREE)])
def test_words_and_link_go_only_to_a_free_date_and_come_back(client, game, link, whole, to, words_on):
    moved = move(client, OWN, to) if whole else client.submit(f"/games/{game}/date", {"played_on": to})
    assert (client.game(game)["played_on"], titles(client)) == (to, {words_on: "Birthday"})
    assert client.get(link).status_code == (200 if to == FREE else 404)
    client.press(moved, "Undo")
    assert (client.game(game)["played_on"], titles(client)) == (OWN, {OWN: "Birthday"})
    assert shows_only_its_night(client, link)


def test_an_undo_takes_no_words_that_the_move_did_not_bring(client, game):
    client.submit(f"/games/{game}/delete")
    client.press(move(client, OTHER, OWN), "Undo")
    assert titles(client) == {OWN: "Birthday"}


def test_a_player_moves_every_game_at_once_and_back(client, new_client, game):
    second, binned = (finished(client, [3, 4], on=OWN) for _ in range(2))
    client.submit(f"/games/{binned}/delete")
    player = joined(client, new_client())
    moved = move(player, OWN, OTHER)
    assert "3 games" in text_of(moved)
    assert lines(client)[0].startswith("The night of 5 January 2024 was moved to 12 January 2024")
    assert "Date changed from 5 January 2024 to 12 January 2024" in client.text(f"/games/{second}/changes")
    assert "2 games" in text_of(player.press(moved, "Undo"))
    assert "1 game" in client.text(f"/history/nights/{OTHER}")
    move(client, OWN, FREE)
    client.submit(f"/history/bin/{binned}/restore")
    assert client.game(binned)["played_on"] == FREE


def test_moving_back_says_what_is_in_the_way(client, game, link):
    moved = move(client, OWN, FREE)
    move(client, OTHER, OWN)
    assert undo(client, "moved to 19 January") == "5 January 2024 has another night now. Move that one first."
    assert "has another night now" in text_of(client.press(moved, "Undo"))
    assert shows_only_its_night(client, link)


@pytest.mark.parametrize("erased", [False, True])
def test_a_later_game_on_its_date_never_revives_a_link(client, game, link, erased):
    client.submit(f"/games/{game}/delete")
    if erased:
        client.submit("/history/bin/empty")
        assert titles(client) == {}
    later = finished(client, [5, 6], players=["Not", "Shared"], on=OWN)
    client.submit(f"/games/{later}/delete")
    client.submit(f"/history/bin/{later}/restore")
    assert client.get(link).status_code == 404
    assert link not in client.page(f"/history/nights/{OWN}/share").text
    assert share(client, OWN) != link


def test_a_withdrawn_link_comes_back_only_for_its_own_night(client, game, link):
    client.submit(f"/history/nights/{OWN}/share/withdraw")
    client.submit(f"/games/{game}/delete")
    client.submit("/history/bin/empty")
    move(client, OTHER, OWN)
    assert undo(client, "was withdrawn").endswith("so it stays withdrawn.")
    assert client.get(link).status_code == 404


def test_a_link_outlives_the_first_game_of_its_night(client, game, link):
    finished(client, [3, 4], on=OWN)
    client.submit(f"/games/{game}/delete")
    client.submit("/history/bin/empty")
    assert shows_only_its_night(client, link)


def test_two_nights_words_never_join(client, game):
    client.submit(f"/history/nights/{OTHER}", {"title": "Cup"})
    before = client.get("/api/v1/archive").json["nights"]
    assert "Any title, place, note and link stay with 5 Jan 2024" in text_of(move(client, OWN, OTHER))
    assert client.get("/api/v1/archive").json["nights"] == before


def test_words_stay_with_the_games_that_stay(client, game):
    finished(client, [3, 4], on=OWN)
    client.submit(f"/games/{game}/date", {"played_on": FREE})
    assert titles(client) == {OWN: "Birthday"}


def test_words_brought_to_a_night_that_has_its_own_are_kept_in_the_list(client, new_client, game):
    other = new_client()
    for day in (OWN, FREE):
        finished(other, [1, 2], on=day)
        other.submit(f"/history/nights/{day}", {"title": "Caravan", "note": "Rain"})
    other.press(other.open_link(client.get("/api/v1/club").json["invite_url"]), "Bring 2 games here")
    assert titles(client) == {OWN: "Birthday", FREE: "Caravan"}
    assert "Was “Caravan” · “Rain”" in lines(client)[1]
