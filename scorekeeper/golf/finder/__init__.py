"""Works out a six-card table's rules from its card values, and from what it scores a few layouts."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from scorekeeper.golf.decks import too_many
from scorekeeper.golf.finder import layouts
from scorekeeper.golf.finder.guesses import (
    Changes,
    Guess,
    Options,
    Scored,
    explanations,
    total,
    usual_options,
    widened,
    without,
)
from scorekeeper.golf.layout import Layout
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.rules.definition import Value

MOST_ANSWERS = 30
_MOST_UNEXPLAINED = 3  # after that, the table plays something that no further layout will find
_CHECKED = 3
_OFFERED = 8


class Answer(NamedTuple):
    layout: Layout
    points: int | None  # None for "Not sure"


class Question(NamedTuple):
    layout: Layout
    likely: list[int]


class Finding(NamedTuple):
    rules: Rules
    unexplained: list[Scored]  # the table's scores that `rules` do not give
    unconfirmed: list[tuple[str, Value]]  # left out, since each rests on one layout alone
    unsettled: list[str]  # the keys that a skipped layout would have decided

    @property
    def is_sure(self) -> bool:
        return not (self.unexplained or self.unconfirmed or self.unsettled)


class _Known(NamedTuple):
    options: Options
    explained: tuple[Scored, ...]
    guesses: list[Guess]


class Inquiry:
    """Ask `question` until it is None, then show `check`. Once that is agreed, `finding` is the result.

    `wild` is the wild card's key, "none", or None where the table has not said.
    """

    def __init__(self, values: Rules, wild: Value | None = None, answers: Sequence[Answer] = ()) -> None:
        self.values, self.wild, self.answers = values, wild, tuple(answers)
        self._scored = tuple(Scored(layout, points) for layout, points in answers if points is not None)
        self._skipped = [layout for layout, points in answers if points is None]
        self._known = _learnt(values, wild, self._scored)
        self._best = self._known.guesses[0].changes

    @property
    def rules(self) -> Rules:
        """The simplest that fit, confirmed or not."""
        return self.values.but(dict(self._best))

    @property
    def last_is_unexplained(self) -> bool:
        return any(
            each.points is not None and each not in self._known.explained for each in self.answers[-1:]
        )

    @property
    def is_exhausted(self) -> bool:
        unexplained = len(self._scored) - len(self._known.explained)
        return len(self.answers) >= MOST_ANSWERS or unexplained >= _MOST_UNEXPLAINED

    @cached_property
    def question(self) -> Question | None:
        if self.is_exhausted:
            return None
        # What a skipped layout would have decided is not asked again in other cards.
        rivals = [guess for guess in self._known.guesses if not self._differs(guess.changes, self._skipped)]
        for patterns in (5 + 4 * len(self.answers), None):  # easy ones first, while they tell anything
            if layout := layouts.most_telling(self.values, rivals, self._unasked(patterns)):
                return self.about(layout)
        return None

    def about(self, layout: Layout) -> Question:
        weights = layouts.outcomes(self.values, self._known.guesses, layout)
        return Question(layout, sorted(sorted(weights, key=weights.__getitem__)[-_OFFERED:]))

    @cached_property
    def check(self) -> list[Scored]:
        """Layouts not yet shown, which between them put every rule that was found to work."""
        fresh = layouts.fresh(self.values, len(self.answers), 24)
        pool = [layout for layout in (*fresh, *self._unasked()) if layout not in dict(self.answers)]
        pool.sort(key=lambda layout: bool(too_many(layout.cards, self.values, 1)))
        untried, chosen = set(dict(self._best)), list[Layout]()

        def tries(layout: Layout) -> set[str]:
            return {key for key in untried if self._differs(without(self._best, key), [layout])}

        while tries(layout := max(pool, key=lambda each: len(tries(each)))) or len(chosen) < _CHECKED:
            untried -= tries(layout)
            chosen.append(layout)
            pool = [each for each in pool if each != layout]
        return [Scored(layout, total(self.values, self._best, layout)) for layout in chosen]

    def finding(self, checked: bool) -> Finding:
        """`checked` says that the table agreed with `check`."""
        agreed = self.check if checked else []
        seen = {answer.layout for answer in (*self._known.explained, *agreed)}
        unconfirmed = [
            (key, value)
            for key, value in self._best
            if (key, value) != ("wild", self.wild) and len(self._differs(without(self._best, key), seen)) < 2
        ]
        kept = tuple(change for change in self._best if change not in unconfirmed)
        return Finding(
            self.values.but(dict(kept)),
            [each for each in self._scored if total(self.values, kept, each.layout) != each.points],
            unconfirmed,
            self._unsettled(),
        )

    def _unsettled(self) -> list[str]:
        open_layouts = self._unasked() if self.is_exhausted else self._skipped
        rivals = (
            guess.changes for guess in self._known.guesses if self._differs(guess.changes, open_layouts)
        )
        differences = [{key for key, _ in set(rival) ^ set(self._best)} for rival in rivals]
        fewest = min(map(len, differences), default=0)
        return [key for key in DEFINITIONS if any(key in keys for keys in differences if len(keys) == fewest)]

    def _unasked(self, patterns: int | None = None) -> list[Layout]:
        every, asked = layouts.candidates(self.values, self._known.guesses, patterns), dict(self.answers)
        return [each for each in every if each not in asked]

    def _differs(self, changes: Changes, among: Sequence[Layout] | set[Layout]) -> list[Layout]:
        """The layouts that these rules score otherwise than the best guess does."""
        values = self.values
        return [each for each in among if total(values, changes, each) != total(values, self._best, each)]


@lru_cache(maxsize=128)
def _learnt(values: Rules, wild: Value | None, answers: tuple[Scored, ...]) -> _Known:
    """An answer that nothing explains, together with those before it, is set aside."""
    if not answers:
        options: Options = {**usual_options(values), **({"wild": (wild,)} if wild else {})}
        return _Known(options, (), explanations(values, options, ()))
    before = _learnt(values, wild, answers[:-1])
    if len(answers) - len(before.explained) > _MOST_UNEXPLAINED:
        return before
    options, explained = before.options, (*before.explained, answers[-1])
    if not (guesses := explanations(values, options, explained)):
        options = widened(values, options, before.guesses[0].changes, answers[-1])
        guesses = explanations(values, options, explained) if options != before.options else []
    return _Known(options, explained, guesses) if guesses else before
