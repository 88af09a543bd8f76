"""Works out a six-card table's rules from what it scores one layout of each shape.

Every way of matching and of counting a bonus starts as a candidate. An answer rules some out, and gives the
rest the points of one rule. An answer that none can give is set aside, and named in the result.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import product
from typing import NamedTuple

from scorekeeper.golf.finder import shapes
from scorekeeper.golf.finder.shapes import Probe
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.layouts.scoring import score
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.words import t

_WAYS = ("match", "negative_pairs", "bonuses")
_SURE_TO_COUNT = -100  # the lowest that a bonus can be
_MOST_CLOSE_CALLS = 3


class Question(NamedTuple):
    title: str
    layout: Layout
    offered: int  # its score under the rules so far


class Answer(NamedTuple):
    title: str
    layout: Layout
    points: int | None  # None for "Not sure"
    scored: int  # by the rules that were found
    screen: int  # from 1

    @property
    def is_unexplained(self) -> bool:
        return self.points not in (None, self.scored)


class Inquiry:
    """Ask the last of `screens` until `is_over`. `values` has the card values, and which card is wild."""

    def __init__(self, values: Rules, given: Mapping[Layout, int | None]) -> None:
        self.values, self.given = values, given
        self.screens: list[list[Question]] = []
        self._candidates = list(_every_way(values))
        self.is_over = all(self._ask(probes) for probes in self._probes() if probes)

    @property
    def rules(self) -> Rules:
        """The simplest that fit."""
        return min(self._candidates, key=lambda each: len(each.changes))

    @property
    def answers(self) -> list[Answer]:
        return [
            Answer(title, layout, self.given[layout], _total(layout, self.rules), number)
            for number, screen in enumerate(self.screens, 1)
            for title, layout, _ in screen
            if layout in self.given
        ]

    @cached_property
    def unsettled(self) -> list[str]:
        """The keys on which other rules differ that fit the answers as well, but score otherwise."""
        rules, close = self.rules, self._close_call()
        rivals = [each for each in self._candidates if close and _total(close, each) != _total(close, rules)]
        differences = ([key for key in DEFINITIONS if each[key] != rules[key]] for each in rivals)
        return min(differences, key=len, default=[])

    @property
    def fits(self) -> bool:
        return all(each.points == each.scored for each in self.answers)

    @property
    def is_sure(self) -> bool:
        return self.fits and not self.unsettled

    def _probes(self) -> Iterator[list[Probe]]:
        yield from shapes.screens(self.values)
        yield shapes.second_looks(self.rules)
        for _ in range(_MOST_CLOSE_CALLS):
            if not (self.fits and (layout := self._close_call())):
                return
            yield [Probe(t("One more, to be sure"), [layout])]

    def _ask(self, probes: list[Probe]) -> bool:
        """Adds a screen, and learns from its answers if it has them all."""
        layouts = [self._most_telling(probe) for probe in probes]
        asked = list(zip(probes, layouts, strict=True))
        self.screens.append([Question(probe.title, at, _total(at, self.rules)) for probe, at in asked])
        if not all(layout in self.given for layout in layouts):
            return False
        for probe, layout in asked:
            if (points := self.given[layout]) is not None:
                read = (new for old in self._candidates for new in _readings(old, probe.key, layout, points))
                self._candidates = list(dict.fromkeys(read)) or self._candidates
        return True

    def _most_telling(self, probe: Probe) -> Layout:
        """Where the smallest bonus would show, or else where the candidates differ most."""
        if key := probe.key:
            rules, rewarded = self.rules, self.rules.but({key: _SURE_TO_COUNT})
            return max(probe.layouts, key=lambda layout: _total(layout, rules) - _total(layout, rewarded))
        return max(probe.layouts, key=self._outcomes)

    def _close_call(self) -> Layout | None:
        layouts = shapes.close_calls(self.values) if len(self._candidates) > 1 else []
        return next((each for each in layouts if self._outcomes(each) > 1), None)

    def _outcomes(self, layout: Layout) -> int:
        return len({_total(layout, rules) for rules in self._candidates})


def _every_way(values: Rules) -> Iterator[Rules]:
    matches = [each for each in DEFINITIONS["match"].choices if not DEFINITIONS["match"].unmet(values, each)]
    minus = DEFINITIONS["negative_pairs"]
    possible = [each for each in minus.choices if each == minus.default or not minus.unmet(values, each)]
    for ways in product(matches, possible, DEFINITIONS["bonuses"].choices):
        yield values.but(dict(zip(_WAYS, ways, strict=True)))


def _readings(rules: Rules, key: str | None, layout: Layout, points: int) -> Iterator[Rules]:
    """These rules if they give that score, and with whatever points for `key` would give it."""
    if agrees := _total(layout, rules) == points:
        yield rules
    # Two jokers may happen to add up to their pair's score, and a wild card may join a three that earns 0.
    may_hide = key == "joker_pair" or (key == "three_anywhere" and rules.wild)
    if key is None or (agrees and not may_hide) or DEFINITIONS[key].unmet(rules):
        return
    least = points - _total(layout, rules.but({key: _SURE_TO_COUNT})) + _SURE_TO_COUNT
    # Wild jokers may have done better apart, and their pair can then be worth anything from there to 0.
    most = max(least, 0) if (key, rules["wild"]) == ("joker_pair", "joker") else least
    lowest, highest = DEFINITIONS[key].span or (0, 0)
    for worth in range(max(least, lowest), min(most, highest) + 1):
        if _total(layout, read := rules.but({key: worth})) != points:
            return
        # Any two of three columns are a square or the corners. Four of a kind is what they both earn.
        if key == "corners" and (square := read.points("square")) is not None and worth <= square:
            corners = "none" if worth == square else worth
            yield read.but({"two_columns": square, "square": "none", "corners": corners})
        yield read


def _total(layout: Layout, rules: Rules) -> int:
    return score(layout, rules).total
