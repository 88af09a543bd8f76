"""How a game stands, without its cards: small enough to hold by the thousand, and to store."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from scorekeeper.golf.game.facts import Facts
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.history import rating
from scorekeeper.golf.history.figures import GameFigures, SeatFigures, figures


class SeatOutcome(NamedTuple):
    total: int | None
    place: int | None
    finals: tuple[int | None, ...]  # of each hole before any playoff
    figures: SeatFigures

    @property
    def stored(self) -> dict[str, Any]:
        return {"total": self.total, "place": self.place, **self.figures._asdict()}


class Outcome(NamedTuple):
    status: str
    holes_played: int
    next_hole: int | None
    mid_hole: bool
    figures: GameFigures
    seats: tuple[SeatOutcome, ...]

    @property
    def stored(self) -> dict[str, Any]:
        progress = {name: getattr(self, name) for name in ("status", "holes_played", "next_hole", "mid_hole")}
        return progress | self.figures._asdict()

    def places(self, players: Iterable[str]) -> str | None:
        """What ratings are made from. `players` are by seat."""
        places = (seat.place for seat in self.seats)
        return rating.written(zip(players, places, strict=True)) if self.figures.kind else None


def outcome(facts: Facts, card: Scorecard) -> Outcome:
    whole, by_seat = figures(facts, card)
    holes, played = [hole.cells for hole in card.holes if not hole.playoff], len(card.played)
    seats = []
    for seat, total, place, _ in card.standings.values():
        finals = tuple([cells[seat].final if seat in cells else None for cells in holes])
        seats.append(SeatOutcome(total, place, finals, by_seat[seat]))
    return Outcome(
        card.status,
        facts.rules.holes if facts.totals_only and played else played,
        card.current.number if card.current else None,
        bool(card.current and card.current.cells),
        whole,
        tuple(seats),
    )
