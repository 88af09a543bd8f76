"""Reordering seats, and removing a player who was added by mistake."""

from tests.support.client import soup, text_of
from tests.support.everything import form_values

THREE = ("North", "East", "South")


def table(client, game_id):
    return [(seat["name"], seat["total"]) for seat in client.game(game_id)["seats"]]


def test_scores_who_went_out_and_a_guests_seat_move_with_their_player(client, new_client):
    game_id, guest = client.start(THREE, out_always=5), new_client()
    guest.open_link(client.play(game_id, [1, 2, 3])["table_url"])
    guest.submit(f"/games/{game_id}/seat", {"seat": 3})
    client.patch(f"/api/v1/games/{game_id}/holes/1", json={"went_out": 3})
    client.submit(f"/games/{game_id}/holes/1/seats/1/swap/3")
    client.submit(f"/games/{game_id}/players/3/up")
    assert table(client, game_id) == [("North", 3), ("South", 6), ("East", 2)]
    assert "Hole 2: South" in guest.text(f"/games/{game_id}/play")
    changes = client.page(f"/games/{game_id}/changes")
    assert "South went out" in text_of(changes) and "North: 3 points, swapped with South" in text_of(changes)
    client.press(changes, "Undo")
    assert table(client, game_id) == [("North", 3), ("East", 2), ("South", 6)]


def test_a_player_added_by_mistake_is_removed_and_can_be_put_back(client):
    game_id = client.start(("North", "Oops", "South"), holes=1)
    client.play(game_id, [1, None, 3])
    removed = client.press(client.page(f"/games/{game_id}/players/2"), "Remove: added by mistake")
    assert (table(client, game_id), client.game(game_id)["winners"]) == ([("North", 1), ("South", 3)], [1])
    assert [each["name"] for each in client.get("/api/v1/club").json["players"]] == ["North", "South"]
    client.press(removed, "Undo")
    assert table(client, game_id) == [("North", 1), ("Oops", 0), ("South", 3)]


def test_a_player_with_a_score_stays(client):
    game_id = client.start(THREE)
    client.play(game_id, [1, 2, 3])
    assert "East has a score on hole 1" in text_of(client.submit(f"/games/{game_id}/players/2/remove"))


def test_a_page_from_before_the_seats_moved_scores_for_nobody(client):
    game_id = client.start(THREE)
    url = f"/games/{game_id}/holes/1/seats/2"
    fields = form_values(soup(client.page(url)).select_one("form:has([name=cards])"))
    client.submit(f"/games/{game_id}/players/2/up")
    assert "The seats changed" in text_of(
        client.post(url, data=fields | {"cards": "9"}, follow_redirects=True)
    )
    assert client.game(game_id)["holes"] == []
