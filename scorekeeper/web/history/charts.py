"""Where a chart's lines and labels go, in the units of its SVG. Lower scores are drawn higher."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from scorekeeper.golf.history import story
from scorekeeper.golf.words import t, tc
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.history.careers import Stretch
from scorekeeper.storage.models import Seat

_LEFT, _TOP, _LABEL_HEIGHT, _MOST_LETTERS = 32, 12, 17, 11

Point = tuple[float, float]
Tick = tuple[float, int]  # a position, and the value there


class Line(NamedTuple):
    seat: Seat
    points: list[Point]
    label_y: float


class Race(NamedTuple):
    lead_label: str
    hole_label: str
    left: float
    right: float
    bottom: float
    letters: int  # of a name, that there is room for
    lines: list[Line]
    holes: list[Tick]
    gaps: list[Tick]
    behind: dict[int, dict[int, int]]


class Form(NamedTuple):
    right: float
    bottom: float
    points: list[Point]
    means: list[Tick]


def race(scored: ScoredGame) -> Race:
    behind, seats = story.race(scored.card), scored.game.seats
    holes = scored.rules.holes if scored.card.status == "playing" or not behind else max(behind)
    letters = min(max(4, *(len(seat.name) for seat in seats)), _MOST_LETTERS)
    right, bottom = 296 - 8 * letters, _TOP + max(150, _LABEL_HEIGHT * (len(seats) - 1))
    lead_label, hole_label = tc("top of a chart", "Lead"), t("Hole")
    left = max(_LEFT, 4 + 7 * max(len(lead_label), len(hole_label)))
    gaps = _ticks(0, max([8, *(gap for at in behind.values() for gap in at.values())]), bottom)

    def x(hole: int) -> float:
        return round(left + (right - left) * hole / holes, 1)

    paths = {seat.number: [(x(0), float(_TOP))] for seat in seats}
    for hole, at in behind.items():
        for seat, gap in at.items():
            paths[seat].append((x(hole), _height(gap, gaps)))
    order = sorted(seats, key=lambda seat: (paths[seat.number][-1][1], seat.place or len(seats) + 1))
    labels = _spaced([paths[seat.number][-1][1] for seat in order], bottom)
    lines = [Line(seat, paths[seat.number], y) for seat, y in zip(order, labels, strict=True)]
    step = ceil(holes / 9)
    return Race(
        lead_label,
        hole_label,
        left,
        right,
        bottom,
        letters,
        lines,
        [(x(hole), hole) for hole in range(step, holes + 1, step)],
        gaps,
        behind,
    )


def form(stretches: Sequence[Stretch]) -> Form | None:
    if len(stretches) < 2:
        return None
    right, bottom, means = 276, 122, [stretch.mean for stretch in stretches]
    ticks = _ticks(min(means), max(means), bottom)
    step = (right - _LEFT) / (len(means) - 1)
    points = [(round(_LEFT + step * at, 1), _height(mean, ticks)) for at, mean in enumerate(means)]
    return Form(right, bottom, points, ticks)


def _ticks(low: float, high: float, bottom: float) -> list[Tick]:
    """A few round values that take in both ends."""
    step = next(
        size for power in range(9) for unit in (1, 2, 5) if (size := unit * 10**power) * 5 >= high - low
    )
    first = floor(low / step)
    count = max(ceil(high / step) - first, 1)
    return [(round(_TOP + (bottom - _TOP) * at / count, 1), (first + at) * step) for at in range(count + 1)]


def _height(value: float, ticks: list[Tick]) -> float:
    (top, low), (bottom, high) = ticks[0], ticks[-1]
    return round(top + (bottom - top) * (value - low) / (high - low), 1)


def _spaced(wanted: list[float], bottom: float) -> list[float]:
    """Labels in order, each as near its line as it can be without covering another."""
    placed: list[float] = []
    for at, y in enumerate(wanted):
        lowest = bottom - _LABEL_HEIGHT * (len(wanted) - 1 - at)
        placed.append(min(max(y, placed[-1] + _LABEL_HEIGHT) if placed else y, lowest))
    return placed
