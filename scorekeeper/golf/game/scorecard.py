"""A game, scored."""

from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.golf.game.hole import Adjustment
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.layouts.scoring import Item
from scorekeeper.golf.words import number, signed


class Cell(NamedTuple):
    """One seat's score on one hole."""

    points: int  # the cards or bare points, and the player's own calls
    final: int  # after the hole's rules, any adjustment and any drop of an exact total
    layout: Layout | None = None
    items: tuple[Item, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    stand_in: bool = False  # the hole's highest score, for someone who had not joined yet

    def plus(self, change: Adjustment) -> "Cell":
        return self._replace(final=self.final + change.points, adjustments=(*self.adjustments, change))

    @property
    def as_played(self) -> "Cell":
        """Without the drop of an exact total, which says nothing about the hole."""
        if not self.adjustments or (last := self.adjustments[-1]).rule != "exact_total":
            return self
        return self._replace(final=self.final - last.points, adjustments=self.adjustments[:-1])

    @property
    def why(self) -> str:
        """Its reasons in one line."""
        parts = [f"{item.text} = {number(item.points)}" for item in self.items]
        parts += [f"{change.reason} {signed(change.points)}" for change in self.adjustments]
        return " · ".join(parts)


class Hole(NamedTuple):
    number: int
    due: tuple[int, ...]  # the seats that play it
    cells: dict[int, Cell]  # by seat; a missing entry has none
    complete: bool
    went_out: int | None
    dealer: int
    playoff: bool

    @property
    def missing(self) -> list[int]:
        return [seat for seat in self.due if seat not in self.cells]


class Standing(NamedTuple):
    seat: int
    total: int | None  # None until the seat has a score
    place: int | None  # None before a hole is complete, and for someone who left
    behind: int | None  # the leader, on complete holes


@dataclass(frozen=True)
class Scorecard:
    holes: tuple[Hole, ...]  # every hole that counts or is still to play, playoff holes last
    standings: dict[int, Standing]  # by seat
    status: str  # "playing", "finished" or "abandoned"
    set_aside: tuple[Hole, ...] = ()  # entered, but a correction has left them no part in the game

    @property
    def winners(self) -> list[int]:
        if self.status != "finished":
            return []
        return [standing.seat for standing in self.standings.values() if standing.place == 1]

    @property
    def played(self) -> list[Hole]:
        """The complete holes that make up the totals."""
        return [hole for hole in self.holes if hole.complete and not hole.playoff]

    @property
    def current(self) -> Hole | None:
        """The first hole that waits for an entry."""
        waiting = (hole for hole in self.holes if not hole.complete)
        return next(waiting, None) if self.status == "playing" else None

    @property
    def ranking(self) -> list[Standing]:
        return sorted(self.standings.values(), key=lambda each: (each.place is None, each.place))

    def hole(self, number: int) -> Hole | None:
        return self.holes[number - 1] if 1 <= number <= len(self.holes) else None
