"""The rules that would explain a table's answers, simplest first."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from scorekeeper.golf.cards import JOKER
from scorekeeper.golf.layout import Layout
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.rules.definition import Value
from scorekeeper.golf.rules.matching import WILD_RANKS
from scorekeeper.golf.scoring import score

Changes = tuple[tuple[str, Value], ...]  # the layout-scoring rules that differ from their defaults
Options = Mapping[str, tuple[Value, ...]]  # what each of those rules may be

GROUPS = {key: rule.group for key, rule in DEFINITIONS.items() if rule.group}
KEYS = ("match", "wild", "negative_pairs", "joker_pair", *GROUPS, "bonuses")

_DEFAULTS = {key: DEFINITIONS[key].default for key in KEYS}
_MOST_GUESSES = 60
_FURTHEST = 1.5  # in cost, behind the simplest guess: any one more rule
_MOST_SCORINGS, _MOST_STEPS = 1500, 25_000  # these bound the search for a score that nothing explains


class Scored(NamedTuple):
    layout: Layout
    points: int


class Guess(NamedTuple):
    cost: float  # about the number of house rules that it takes
    changes: Changes

    @property
    def weight(self) -> float:
        return float(4**-self.cost)


def usual_options(values: Rules) -> Options:
    """Every usual value that could apply with these cards."""
    anything = values.but({"two_columns": -10})
    return {
        key: tuple(each for each in rule.choices if each == rule.default or not rule.unmet(anything, each))
        for key in KEYS
        if (rule := DEFINITIONS[key])
    }


def explanations(values: Rules, options: Options, answers: Sequence[Scored]) -> list[Guess]:
    """A best-first search, which decides a rule only when it meets a layout that the rule bears on."""
    plainest_first = sorted(answers, key=lambda answer: len(_bearing(values, answer.layout, "none")))
    order, guesses, scored = count(), list[Guess](), set[tuple[int, Changes]]()
    frontier: list[tuple[float, int, dict[str, Value], int]] = [(0, 0, {}, 0)]
    for _ in range(_MOST_STEPS):
        if not frontier or len(guesses) == _MOST_GUESSES or len(scored) == _MOST_SCORINGS:
            break
        cost, _, chosen, met = heappop(frontier)
        if guesses and cost > guesses[0].cost + _FURTHEST:
            break
        answer = plainest_first[met] if met < len(answers) else None
        keys = _bearing(values, answer.layout, chosen.get("wild", "none")) if answer else KEYS
        if key := next((key for key in keys if key not in chosen), None):
            for value in options[key]:
                heappush(frontier, (cost + _cost(key, value), -next(order), {**chosen, key: value}, met))
        elif answer is None:
            guesses.append(Guess(cost, _changes(chosen, KEYS)))
        else:
            scored.add((met, changes := _changes(chosen, keys)))
            if _total(values, answer.layout, changes) == answer.points:
                heappush(frontier, (cost, -next(order), chosen, met + 1))
    return guesses


def widened(values: Rules, options: Options, best: Changes, answer: Scored) -> Options:
    """With each unusual number that would explain an answer which no usual one does."""
    plain = tuple((key, value) for key, value in best if key not in GROUPS)
    wider = dict(options)
    for changes in (best, plain, *(without(best, key) for key, _ in best)):
        for key, value in _solutions(values, changes, answer):
            wider[key] = tuple(dict.fromkeys((*wider[key], value)))
    return wider


def total(values: Rules, changes: Changes, layout: Layout) -> int:
    keys = _bearing(values, layout, dict(changes).get("wild", "none"))
    return _total(values, layout, tuple([change for change in changes if change[0] in keys]))


def without(changes: Changes, key: str) -> Changes:
    return tuple(change for change in changes if change[0] != key)


def _solutions(values: Rules, changes: Changes, answer: Scored) -> Iterator[tuple[str, int]]:
    for key in _bearing(values, answer.layout, dict(changes).get("wild", "none")):
        if span := DEFINITIONS[key].span:
            numbers = range(span[0], span[1] + 1)

            def points(value: int, key: str = key) -> int:
                return total(values, (*without(changes, key), (key, value)), answer.layout)

            at = bisect_left(numbers, answer.points, key=points)
            if at < len(numbers) and points(numbers[at]) == answer.points:
                yield key, numbers[at]


def _cost(key: str, value: Value) -> float:
    if value == _DEFAULTS[key]:
        return 0
    if key == "wild":
        return 1 if value in ("joker", "two") else 1.5
    return 1 if value in DEFINITIONS[key].choices else 2


def _changes(chosen: Mapping[str, Value], keys: Sequence[str]) -> Changes:
    return tuple([(key, chosen[key]) for key in keys if chosen[key] != _DEFAULTS[key]])


@lru_cache(maxsize=4096)
def _bearing(values: Rules, layout: Layout, wild: Value) -> tuple[str, ...]:
    """The rules that could change this layout's score. Guesses that agree on them share one scoring."""
    cards, wild_card = layout.cards, WILD_RANKS.get(str(wild))
    paired = {card for card in cards if cards.count(card) > 1 or wild_card in cards}
    groups = [
        key
        for key, group in GROUPS.items()
        if group.rank in (None, *cards)
        and any(len({cards[at] for at in places} - {wild_card}) < 2 for places in group.places(values.shape))
    ]
    bears = {
        "match": True,
        "wild": wild_card is None or wild_card in cards,
        "negative_pairs": any(values.card_values[card] < 0 for card in paired),
        "joker_pair": JOKER in paired,
        **dict.fromkeys(groups, True),
        "bonuses": bool(groups),
    }
    return tuple(key for key in KEYS if bears.get(key))


@lru_cache(maxsize=16_384)
def _total(values: Rules, layout: Layout, changes: Changes) -> int:
    return score(layout, _rules(values, changes)).total


@lru_cache(maxsize=512)
def _rules(values: Rules, changes: Changes) -> Rules:
    return values.but(dict(changes))
