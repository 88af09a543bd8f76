"""A game's rule card, and changing its rules."""

import pytest

from scorekeeper.golf.rules import DEFINITIONS
from tests.support.client import soup, text_of

CALLS = [{"name": "Run", "points": -20, "to": "instead"}, {"name": "Bold", "points": 5, "to": "others"}]


def propose(client, game_id, **answers):
    return client.submit(f"/games/{game_id}/rules", answers)


def totals(client, game_id):
    return [seat["total"] for seat in client.game(game_id)["seats"]]


def test_guests_see_the_rule_card_but_cannot_change_the_rules(client, new_client):
    game_id, guest = client.start(list("ABCDE"), joker=-5), new_client()
    assert guest.get(f"/games/{game_id}/card").status_code == 404
    guest.open_link(client.game(game_id)["table_url"])
    card = guest.text(f"/games/{game_id}/card")
    assert "two decks for five players" in card
    assert "Change the rules" not in card
    assert guest.get(f"/games/{game_id}/rules").status_code == 404
    assert guest.submit(f"/games/{game_id}/rules/preview?rules=two:2").status_code == 404


def test_preview_then_rescore_then_undo(client):
    game_id = client.start(holes=1)
    client.play(game_id, ["2 3 K / K K 4", 7])
    preview = propose(client, game_id, two="2")
    rows = [row.get_text(" ", strip=True) for row in soup(preview).select(".rescored tbody tr")]
    assert rows == ["East 7 7 none", "North 5 9 +4"]
    assert "East would win." in text_of(preview)
    assert "1 score was entered as bare points, without the cards. It stays as it is." in text_of(preview)
    assert totals(client, game_id) == [5, 7]
    rescored = client.submit(preview.request.full_path)
    assert totals(client, game_id) == [9, 7]
    client.press(rescored, "Undo")
    assert totals(client, game_id) == [5, 7]


def test_the_same_rules_change_nothing(client):
    assert "Nothing would change" in text_of(propose(client, client.start(joker=-2)))


def refused_beside(client, game_id, answers, key):
    """The words beside that rule. The game stays as it was, and the other answers are kept."""
    before = client.game(game_id)
    page = propose(client, game_id, queen="12", **answers)
    assert page.status_code == 422
    assert soup(page).select_one("[name=queen] [selected]")["value"] == "12"
    assert client.game(game_id) == before
    return soup(page).select_one(f"#{key} .error").text


@pytest.mark.parametrize("calls", [[], CALLS], ids=["no calls", "calls"])
@pytest.mark.parametrize("answers, key, named", [
    ({"joker": "none"}, "joker", "East’s entry on hole 2 has a joker"),
    ({"layout": "3x3", "match": "all-lines"}, "layout", "East’s entry on hole 2"),
    ({"deck": "play-nine"}, "deck", "East’s entry on hole 2"),
    ({"holes": "1"}, "holes", "North’s entry on hole 2"),
    ({"limit": "30"}, "limit", "North’s entry on hole 2"),
    ({"holes": "1", "calls-3-name": "New", "calls-3-typed": "1"}, "holes", "North’s entry on hole 2"),
])  # fmt: skip
def test_orphaning_an_entry_is_refused_by_name(client, calls, answers, key, named):
    game_id = client.start(joker=-2, calls=calls)
    client.play(game_id, [30, 4], [1, "X 3 4 / 5 6 7"])
    assert named in refused_beside(client, game_id, answers, key)


def test_a_call_that_was_claimed_cannot_be_dropped(client):
    game_id = client.start(calls=CALLS)
    client.enter(game_id, 1, 1, 9, calls=["Run"])
    dropped = {"calls-1-name": "", "calls-1-typed": ""}
    assert "North’s entry on hole 1 claims “Run”" in refused_beside(client, game_id, dropped, "calls")


def test_a_playoff_cannot_be_dropped_from_a_game_with_calls(client):
    game_id = client.start(holes=1, tie="playoff", calls=CALLS)
    client.play(game_id, [5, 5], [1, 2])
    assert "part of a playoff" in refused_beside(client, game_id, {"tie": DEFINITIONS["tie"].default}, "tie")


def test_a_latecomer_cannot_be_left_out_of_a_game_with_calls(client):
    game_id = client.start(calls=CALLS)
    client.play(game_id, [5, 6])
    client.submit(f"/games/{game_id}/players", {"name": "South", "hole": 2})
    assert "South joined on hole 2" in refused_beside(client, game_id, {"holes": "1"}, "holes")


def test_a_rule_that_another_depends_on_is_not_blamed_for_that(client):
    game_id = client.start(calls=CALLS)
    client.play(game_id, [5, 6], [1])
    answers = {"joker": "-2", "wild": "joker", "holes": "1"}
    assert "North’s entry on hole 2" in refused_beside(client, game_id, answers, "holes")


def test_an_entry_made_during_the_preview_is_not_orphaned(client):
    game_id = client.start(joker=-2, calls=CALLS)
    preview = propose(client, game_id, joker="none")
    client.play(game_id, ["X 3 4 / 5 6 7"])
    assert "North’s entry on hole 1" in text_of(client.submit(preview.request.full_path))
    assert client.game(game_id)["rules"] == {"joker": -2, "calls": CALLS}


@pytest.mark.parametrize("answers, note", [
    ({"holes": "9"}, "The game would no longer be over."),
    ({"out_not_lowest": "10"}, "Nobody is marked as going out on hole 1."),
    ({"lowest_bonus": "-5"}, "It stays as it is. Hole rules apply on top."),
    ({"two": "-1", "tie": "playoff"}, "The game would no longer be over."),
    ({"two": "-1"}, "North and East would share the win."),
])  # fmt: skip
def test_the_preview_says_what_else_follows(client, answers, note):
    game_id = client.start(holes=1)
    client.play(game_id, ["2 3 K / K K 4", 6])
    assert note in text_of(propose(client, game_id, **answers))


def test_the_preview_says_when_a_playoff_would_fall_away(client):
    game_id = client.start(holes=1, tie="playoff")
    client.play(game_id, ["2 3 K / K K 4", 5], [1, 2])
    assert "The playoff on hole 2 would no longer count" in text_of(propose(client, game_id, two="2"))


def test_turning_on_one_eyed_jacks_says_that_entered_jacks_stay_plain(client):
    game_id = client.start()
    preview = f"/games/{game_id}/rules/preview?rules=one_eyed_jack:0"
    assert "plain" not in client.text(preview)
    client.play(game_id, ["J 3 4 / 5 J 7", 9])
    assert "The 2 jacks already entered stay plain." in client.text(preview)
