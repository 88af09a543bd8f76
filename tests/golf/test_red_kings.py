import pytest

from scorekeeper.golf import GolfError, Layout, Rules, score
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.layouts import decks
from tests.golf.shorthand import game

RED = Rules.parse({"king": 13, "red_king": 0})


@pytest.mark.parametrize(
    "cards, more, total",
    [
        ("K KH 3 / 4 5 6", {}, 31),
        ("K 2 3 / KH 2 3", {}, 0),
        ("K KD 3 / KH K 4", {"square": -20}, -13),
        ("K 3 4 / KH 3 4", {"red_king": -2, "negative_pairs": "keep"}, -2),
        ("K KH K / 3 4 5", {"match": "anywhere"}, 12),
        ("KD 3 4 / 9 3 4", {"wild": "king"}, 0),
    ],
)
def test_a_red_king_has_its_own_value_and_matches_any_king(cards, more, total):
    rules = RED.but(more)
    assert score(Layout.parse(cards, rules), rules).total == total


def test_the_suit_is_kept_only_under_the_rule():
    typed = "kh k♦ k♡ / ks K♣ k"
    assert str(Layout.parse(typed, RED)) == "KH KD KH / K K K"
    assert str(Layout.parse(typed)) == "K K K / K K K"


def test_red_kings_entered_under_the_rule_are_plain_once_it_is_off():
    plain = Rules.parse({"king": 13})
    assert score(Layout.parse("KH 3 4 / 5 3 4", RED), plain).total == 18
    assert tally(game(["KH 3 4 / 5 3 4"], rules={"king": 13})).standings[1].total == 18
    with pytest.raises(GolfError, match="“K” is not a card of this deck"):
        score(Layout.parse("KH 3 4 / 5 3 4", RED), RED.but({"deck": "play-nine"}))


def test_a_deck_holds_two():
    assert decks.surplus([Layout.parse("KH KD K / 3 4 5", RED)], RED, 2) == []
    assert decks.surplus([Layout.parse("KH KD KH / 3 4 5", RED)], RED, 2) == [
        "That makes three red kings, and one deck holds two."
    ]
