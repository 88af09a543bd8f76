import pytest

from scorekeeper.golf import Layout, Rules
from scorekeeper.golf.layouts.decks import deck_count, surplus


@pytest.mark.parametrize(
    "preset, counts",
    [
        ("standard", {1: 1, 4: 1, 5: 2, 8: 2, 9: 3, 16: 3}),
        ("four-card", {4: 1, 5: 2, 16: 3}),
        ("eight-card", {3: 1, 4: 2, 7: 3, 16: 4}),
        ("wild-night", {2: 2, 16: 2}),
        ("play-nine", {6: 1, 7: 2, 12: 2, 13: 3}),
    ],
)
def test_decks_for_a_table(preset, counts):
    assert {players: deck_count(Rules.preset(preset), players) for players in counts} == counts


@pytest.mark.parametrize(
    "cards, rules, warning",
    [
        ("7 7 7 / 7 K K", {}, None),
        ("7 7 7 / 7 7 K", {}, "That makes five 7s, and one deck holds four."),
        ("7 7 7 / 7 7 K", {"decks": 2}, None),
        ("X X X / 7 7 K", {"joker": 0}, "That makes three jokers, and one deck holds two."),
        ("X X X / X X K", {"joker": 0, "decks": 2}, "That makes five jokers, and two decks hold four."),
        ("JH JS JH / 7 7 K", {}, None),
        (
            "JH JS JH / 7 7 K",
            {"one_eyed_jack": 0},
            "That makes three one-eyed jacks, and one deck holds two.",
        ),
        ("7 7 7 7 / 7 7 7 7", {"deck": "play-nine", "layout": "2x4"}, None),
        ("JH 5 6 / 7 7 K", {"one_eyed_jack": 0}, None),
        (
            "777 777 777",
            {"deck": "play-nine", "layout": "3x3"},
            "That makes nine 7s, and one deck holds eight.",
        ),
        ("-5 -5 -5 / -5 -5 0", {"deck": "play-nine"}, "That makes five −5s, and one deck holds four."),
    ],
)
def test_more_of_a_card_than_the_decks_hold(cards, rules, warning):
    parsed = Rules.parse(rules)
    assert surplus([Layout.parse(cards, parsed)], parsed, 2) == ([warning] if warning else [])
