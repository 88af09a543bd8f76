import subprocess
import sys

import pytest

from scorekeeper.golf import GolfError, Layout, Rules, score
from tests.support.server import ROOT


def scored(cards, rules):
    parsed = Rules.parse(rules)
    return score(Layout.parse(cards, parsed), parsed)


@pytest.mark.parametrize(
    "cards, rules, points",
    [
        ("A 2 3 / 4 5 6", {}, 17),
        ("7 8 9 / 10 J Q", {}, 54),
        ("K K 2 / A Q 3", {"king": -2, "two": 2, "ace": -1, "queen": 12}, 12),
        ("A 2 K / A 7 X", {"joker": -2, "two": 2}, 7),
        ("JH JS J / K K K", {"jack": 11}, 33),
        ("JH JS J / K K K", {"one_eyed_jack": 0}, 10),
        ("-5 0 12 3 / 1 0 11 3", {"deck": "play-nine", "layout": "2x4", "three": 50}, 19),
    ],
)
def test_card_values(cards, rules, points):
    assert scored(cards, rules).total == points


@pytest.mark.parametrize(
    "cards, rules, points",
    [
        ("2 5 K / 2 9 K", {}, 14),  # matched twos cancel
        ("J K K / Q K K", {}, 20),  # by rank, not value
        ("JH K K / J K K", {"one_eyed_jack": 0}, 0),
        ("2 5 K / 2 5 K", {"negative_pairs": "keep"}, -4),
        ("2 X K / 2 X K", {"negative_pairs": "keep-jokers", "joker": -3}, -6),
        ("2 X K / 2 X K", {"negative_pairs": "keep", "joker": -3, "joker_pair": -1}, -5),
        ("X X K / X X K", {"joker": -3, "joker_pair": -4}, -8),
        ("7 7 7 / 7 4 9", {}, 27),
        ("7 7 7 / 7 4 9", {"match": "columns-and-rows"}, 13),
        ("2 2 2 / 2 4 9", {"match": "columns-and-rows", "negative_pairs": "keep"}, 5),  # kept once
        ("7 7 7 / 7 4 9", {"match": "none"}, 41),
        ("9 4 K / 9 3 K / 5 3 K", {"layout": "3x3"}, 33),  # a whole column, or nothing
        ("9 A 3 / A 9 A / 4 A 9", {"layout": "3x3", "match": "all-lines"}, 11),
        ("3 A 9 / A 9 A / 9 A 4", {"layout": "3x3", "match": "all-lines"}, 11),
        ("3 A 9 / A 9 A / 9 A 4", {"layout": "3x3", "match": "columns-and-rows"}, 38),
        ("7 4 9 / 9 7 7", {"match": "anywhere"}, 11),
        ("J JH J / K K A", {"match": "anywhere", "one_eyed_jack": 3}, 4),  # the cheapest counts
        ("X 4 9 / 9 X X", {"match": "anywhere", "joker": -2, "joker_pair": -10}, -8),
    ],
)
def test_matching(cards, rules, points):
    assert scored(cards, rules).total == points


