"""Bonus groups. A definition here is the whole rule: its scoring and its example follow from its places."""

from collections.abc import Callable, Iterable
from itertools import chain, combinations
from typing import TYPE_CHECKING

from scorekeeper.golf.layouts.cards import JOKER, name
from scorekeeper.golf.layouts.shape import Places, Shape
from scorekeeper.golf.rules.definition import NUMBER, Group, Need, Placed, Rule, Says, usual

if TYPE_CHECKING:
    from scorekeeper.golf.rules import Rules


def _columns(count: int) -> Callable[[Shape], Iterable[Places]]:
    return lambda shape: (tuple(sorted(chain(*some))) for some in combinations(shape.columns, count))


def _anywhere(count: int) -> Callable[[Shape], Iterable[Places]]:
    return lambda shape: combinations(range(shape.size), count)


def _shown(group: Group, rules: "Rules", card: str = "6") -> Placed:
    """The group where it looks least like any other: clear of the bonuses that are on, and spread out."""
    shape = rules.shape
    others = (rule.group for rule in rules.bonuses if rule.group and rule.group is not group)
    rivals = [set(places) for other in others for places in other.places(shape)]

    def clarity(places: Places) -> tuple[int, int, int, int]:
        rows, columns = {at // shape.width for at in places}, {at % shape.width for at in places}
        clashes = sum(rival.issubset(places) for rival in rivals)
        return -clashes, len(columns), len(rows), max(columns) - min(columns)

    return dict.fromkeys(max(group.places(shape), key=clarity), group.rank or card)


def _bonus(key: str, called: str, label: str, what: str, points: tuple[int, ...], group: Group) -> Rule:
    needs = [
        Need(
            lambda rules: any(group.places(rules.shape)),
            f"This layout has no room for {called}. Choose “No” here, or play with more cards.",
        )
    ]
    if rank := group.rank:
        needs.append(
            Need(
                lambda rules: rank in rules.card_values,
                f"There are no {name(rank)}s in these rules. Choose “No” here, or play with {name(rank)}s.",
            )
        )
    return Rule(
        key,
        "bonuses",
        label,
        what,
        {"none": "No", **usual(*points)},
        (-100, 0),
        says={NUMBER: Says(f"{called} {{n}}", f"{what} That scores {{n}}.")},
        needs=tuple(needs),
        example=lambda rules: _shown(group, rules),
        group=group,
    )


def _costly_bonus(rules: "Rules") -> Placed:
    """A bonus that is on, made of cards that may score something by themselves."""
    cheapest = min(rules.card_values, key=rules.card_values.__getitem__)
    groups = (rule.group for rule in rules.bonuses if rule.group and not rule.unmet(rules))
    return _shown(next(groups), rules, cheapest)


BONUSES = (
    _bonus(
        "two_columns",
        "four of a kind",
        "Does four of a kind earn a bonus?",
        "Any two whole columns of one rank.",
        (-10, -20),
        Group("{count} {ranks} in two columns", _columns(2)),
    ),
    _bonus(
        "three_columns",
        "six of a kind",
        "Does six of a kind earn a bonus?",
        "Any three whole columns of one rank.",
        (-20, -15),
        Group("{count} {ranks} in three columns", _columns(3)),
    ),
    _bonus(
        "four_columns",
        "eight of a kind",
        "Does eight of a kind earn a bonus?",
        "Any four whole columns of one rank.",
        (-20,),
        Group("{count} {ranks} in four columns", _columns(4)),
    ),
    _bonus(
        "square",
        "a block of four",
        "Does a block of four earn a bonus?",
        "A 2×2 block of one rank (a block of six holds two, and counts twice).",
        (-20, -25),
        Group("{count} {ranks} in a block", lambda shape: shape.squares, overlaps=True),
    ),
    _bonus(
        "corners",
        "four corners",
        "Do four matching corners earn a bonus?",
        "The four corners, all of one rank.",
        (-20, -25),
        Group("{count} {ranks} in the corners", lambda shape: [shape.corners]),
    ),
    _bonus(
        "four_jokers",
        "four jokers",
        "Do four jokers earn a bonus?",
        "Two whole columns of jokers.",
        (-20,),
        Group("{count} {ranks}", _columns(2), rank=JOKER),
    ),
    _bonus(
        "four_jacks",
        "four jacks",
        "Do four jacks earn a bonus?",
        "Two whole columns of jacks.",
        (-20,),
        Group("{count} {ranks}", _columns(2), rank="J"),
    ),
    _bonus(
        "three_anywhere",
        "three alike anywhere",
        "Do three of a kind count wherever they lie?",
        "Any three cards of one rank.",
        (0,),
        Group("{count} {ranks}", _anywhere(3)),
    ),
    _bonus(
        "four_anywhere",
        "four alike anywhere",
        "Do four of a kind count wherever they lie?",
        "Any four cards of one rank.",
        (-5, -10),
        Group("{count} {ranks}", _anywhere(4)),
    ),
    Rule(
        "bonuses",
        "bonuses",
        "Does a bonus replace its cards’ points?",
        "It matters only where those cards would not score 0 anyway.",
        {"replace": "It replaces them", "add": "It is added to them"},
        says={
            "replace": Says(sentence="A bonus takes the place of its cards’ points."),
            "add": Says("bonuses on top", "A bonus is added to what its cards score."),
        },
        needs=(Need(lambda rules: any(not rule.unmet(rules) for rule in rules.bonuses)),),
        example=_costly_bonus,
    ),
)
