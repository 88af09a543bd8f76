"""Works out a six-card table's rules from what it scores a few layouts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.examples import around
from scorekeeper.golf.layout import Layout
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.rules.definition import Value
from scorekeeper.golf.scoring import score
from scorekeeper.golf.words import number


class Probe(NamedTuple):
    """A layout whose score turns on one rule, once the rules before it are known."""

    key: str
    hint: str
    cards: str | None = None  # in place of the rule's own example
    skip: str = "Not sure"
    otherwise: str | None = None  # a rarer rule that may explain an answer


PROBES = (
    Probe("two", "No two cards match, and there is a two."),
    Probe("joker", "The star is a joker.", "X 3 4 5 8 9", skip="We have no jokers"),
    Probe("one_eyed_jack", "The jack of hearts is one-eyed."),
    Probe("match", "The 8s share a column, and the 4s do not.", "8 3 4 8 4 5"),
    Probe("negative_pairs", "Minus cards match in a column.", otherwise="joker_pair"),
    Probe("two_columns", "Four 6s, in columns that do not touch."),
    Probe("square", "Four 6s, side by side in a block."),
    Probe("three_columns", "Six 6s."),
)


class Question(NamedTuple):
    number: int  # its place among the probes, from 1
    probe: Probe
    layout: Layout
    usual: dict[int, Rules]  # the likely answers, and the rules that each would mean


def follow(answers: Sequence[int | None]) -> tuple[Rules, Question | None]:
    """The rules so far, and what to ask next. An answer of None leaves its rule at the default."""
    rules, waiting = Rules.parse(), list(answers)
    for place, probe in enumerate(PROBES, 1):
        if question := _question(place, probe, rules):
            if not waiting:
                return rules, question
            if (answer := waiting.pop(0)) is not None:
                rules = question.usual.get(answer) or _explain(question, answer, rules)
    return rules, None


def _question(place: int, probe: Probe, rules: Rules) -> Question | None:
    rule = DEFINITIONS[probe.key]
    if rule.unmet(rules) or rule.example is None:
        return None
    layout = Layout(tuple(probe.cards.split()), 3) if probe.cards else around(rule.example(rules), rules)
    usual: dict[int, Rules] = {}
    for total, candidate in _candidates(layout, rules, probe.key, list(rule.choices)):
        usual.setdefault(total, candidate)
    return Question(place, probe, layout, usual)


def _explain(question: Question, answer: int, rules: Rules) -> Rules:
    for key in filter(None, (question.probe.key, question.probe.otherwise)):
        low, high = DEFINITIONS[key].span or (0, -1)
        for total, candidate in _candidates(question.layout, rules, key, range(low, high + 1)):
            if total == answer:
                return candidate
    raise GolfError(
        f"With your answers so far, no rule makes that {number(answer)}. Add it up again, or skip this one."
    )


def _candidates(
    layout: Layout, rules: Rules, key: str, values: Sequence[Value]
) -> Iterator[tuple[int, Rules]]:
    for value in values:
        if not DEFINITIONS[key].unmet(rules, value):
            candidate = rules.but({key: value})
            if candidate.card_values.keys() >= set(layout.cards):
                yield score(layout, candidate).total, candidate
