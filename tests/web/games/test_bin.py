"""Nothing is destroyed without a way back, or without being asked for by name."""

from tests.support.client import soup, text_of
from tests.support.transfer import send


def test_the_bin_is_emptied_of_just_what_was_seen_in_it(client):
    first, second, kept = (client.start() for _ in range(3))
    client.submit(f"/games/{first}/delete")
    stale = client.page("/history/bin")
    client.submit(f"/games/{second}/delete")
    assert "nothing was done" in text_of(client.press(stale, "Erase 1 game for good"))
    assert "The bin is empty" in text_of(client.press(client.page("/history/bin"), "Erase 2 games for good"))
    assert len(client.get("/api/v1/archive").json["games"]) == 1 and client.game(kept)["id"] == kept


def players(client):
    return {each["name"]: each["id"] for each in client.get("/api/v1/club").json["players"]}


def test_a_merge_needs_a_choice_and_can_be_undone_later(client):
    theirs, _ = client.start(["Northie"]), client.start()
    before = players(client)
    url = f"/club/players/{before['Northie']}"
    assert soup(client.page(url)).select_one("[name=into] option")["value"] == ""
    assert "Choose who this is" in text_of(client.submit(url, {"into": ""}))
    client.submit(url, {"into": before["North"]})
    since = client.start()
    client.press(client.page(f"/club/players/{before['North']}"), "Undo")
    assert players(client) == before
    assert [client.game(each)["seats"][0]["name"] for each in (theirs, since)] == ["Northie", "North"]


def test_a_binned_game_that_blocks_a_merge_is_named_as_binned(client):
    client.submit(f"/games/{client.start()}/delete")
    ids = players(client)
    assert "which is in the bin" in text_of(
        client.submit(f"/club/players/{ids['East']}", {"into": ids["North"]})
    )


def test_bringing_a_game_that_went_on_after_it_was_copied_keeps_both(client, new_client):
    same, went_on, other = client.start(holes=1), client.start(holes=2), new_client()
    client.play(same, [7, 8])
    client.play(went_on, [1, 2])
    send(other, client.get("/api/v1/archive").data)
    client.play(went_on, [3, 4], first=2)
    client.press(client.open_link(other.get("/api/v1/club").json["invite_url"]), "Bring 2 games here")
    games = other.get("/api/v1/games").json["games"]
    assert sorted((game["seats"][0]["total"], game["status"]) for game in games) == [
        (1, "playing"),
        (4, "finished"),
        (7, "finished"),
    ]
