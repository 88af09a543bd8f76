"""Each night keeps what decides it."""

import io

import pytest

from tests.support.changes import lines, undo
from tests.support.client import soup
from tests.support.history import finished, texts

OWN, OTHER, FREE = "2024-01-05", "2024-01-12", "2024-01-19"


def play_night(client, on=None):
    """North has most points and wins, and East the lowest total."""
    return [finished(client, scores, on=on) for scores in ([1, 2], [1, 2], [30, 2])]


def choose(client, day, order):
    return client.submit(f"/history/nights/{day}/order", {"order": order})


def winner(client, day):
    return texts(soup(client.page(f"/history/nights/{day}")), ".laurels h2")[0].split()[0]


def copy(client, game):
    return soup(client.page(f"/games/{game}/play")).select_one("[data-served]").text


def take(client, archive):
    assert client.post("/api/v1/imports", data={"file": (io.BytesIO(archive), "club.json")}).status_code < 400


@pytest.fixture
def games(client):
    play_night(client, OTHER)
    games = play_night(client, OWN)
    choose(client, OWN, "total")
    return games


def test_new_nights_take_the_last_choice_and_past_ones_keep_their_winners(client, games):
    tonight = client.game(play_night(client)[0])["played_on"]
    assert [winner(client, day) for day in (OTHER, OWN, tonight)] == ["North", "East", "East"]
    choose(client, OTHER, "wins")
    finished(client, [1, 1])
    assert [winner(client, day) for day in (OWN, tonight)] == ["East", "East"]


def test_an_undo_puts_back_the_night_and_what_new_nights_take(client, games):
    assert lines(client)[0].startswith(
        "The night of 5 January 2024 now goes to the lowest total Was most points"
    )
    assert undo(client, "lowest total") == "Undone."
    tonight = client.game(play_night(client)[0])["played_on"]
    assert [winner(client, day) for day in (OWN, tonight)] == ["North", "North"]


def test_only_the_three_orders_are_taken(client, games):
    assert choose(client, OWN, "luck").status_code == 400
    assert choose(client, FREE, "wins").status_code == 404


def test_phones_are_told(client, games):
    assert '"night_order": "total"' in copy(client, games[0])
    before = [client.game(game)["revision"] for game in games]
    choose(client, OWN, "wins")
    assert [client.game(game)["revision"] - 1 for game in games] == before
    assert '"night_order": "wins"' in copy(client, games[0])


@pytest.mark.parametrize("title", ["", "Cup"])
@pytest.mark.parametrize("to, won_there", [(FREE, "East"), (OTHER, "North")])
def test_it_moves_with_a_whole_night_and_never_onto_another(client, games, title, to, won_there):
    client.submit(f"/history/nights/{OWN}", {"title": title})
    moved = client.submit(f"/history/nights/{OWN}/move", {"played_on": to})
    assert winner(client, to) == won_there
    client.press(moved, "Undo")
    assert [winner(client, day) for day in (OWN, OTHER)] == ["East", "North"]


def test_a_night_that_joined_another_comes_back_with_its_own(client, games):
    client.press(client.submit(f"/history/nights/{OTHER}/move", {"played_on": OWN}), "Undo")
    assert [winner(client, day) for day in (OWN, OTHER)] == ["East", "North"]


def test_the_year_counts_each_night_by_its_own_order(client, games):
    for _ in range(4):
        finished(client, [1, 2], players=["South", "West"], on=FREE)
    [east] = [each["id"] for each in client.get("/api/v1/club").json["players"] if each["name"] == "East"]
    assert "night won" in client.text(f"/stats/years/2024/players/{east}")
    choose(client, OWN, "points")
    assert "night won" not in client.text(f"/stats/years/2024/players/{east}")


def test_an_archive_carries_it_but_changes_no_night_that_a_club_has(client, new_client, games):
    archive, empty, in_use = client.get("/api/v1/archive").data, new_client(), new_client()
    take(empty, archive)
    assert empty.get("/api/v1/archive").data == archive and winner(empty, OWN) == "East"
    finished(in_use, [1, 2], on=OWN)
    take(in_use, archive)
    assert winner(in_use, OWN) == "North"


def test_it_comes_along_from_another_club(client, new_client, games):
    other = new_client()
    finished(other, [1, 2], on=FREE)
    client.press(client.open_link(other.get("/api/v1/club").json["invite_url"]), "Bring 6 games here")
    assert [winner(other, day) for day in (OWN, OTHER)] == ["East", "North"]
