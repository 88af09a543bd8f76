"""What happened in a game. Everything else is derived from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.layout import Layout
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.words import number

MOST_SEATS = 16
FEWEST_POINTS, MOST_POINTS = -200, 500


class Entry(NamedTuple):
    """A layout in canonical notation, or bare points."""

    layout: str | None = None
    points: int | None = None

    @staticmethod
    def read(layout: str | None, points: int | None, rules: Rules) -> "Entry":
        if (layout is None) == (points is None):
            raise GolfError("An entry is either a layout or points: give exactly one.")
        if layout is not None:
            return Entry(layout=str(Layout.parse(layout, rules)))
        if type(points) is not int or not FEWEST_POINTS <= points <= MOST_POINTS:
            raise GolfError(f"Points must be a whole number from {number(FEWEST_POINTS)} to {MOST_POINTS}.")
        return Entry(points=points)


class Seating(NamedTuple):
    number: int
    joined: int = 1  # the first hole played
    left: int | None = None  # the last hole played, by someone who left

    def plays(self, hole: int) -> bool:
        return self.joined <= hole and (self.left is None or hole <= self.left)


@dataclass(frozen=True)
class Facts:
    rules: Rules
    seats: tuple[Seating, ...]
    entries: Mapping[tuple[int, int], Entry]  # by hole and seat
    went_out: Mapping[int, int] = field(default_factory=dict)  # a seat, by hole
    ended: str | None = None  # "finished" or "abandoned", where the table called the game off
    totals_only: bool = False  # from paper: hole 1 holds each seat's final total
    first_dealer: int = 1
