"""Games as spreadsheet rows: one for each player of each game, so that it sorts, filters and sums."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from scorekeeper.golf.records import GameRecord
from scorekeeper.golf.scorecard import Cell, Scorecard
from scorekeeper.golf.standings import tally

_AFTER_HOLES = ("Total", "Place", "Cards", "Went out", "Joined", "Left", "Status", "Rules", "Rule values")


class _Line(NamedTuple):
    before: list[object]
    holes: list[int | None]
    playoff: list[int | None]
    after: list[object]


def rows(games: Iterable[GameRecord]) -> Iterator[list[object]]:
    """The header first. Playoff holes have columns of their own, since they are no part of a total."""
    numbers: Counter[date] = Counter()
    lines: list[_Line] = []
    for game in games:
        numbers[game.played_on] += 1
        lines += _lines(game, numbers[game.played_on])
    holes = max((len(line.holes) for line in lines), default=9)
    playoff = max((len(line.playoff) for line in lines), default=0)
    yield [
        *("Date", "Game", "Player"),
        *(f"Hole {number + 1}" for number in range(holes)),
        *_AFTER_HOLES,
        "Game id",
        *(f"Playoff {number + 1}" for number in range(playoff)),
    ]
    for line in lines:
        yield [*line.before, *_padded(line.holes, holes), *line.after, *_padded(line.playoff, playoff)]


def _padded(points: list[int | None], length: int) -> list[int | None]:
    return points + [None] * (length - len(points))


def _lines(game: GameRecord, number: int) -> Iterator[_Line]:
    card = tally(game.facts)
    holes = () if game.totals_only else card.holes
    values = " ".join(f"{key}={value}" for key, value in game.rules.changes) or None
    about = [card.status, game.rules_name, values]
    for at, seat in enumerate(game.seats, 1):
        cells = [hole.cells.get(at) for hole in holes]
        points = [cell.final if cell else None for cell in cells]
        regular = sum(not hole.playoff for hole in holes)
        own = [
            *(card.standings[at].total, card.standings[at].place),
            "; ".join(map(_entered, cells)).rstrip("; ") or None,
            _went_out(card, at),
            *(seat.joined if seat.joined > 1 else None, seat.left),
        ]
        before = [game.played_on, number, seat.name]
        yield _Line([*before], points[:regular], points[regular:], [*own, *about, game.uid])


def _entered(cell: Cell | None) -> str:
    """The cards, or bare points where the hole's rules changed them."""
    if cell and cell.layout:
        return str(cell.layout)
    return f"{cell.points} points" if cell and cell.points != cell.final else ""


def _went_out(card: Scorecard, seat: int) -> str | None:
    return " ".join(f"H{hole.number}" for hole in card.holes if hole.went_out == seat) or None
