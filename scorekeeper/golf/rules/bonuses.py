"""Bonus groups. A definition here is the whole rule: its scoring and its example follow from its places."""

from collections.abc import Callable, Iterable
from itertools import chain, combinations
from typing import TYPE_CHECKING

from scorekeeper.golf.layouts.cards import JOKER
from scorekeeper.golf.layouts.shape import Places, Shape
from scorekeeper.golf.rules.definition import NUMBER, Group, Need, Placed, Rule, Says, usual
from scorekeeper.golf.rules.matching import JOKERS
from scorekeeper.golf.words import marked

if TYPE_CHECKING:
    from scorekeeper.golf.rules import Rules

_ALIKE = {3: marked("Three {cards}"), 4: marked("Four {cards}"), 6: marked("Six {cards}")}
_JACKS = Need(
    lambda rules: "J" in rules.card_values,
    marked("There are no jacks in these rules. Choose “No” here, or play with jacks."),
)


class _BonusRule(Rule):
    def saying(self, case: str) -> Says:
        phrase, sentence = super().saying(case)
        return Says(phrase, f"{self.help} {sentence}")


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


def _bonus(
    key: str, phrase: str, question: str, what: str, points: tuple[int, ...], group: Group, *needs: Need
) -> Rule:
    return _BonusRule(
        key,
        "bonuses",
        question,
        what,
        {"none": marked("No"), **usual(*points)},
        (-100, 0),
        says={NUMBER: Says(phrase, marked("That scores {number}."))},
        needs=needs,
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
        marked("four of a kind {number}"),
        marked("Does four of a kind earn a bonus?"),
        marked("Any two whole columns of one rank."),
        (-10, -20),
        Group(
            {4: marked("Four {cards} in two columns"), 6: marked("Six {cards} in two columns")}, _columns(2)
        ),
    ),
    _bonus(
        "three_columns",
        marked("six of a kind {number}"),
        marked("Does six of a kind earn a bonus?"),
        marked("Any three whole columns of one rank."),
        (-20, -15),
        Group(
            {6: marked("Six {cards} in three columns"), 9: marked("Nine {cards} in three columns")},
            _columns(3),
        ),
        Need(
            lambda rules: rules.shape.width >= 3,
            marked("This layout has no room for six of a kind. Choose “No” here, or play with more cards."),
        ),
    ),
    _bonus(
        "four_columns",
        marked("eight of a kind {number}"),
        marked("Does eight of a kind earn a bonus?"),
        marked("Any four whole columns of one rank."),
        (-20,),
        Group({8: marked("Eight {cards} in four columns")}, _columns(4)),
        Need(
            lambda rules: rules.shape.width >= 4,
            marked("This layout has no room for eight of a kind. Choose “No” here, or play with more cards."),
        ),
    ),
    _bonus(
        "square",
        marked("a block of four {number}"),
        marked("Does a block of four earn a bonus?"),
        marked("A 2×2 block of one rank (a block of six holds two, and counts twice)."),
        (-20, -25),
        Group({4: marked("Four {cards} in a block")}, lambda shape: shape.squares, overlaps=True),
    ),
    _bonus(
        "corners",
        marked("four corners {number}"),
        marked("Do four matching corners earn a bonus?"),
        marked("The four corners, all of one rank."),
        (-20, -25),
        Group({4: marked("Four {cards} in the corners")}, lambda shape: [shape.corners]),
    ),
    _bonus(
        "four_jokers",
        marked("four jokers {number}"),
        marked("Do four jokers earn a bonus?"),
        marked("Two whole columns of jokers."),
        (-20,),
        Group(_ALIKE, _columns(2), rank=JOKER),
        JOKERS,
    ),
    _bonus(
        "four_jacks",
        marked("four jacks {number}"),
        marked("Do four jacks earn a bonus?"),
        marked("Two whole columns of jacks."),
        (-20,),
        Group(_ALIKE, _columns(2), rank="J"),
        _JACKS,
    ),
    _bonus(
        "three_anywhere",
        marked("three alike anywhere {number}"),
        marked("Do three of a kind count wherever they lie?"),
        marked("Any three cards of one rank."),
        (0,),
        Group(_ALIKE, _anywhere(3)),
    ),
    _bonus(
        "four_anywhere",
        marked("four alike anywhere {number}"),
        marked("Do four of a kind count wherever they lie?"),
        marked("Any four cards of one rank."),
        (-5, -10),
        Group(_ALIKE, _anywhere(4)),
    ),
    Rule(
        "bonuses",
        "bonuses",
        marked("Does a bonus replace its cards’ points?"),
        marked("It matters only where those cards would not score 0 anyway."),
        {"replace": marked("It replaces them"), "add": marked("It is added to them")},
        says={
            "replace": Says(sentence=marked("A bonus takes the place of its cards’ points.")),
            "add": Says(marked("bonuses on top"), marked("A bonus is added to what its cards score.")),
        },
        needs=(Need(lambda rules: any(not rule.unmet(rules) for rule in rules.bonuses)),),
        example=_costly_bonus,
    ),
)
