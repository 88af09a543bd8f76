"""One rating for each player, fitted to many games at once. docs/history.md gives the method."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, combinations
from math import log, tanh
from operator import mul
from typing import NamedTuple

_MIDDLE, _SCALE = 1_000, 400 / log(10)  # as in chess
_PULL = 15.0  # towards the middle, as strong as sixty drawn games for two: golf is mostly luck
_CLOSE_ENOUGH = 1e-5
_MOST_STEPS = 50


class Rating(NamedTuple):
    value: int
    games: int


class Duel(NamedTuple):
    """Two players at one table. The first finished ahead, unless they were level."""

    first: str
    second: str
    level: bool
    table_size: int


_Link = tuple[int, int, float]  # two players, and a weight


def written(places: Iterable[tuple[str, int | None]]) -> str | None:
    """A finished game's players in order of place, as "id=1 id=2". None where nobody had a rival."""
    placed = sorted((place, player) for player, place in places if place)
    return " ".join(f"{player}={place}" for place, player in placed) if len(placed) > 1 else None


def duels(games: Iterable[str]) -> Counter[Duel]:
    """`games` are as `written` gives them."""
    by_size = defaultdict(list)
    for words in map(str.split, games):
        by_size[len(words)].append(combinations(words, 2))
    met: Counter[Duel] = Counter()
    for size, pairs in by_size.items():
        for (one, other), count in Counter(chain.from_iterable(pairs)).items():
            (first, place), (second, rivals_place) = one.split("="), other.split("=")
            met[Duel(first, second, place == rivals_place, size)] += count
    return met


def ratings(met: Mapping[Duel, int]) -> dict[str, Rating]:
    """Bradley–Terry: the strengths under which these results are likeliest."""
    players = sorted({player for duel in met for player in duel[:2]})
    index = {player: at for at, player in enumerate(players)}
    games, surplus = [0.0] * len(players), [0.0] * len(players)
    weights: defaultdict[tuple[int, int], float] = defaultdict(float)
    for (first, second, level, size), count in sorted(met.items()):
        one, other = index[first], index[second]
        weight = count * 3 / (size + 1)  # one lucky game beats a whole table, so its duels say less each
        weights[min(one, other), max(one, other)] += weight
        for at, sign in ((one, 1), (other, -1)):
            games[at] += count / (size - 1)
            surplus[at] += 0 if level else sign * weight / 2
    strengths = _fit([(*pair, weight) for pair, weight in weights.items()], surplus)
    return {
        player: Rating(round(_MIDDLE + _SCALE * strength), round(count))
        for player, strength, count in zip(players, strengths, games, strict=True)
    }


def _fit(links: Sequence[_Link], surplus: Sequence[float]) -> list[float]:
    """Newton's method, until each player's wins over half are what their strength would give."""
    strengths = [0.0] * len(surplus)
    for _ in range(_MOST_STEPS):
        unexplained = [won - _PULL * strength for won, strength in zip(surplus, strengths, strict=True)]
        slopes = []
        for one, other, weight in links:
            edge = tanh((strengths[one] - strengths[other]) / 2) / 2  # the chance of a win, less a half
            unexplained[one] -= weight * edge
            unexplained[other] += weight * edge
            slopes.append((one, other, weight * (0.25 - edge**2)))
        if _dot(unexplained, unexplained) < _CLOSE_ENOUGH:
            break
        strengths = _plus(strengths, 1, _solve(slopes, unexplained))
    return strengths


def _solve(slopes: Sequence[_Link], wanted: list[float]) -> list[float]:
    """By conjugate gradients, whose work grows with the pairs who have met, however large the club."""
    found, left, way = [0.0] * len(wanted), wanted, wanted
    first = size = _dot(left, left)
    while size > first * _CLOSE_ENOUGH:
        effect = [_PULL * each for each in way]
        for one, other, slope in slopes:
            flow = slope * (way[one] - way[other])
            effect[one] += flow
            effect[other] -= flow
        step = size / _dot(way, effect)
        found, left = _plus(found, step, way), _plus(left, -step, effect)
        before, size = size, _dot(left, left)
        way = _plus(left, size / before, way)
    return found


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(map(mul, one, other))


def _plus(start: Sequence[float], times: float, way: Sequence[float]) -> list[float]:
    return [at + times * step for at, step in zip(start, way, strict=True)]
