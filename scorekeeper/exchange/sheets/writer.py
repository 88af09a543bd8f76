"""Games as spreadsheet rows: one for each player of each game, so that it sorts, filters and sums."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from scorekeeper.exchange.sheets import pairs
from scorekeeper.golf.game.facts import Entry
from scorekeeper.golf.game.records import GameRecord
from scorekeeper.golf.game.scorecard import Cell, Scorecard
from scorekeeper.golf.game.standings import tally

_AFTER_HOLES = ("Total", "Place", "Cards", "Went out", "Joined", "Left", "Status", "Rules", "Rule values")
_LAST = ("Game id", "Calls", "Adjustments")
OWN_HEADINGS = {*_AFTER_HOLES[1:], *_LAST, "Playoff"}  # what another's sheet would not have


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
        *_LAST,
        *(f"Playoff {number + 1}" for number in range(playoff)),
    ]
    for line in lines:
        yield [*line.before, *_padded(line.holes, holes), *line.after, *_padded(line.playoff, playoff)]


def _padded(points: list[int | None], length: int) -> list[int | None]:
    return points + [None] * (length - len(points))


def _lines(game: GameRecord, number: int) -> Iterator[_Line]:
    facts = game.facts
    card = tally(facts)
    holes = () if game.totals_only else card.holes
    about = [card.status, game.rules_name, pairs.write(game.rules.as_dict()), game.uid]
    for at, seat in enumerate(game.seats, 1):
        points = [hole.cells[at].final if at in hole.cells else None for hole in holes]
        regular = sum(not hole.playoff for hole in holes)
        entries = [facts.of_kind(hole.playoff).get((hole.number, at)) for hole in card.holes]
        cards = map(_entered, entries, (hole.cells.get(at) for hole in card.holes))
        given = {f"H{hole}": entry for hole, entry in enumerate(entries, 1) if entry}
        after: list[object] = [
            *(card.standings[at].total, card.standings[at].place),
            "; ".join(cards).rstrip("; ") or None,
            _went_out(card, at),
            *(seat.joined if seat.joined > 1 else None, seat.left),
            *about,
            pairs.write({hole: entry.calls for hole, entry in given.items() if entry.calls}),
            pairs.write({hole: entry.adjust for hole, entry in given.items() if entry.adjust}),
        ]
        yield _Line([game.played_on, number, seat.name], points[:regular], points[regular:], after)


def _entered(entry: Entry | None, cell: Cell | None) -> str:
    """The cards, or bare points where calls, an adjustment or the hole's rules changed them."""
    if entry is None or cell is None:
        return ""
    return entry.layout or (f"{entry.points} points" if entry.points != cell.final else "")


def _went_out(card: Scorecard, seat: int) -> str | None:
    return " ".join(f"H{hole.number}" for hole in card.holes if hole.went_out == seat) or None