@pytest.mark.parametrize(
    "cards, rules, points",
    [
        ("6 3 6 / 6 4 6", {"two_columns": -10}, -3),
        ("6 6 6 / 6 6 6", {"two_columns": -10}, -10),
        ("6 6 6 / 6 6 6", {"two_columns": -10, "three_columns": -15}, -15),
        ("6 6 6 6 / 6 6 6 6", {"layout": "2x4", "two_columns": -15, "four_columns": -20}, -30),
        ("6 6 6 6 / 6 6 6 6", {"layout": "2x4", "two_columns": -5, "four_columns": -20}, -20),
        ("6 3 6 / 6 4 6", {"square": -20}, 7),
        ("3 6 6 / 4 6 6", {"square": -20}, -13),
        ("6 6 6 / 6 6 6", {"square": -20}, -40),
        ("6 6 6 / 6 6 6", {"square": -20, "two_columns": -25}, -40),  # a square shares only with squares
        ("K K K / K 6 6 / K 6 6", {"layout": "3x3", "square": -20}, -20),
        ("8 3 8 / 8 4 8", {"corners": -25}, -18),
        ("8 K 8 / K K K / 8 K 8", {"layout": "3x3", "corners": -20}, -20),
        ("X 3 X / X 4 X", {"joker": -2, "four_jokers": -20}, -13),
        ("6 3 6 / 6 4 6", {"four_jokers": -20, "four_jacks": -20}, 7),
        ("J 3 JH / JS 4 J", {"four_jacks": -20}, -13),
        ("9 3 9 / 4 9 K", {"three_anywhere": 0}, 7),
        ("9 9 9 / 4 9 K", {"four_anywhere": -5}, -1),
        ("9 9 9 / 9 9 K", {"match": "anywhere", "four_anywhere": -5}, 4),
        ("X X 3 / X X 3", {"joker": -5, "joker_pair": -2, "three_anywhere": -7}, -7),
        ("2 2 K / 2 2 K", {"negative_pairs": "keep", "two_columns": -5}, -8),  # a bonus never hurts
        ("2 2 K / 2 2 K", {"negative_pairs": "keep", "two_columns": -5, "bonuses": "add"}, -13),
        ("9 3 9 / 4 9 K", {"three_anywhere": -5, "bonuses": "add"}, 29),
    ],
)
def test_bonus_groups(cards, rules, points):
    assert scored(cards, rules).total == points


@pytest.mark.parametrize(
    "cards, rules, items",
    [
        (
            "7 K JH / 7 X 10",
            {"joker": -2},
            [
                (("7", "7"), 0, "Pair of 7s", "match", (0, 3)),
                (("K", "X"), -2, "K + Joker", None, (1, 4)),
                (("JH", "10"), 20, "J♥ + 10", None, (2, 5)),
            ],
        ),
        (
            "J J 2 / J J 2",
            {"square": -20, "negative_pairs": "keep"},
            [
                (("J",) * 4, -20, "Four jacks in a block", "square", (0, 1, 3, 4)),
                (("2", "2"), -4, "Pair of 2s", "negative_pairs", (2, 5)),
            ],
        ),
        (
            "Q Q Q / X X X",
            {"match": "columns-and-rows", "joker": 0, "joker_pair": -5},
            [
                (("Q",) * 3, 0, "Three queens in a line", "match", (0, 1, 2)),
                (("X",) * 3, -5, "Three jokers in a line", "joker_pair", (3, 4, 5)),
            ],
        ),
        (
            "5 8 / 8 5",
            {"layout": "2x2", "match": "anywhere"},
            [(("8", "8"), 0, "Pair of 8s", "match", (1, 2)), (("5", "5"), 0, "Pair of 5s", "match", (0, 3))],
        ),
    ],
)
def test_items_say_which_cards_how_many_points_and_why(cards, rules, items):
    assert list(scored(cards, rules).items) == items


def test_a_layout_is_refused_under_rules_that_cannot_score_it():
    with pytest.raises(GolfError, match="“A” is not a card of this deck"):
        score(Layout.parse("A 2 3 / 4 5 6"), Rules.parse({"deck": "play-nine"}))


def test_the_scorer_needs_only_the_standard_library():
    program = "import pkgutil, scorekeeper.golf as g\n"
    program += "for each in pkgutil.walk_packages(g.__path__, 'scorekeeper.golf.'): __import__(each.name)"
    assert subprocess.run([sys.executable, "-S", "-c", program], cwd=ROOT).returncode == 0


def test_on_equal_points_one_large_group_is_shown_in_place_of_two():
    rules = {"layout": "2x4", "two_columns": -10, "four_columns": -20}
    assert [item.rule for item in scored("6 6 6 6 / 6 6 6 6", rules).items] == ["four_columns"]


def test_a_bonus_that_saves_nothing_is_not_shown():
    assert [item.rule for item in scored("3 3 9 / 3 3 9", {"square": 0}).items] == ["match"] * 3
    assert [item.rule for item in scored("9 3 3 / 9 3 3", {"square": 0}).items] == ["match"] * 3


def test_both_one_eyed_jacks_show_their_suit():
    assert [item.reason for item in scored("JH JS J / 3 4 5", {}).items] == ["J♥ + 3", "J♠ + 4", "J + 5"]
