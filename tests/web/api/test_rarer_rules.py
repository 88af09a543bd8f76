"""Red kings and the drop of an exact total, from the API through to the pages."""

from tests.support.client import text_of

HALVED = {"exact_total": 100, "exact_total_to": 50}


def start(client, **rules):
    return client.post("/api/v1/games", json={"players": ["North", "South"], "rules": rules}).json["id"]


def totals(game):
    return [seat["total"] for seat in game["seats"]]


def test_red_kings_can_be_turned_off_and_on_again(client):
    game_id = start(client, king=13, red_king=0)
    assert totals(client.play(game_id, ["k k♥ 3 / 4 5 6", 1])) == [31, 1]
    for red, total in (("none", 44), (-2, 29)):
        game = client.patch(f"/api/v1/games/{game_id}", json={"rules": {"king": 13, "red_king": red}}).json
        assert totals(game) == [total, 1]


def test_turning_red_kings_on_says_that_entered_kings_are_black(client):
    client.play(game_id := start(client), ["KH 2 3 / 4 5 6", 1])
    assert "count as black" in text_of(client.page(f"/games/{game_id}/rules/preview?rules=red_king:-2"))


def test_a_drop_is_on_its_hole_with_its_reason(client):
    game = client.play(start(client, holes=3, limit=100, **HALVED), [60, 20], [40, 20], [7, 20])
    assert (totals(game), game["winners"]) == ([57, 60], [1])
    entry = game["holes"][1]["entries"][0]
    assert (entry["points"], entry["final"], entry["why"]) == (40, -10, "Total of exactly 100 −50")
    assert "Total of exactly 100, −50" in text_of(client.page(f"/games/{game['id']}"))
