"""Bonus groups. A definition here is the whole rule: the scorer finds the group from its places."""

from collections.abc import Callable, Iterable
from itertools import chain, combinations

from scorekeeper.golf.cards import JOKER
from scorekeeper.golf.rules.definition import Group, Rule, usual
from scorekeeper.golf.shape import Places, Shape


def _columns(count: int) -> Callable[[Shape], Iterable[Places]]:
    return lambda shape: (tuple(sorted(chain(*some))) for some in combinations(shape.columns, count))


def _anywhere(count: int) -> Callable[[Shape], Iterable[Places]]:
    return lambda shape: combinations(range(shape.size), count)


def _bonus(key: str, label: str, help: str, points: tuple[int, ...], example: str, group: Group) -> Rule:
    return Rule(key, "bonuses", label, help, {"none": "No", **usual(*points)}, (-100, 0), example, group)


BONUSES = (
    _bonus(
        "two_columns",
        "Does four of a kind earn a bonus?",
        "Any two whole columns of one rank.",
        (-10, -20),
        "6 3 6 / 6 4 6",
        Group("{count} {ranks} in two columns", _columns(2)),
    ),
    _bonus(
        "three_columns",
        "Does six of a kind earn a bonus?",
        "Any three whole columns of one rank.",
        (-20, -15),
        "6 6 6 / 6 6 6",
        Group("{count} {ranks} in three columns", _columns(3)),
    ),
    _bonus(
        "four_columns",
        "Does eight of a kind earn a bonus?",
        "Any four whole columns of one rank.",
        (-20,),
        "6 6 6 6 / 6 6 6 6",
        Group("{count} {ranks} in four columns", _columns(4)),
    ),
    _bonus(
        "square",
        "Does a block of four earn a bonus?",
        "A 2×2 block of one rank. A block of six holds two, so it scores twice.",
        (-20, -25),
        "J J 3 / J J 4",
        Group("{count} {ranks} in a block", lambda shape: shape.squares, overlaps=True),
    ),
    _bonus(
        "corners",
        "Do four matching corners earn a bonus?",
        "The four corners, all of one rank.",
        (-20, -25),
        "8 3 8 / 8 4 8",
        Group("{count} {ranks} in the corners", lambda shape: [shape.corners]),
    ),
    _bonus(
        "four_jokers",
        "Do four jokers earn a bonus?",
        "Two whole columns of jokers.",
        (-20,),
        "X X 3 / X X 4",
        Group("{count} {ranks}", _columns(2), rank=JOKER),
    ),
    _bonus(
        "four_jacks",
        "Do four jacks earn a bonus?",
        "Two whole columns of jacks.",
        (-20,),
        "J 3 J / J 4 J",
        Group("{count} {ranks}", _columns(2), rank="J"),
    ),
    _bonus(
        "three_anywhere",
        "Do three of a kind count wherever they lie?",
        "Any three cards of one rank.",
        (0,),
        "9 3 9 / 4 9 K",
        Group("{count} {ranks}", _anywhere(3)),
    ),
    _bonus(
        "four_anywhere",
        "Do four of a kind count wherever they lie?",
        "Any four cards of one rank.",
        (-5, -10),
        "9 9 9 / 4 9 K",
        Group("{count} {ranks}", _anywhere(4)),
    ),
    Rule(
        "bonuses",
        "bonuses",
        "Does a bonus replace its cards’ points?",
        "A bonus is scored either in place of its cards or on top of them.",
        {"replace": "It replaces them", "add": "It is added to them"},
        example="2 2 3 / 2 2 4",
    ),
)
