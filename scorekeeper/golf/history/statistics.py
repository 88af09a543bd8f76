"""Sums over many games. docs/history.md defines every figure."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

_MOST_FORM_POINTS = 12


class Streaks(NamedTuple):
    current: int
    longest: int


class Spell(NamedTuple):
    """A run of games, as indices with both ends included, and its mean score a hole."""

    first: int
    last: int
    mean: float


def streaks(won: Sequence[bool]) -> Streaks:
    runs = [len(list(run)) for result, run in groupby(won) if result]
    return Streaks(runs[-1] if won and won[-1] else 0, max(runs, default=0))


def form(games: Sequence[tuple[int, int]]) -> list[Spell]:
    """Games, each as its points and its holes, in a few runs of nearly equal length."""
    count = min(len(games), _MOST_FORM_POINTS)
    spells = []
    for at in range(count):
        start, end = at * len(games) // count, (at + 1) * len(games) // count
        points, holes = map(sum, zip(*games[start:end], strict=True))
        spells.append(Spell(start, end - 1, points / holes))
    return spells


def mean_score(spread: Mapping[str, int]) -> float | None:
    return fmean([int(score) for score in spread], list(spread.values())) if spread else None
