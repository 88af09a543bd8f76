"""Sums over many games. docs/history.md defines every figure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

_MOST_BARS = 12
_MOST_FORM_POINTS = 12


class Streaks(NamedTuple):
    current: int
    longest: int


class Band(NamedTuple):
    """A run of scores, both ends included, and how many holes fell in it."""

    low: int
    high: int
    holes: int


class Cost(NamedTuple):
    rank: str
    cards: int
    points: int


class Spell(NamedTuple):
    """A run of games, as indices with both ends included, and its mean score a hole."""

    first: int
    last: int
    mean: float


def streaks(won: Sequence[bool]) -> Streaks:
    runs = [len(list(run)) for result, run in groupby(won) if result]
    return Streaks(runs[-1] if won and won[-1] else 0, max(runs, default=0))


def bands(spread: Mapping[str, int]) -> list[Band]:
    """In fives, or as much wider as keeps the bars few."""
    counts = {int(score): count for score, count in spread.items()}
    if not counts:
        return []
    low, high = min(counts), max(counts)
    width = next(size for size in (5, 10, 20, 50, 100, 500) if high // size - low // size < _MOST_BARS)
    held: Counter[int] = Counter()
    for score, count in counts.items():
        held[score // width] += count
    return [Band(at * width, (at + 1) * width - 1, held[at]) for at in range(low // width, high // width + 1)]


def costs(loose: Mapping[str, int]) -> list[Cost]:
    """The ranks that cost points when left unmatched, dearest first."""
    cards: Counter[str] = Counter()
    points: Counter[str] = Counter()
    for word, count in loose.items():
        rank, value = word.split("=")
        cards[rank] += count
        points[rank] += count * int(value)
    dear = (Cost(rank, cards[rank], points[rank]) for rank in cards if points[rank] > 0)
    return sorted(dear, key=lambda cost: (-cost.points, cost.rank))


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
