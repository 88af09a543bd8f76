"""People arrive late, leave early, and get entered under the wrong name."""

import pytest

from tests.support.client import soup, text_of


@pytest.fixture
def game_id(client):
    game_id = client.start(["North", "Eest"])
    client.play(game_id, [5, 9], [7, 1], [2, 3])
    return game_id


def seats(client, game_id):
    return [(seat["name"], seat["total"], seat["place"]) for seat in client.game(game_id)["seats"]]


def roster(client):
    return [player["name"] for player in client.get("/api/v1/club").json["players"]]


def test_someone_joins_at_hole_4(client, game_id):
    assert soup(client.page(f"/games/{game_id}/players")).select_one("#hole [selected]")["value"] == "4"
    joined = client.submit(f"/games/{game_id}/players", {"name": "South", "hole": 4})
    assert "South joined on hole 4, and takes each missed hole’s highest score" in text_of(joined)
    assert seats(client, game_id)[2] == ("South", 9 + 7 + 3, 3)
    client.submit(f"/games/{game_id}/holes/1/seats/3", {"cards": "0"})
    assert seats(client, game_id)[2] == ("South", 10, 1)


def test_joining_can_be_undone(client, game_id):
    client.press(client.submit(f"/games/{game_id}/players", {"name": "South", "hole": 4}), "Undo")
    assert len(seats(client, game_id)) == 2
    assert "South was removed" in client.text(f"/games/{game_id}/changes")


def test_someone_leaves_and_the_game_ends_without_them(client, game_id):
    client.press(client.page(f"/games/{game_id}/players/2"), "Eest has left")
    assert "left the game before hole 4" in client.enter(game_id, 4, 2, 1).json["error"]
    assert client.play(game_id, *[[9]] * 6, first=4)["winners"] == [1]
    assert seats(client, game_id)[1] == ("Eest", 13, None)
    assert "Someone has to stay" in text_of(client.submit(f"/games/{game_id}/players/1/leave"))


def test_a_misspelled_name_is_fixed_everywhere(client, game_id):
    other = client.start(["Eest"])
    revision = client.game(other)["revision"]
    client.submit(f"/games/{game_id}/players/2", {"name": "East"})
    assert (roster(client), seats(client, other)[0][0]) == (["East", "North"], "East")
    assert client.game(other)["revision"] > revision


def test_a_misspelling_of_a_known_player_becomes_that_player(client, game_id):
    client.start(["East"])
    client.submit(f"/games/{game_id}/players/2", {"name": "east"})
    assert (roster(client), seats(client, game_id)[1]) == (["East", "North"], ("East", 13, 1))


def test_giving_a_seat_to_someone_else_leaves_other_games_alone(client, game_id):
    other = client.start(["Eest"])
    client.submit(f"/games/{game_id}/players/2", {"name": "West", "someone_else": "y"})
    assert (seats(client, game_id)[1][0], seats(client, other)[0][0]) == ("West", "Eest")


def test_two_seats_cannot_take_one_name(client, game_id):
    assert "North is here twice" in text_of(client.submit(f"/games/{game_id}/players/2", {"name": "NORTH"}))


def test_two_entries_under_each_others_names_are_swapped(client, game_id):
    swapped = client.press(client.page(f"/games/{game_id}/holes/1/seats/1"), "Swap with Eest")
    assert seats(client, game_id) == [("North", 18, 2), ("Eest", 9, 1)]
    client.press(swapped, "Undo")
    assert seats(client, game_id) == [("North", 14, 2), ("Eest", 13, 1)]


def test_an_entry_made_blank_is_missing_until_anyone_enters_it(client, game_id):
    client.press(client.page(f"/games/{game_id}/holes/1/seats/1"), "Make it blank")
    assert [entry["seat"] for entry in client.game(game_id)["holes"][0]["entries"]] == [2]
    assert client.enter(game_id, 1, 1, 4).json["holes"][0]["entries"][0]["version"] == 3


def test_a_swap_is_undone_whole_from_the_list_of_changes(client, game_id):
    client.submit(f"/games/{game_id}/holes/1/seats/1/swap/2")
    changes = client.page(f"/games/{game_id}/changes")
    assert "Eest: 5 points, swapped with North" in text_of(changes)
    client.press(changes, "Undo")
    assert seats(client, game_id) == [("North", 14, 2), ("Eest", 13, 1)]


def test_two_quick_corrections_that_mirror_each_other_are_no_swap(client, game_id):
    one, other = client.game(game_id)["holes"][0]["entries"]
    for seat, entry in ((1, other), (2, one)):
        client.enter(game_id, 1, seat, entry["layout"] or entry["points"], replaces=1)
    assert "swapped" not in client.text(f"/games/{game_id}/changes")
