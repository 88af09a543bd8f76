"""A result never changes in silence."""

from datetime import timedelta

import pytest

from scorekeeper.services.games import transaction
from scorekeeper.storage.models.columns import now
from tests.support.client import served, soup, text_of
from tests.support.transfer import send

THREE = ("North", "East", "South")


def totals(game):
    return [seat["total"] for seat in game["seats"]]


def test_a_playoff_hole_never_becomes_an_ordinary_one(client, new_client):
    game_id = client.start(THREE, limit=40, tie="playoff")
    game = client.play(game_id, [10, 10, 20], [7, 7, 25], [13, 10, None])
    assert (totals(game), game["winners"]) == ([17, 17, 45], [2])
    corrected = client.submit(f"/games/{game_id}/holes/2/seats/3", {"cards": "5", "replaces": 1})
    assert totals(client.game(game_id)) == [17, 17, 25]
    assert "Set aside: playoff hole 3 (North 13, East 10)" in text_of(corrected)
    assert "East had won, and now nobody has" in text_of(corrected)

    assert totals(client.play(game_id, [1, 2, 3], first=3)) == [18, 19, 28]
    game = client.enter(game_id, 2, 3, 25, replaces=2).json
    assert (totals(game), game["winners"]) == ([17, 17, 45], [2])
    assert "Set aside: hole 3 (North 1, East 2, South 3)" in client.text(f"/games/{game_id}")

    other = new_client()
    send(other, client.get("/api/v1/archive").data)
    assert other.get("/api/v1/archive").data == client.get("/api/v1/archive").data


def test_a_limit_reached_earlier_sets_the_later_holes_aside_until_it_is_undone(client):
    game_id = client.start(limit=40)
    client.play(game_id, [10, 5], [3, 4], [1, 35])
    corrected = client.submit(f"/games/{game_id}/holes/1/seats/1", {"cards": "50", "replaces": 1})
    assert text_of(corrected).count("Set aside") == 2
    assert "North had won, and now East wins" in text_of(corrected)
    assert "Set aside" not in text_of(client.press(corrected, "Undo"))
    assert totals(client.game(game_id)) == [14, 44]


def test_every_way_to_change_a_winner_says_so(client):
    ways = [
        lambda at: client.enter(at, 1, 1, 30, replaces=1),
        lambda at: client.submit(f"/games/{at}/holes/1/seats/1/swap/2"),
        lambda at: client.submit(f"/games/{at}/holes/1/seats/1", {"points": "20"}),
        lambda at: client.patch(f"/api/v1/games/{at}", json={"rules": {"holes": 1, "king": 10}}),
        lambda at: [client.patch(f"/api/v1/games/{at}/holes/1", json={"went_out": out}) for out in (2, 1)],
        lambda at: client.submit(f"/games/{at}/players/1/leave"),
    ]
    for way in ways:
        game_id = client.start(holes=1, out_always=20)
        client.play(game_id, ["K K K / A A 3", 9])
        assert "result changed" not in client.text(f"/games/{game_id}")
        way(game_id)
        for page in ("", "/changes"):
            assert "North had won, and now East wins" in client.text(f"/games/{game_id}{page}")


def step(client, game_id, place, change):
    """One edit, as the play page sends it. SEAT stands for North's key."""
    copy = served(client.page(f"/games/{game_id}/play"))["game"]
    north = copy["places"]["order"][0]
    place = place.replace("SEAT", north)
    was = copy["places"].get(place)
    steps = [{"key": "one", "edits": [[place, was, was | change if was else north]]}]
    message = {name: copy[name] for name in ("id", "uid", "club", "mark")}
    client.post("/api/v1/phone/steps", json={"games": [{**message, "ref": "r", "steps": steps}]})


LAST_WORDS = {
    "a call, as a step": lambda client, at: step(client, at, "score:1:SEAT", {"calls": ["Queen"]}),
    "a call, by form": lambda client, at: client.submit(
        f"/games/{at}/holes/1/seats/1/calls", {"call": "Queen"}
    ),
    "a call, by API": lambda client, at: client.enter(at, 1, 1, 1, calls=["Queen"], replaces=1),
    "went out, as a step": lambda client, at: step(client, at, "out:1", None),
    "went out, by form": lambda client, at: client.submit(f"/games/{at}/holes/1/went-out", {"seat": 1}),
    "went out, by API": lambda client, at: client.patch(f"/api/v1/games/{at}/holes/1", json={"went_out": 1}),
}


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("way", LAST_WORDS)
def test_what_is_said_of_the_last_hand_is_part_of_the_result_unless_it_comes_late(
    client, monkeypatch, way, late
):
    game_id = client.start(holes=1, out_always=20, calls=[{"name": "Queen", "points": 30, "to": "self"}])
    client.play(game_id, [1, 9])
    if late:
        monkeypatch.setattr(transaction, "now", lambda: now() + timedelta(hours=1))
    LAST_WORDS[way](client, game_id)
    assert client.game(game_id)["winners"] == [2]
    assert ("result changed" in client.text(f"/games/{game_id}/changes")) == late


def saved_rules(client, **rules):
    return client.submit("/rules", {"name": "Ours", **rules}).request.path


def test_a_rematch_of_a_paper_game_has_the_sets_hole_rules(client):
    set_id = saved_rules(client, out_not_lowest="double", tie="playoff").rpartition("/")[2]
    fields = {"played_on": "2024-01-01", "holes": 9, "rules": set_id, "names-0": "North", "scores-0": "40"}
    paper = client.submit("/history/paper", fields).request.path
    rematch = client.game(client.submit(f"{paper}/rematch").request.path.split("/")[2])
    assert (rematch["rules_name"], rematch["rules"]) == (
        "Ours",
        {"out_not_lowest": "double", "tie": "playoff"},
    )


def test_new_game_offers_a_set_as_it_is_now(client):
    url = saved_rules(client, joker="-2")
    client.submit(f"{url}/default", {"off": 1})
    client.start(joker=-2)
    client.submit(f"{url}/edit", {"name": "Ours", "joker": "-5"})
    assert (
        soup(client.page("/games/new")).select_one("[name=rules][checked]")["value"] == url.rpartition("/")[2]
    )


def test_changes_names_a_rule_with_its_old_and_new_values(client):
    game_id = client.start()
    client.patch(f"/api/v1/games/{game_id}", json={"rules": {"king": 10}})
    assert "kings worth? 0 → +10" in client.text(f"/games/{game_id}/changes")
