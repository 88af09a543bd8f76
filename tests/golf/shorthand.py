"""Shorthand for the tests of the scoring library."""

from scorekeeper.golf import Rules
from scorekeeper.golf.game.facts import Entry, Facts, Seating


def game(*holes, rules=None, seats=None, **facts):
    """A row for each hole. A cell is points, a layout, or None for a missing entry."""
    entries = {
        (hole, seat): Entry(layout=cell) if isinstance(cell, str) else Entry(points=cell)
        for hole, row in enumerate(holes, 1)
        for seat, cell in enumerate(row, 1)
        if cell is not None
    }
    seats = seats or tuple(Seating(number) for number in range(1, len(holes[0]) + 1))
    return Facts(Rules.parse({"holes": len(holes), **(rules or {})}), seats, entries, **facts)


def words_of(card):
    """All that a rule card says, as one text."""
    points = [point.text for points in card.scoring.values() for point in points]
    return " ".join([card.aim, *card.playing.values(), card.about_values, *points])
