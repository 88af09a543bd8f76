"""The best and the worst of some games."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from scorekeeper.golf.history import story
from scorekeeper.golf.words import marked, t
from scorekeeper.services.games.scored import ScoredGame, in_batches
from scorekeeper.storage import statistics
from scorekeeper.storage.models import Game, Player
from scorekeeper.storage.statistics import Scope

_OF_A_GAME = ("best_total", "margin", "comeback")
_OF_A_HOLE = {"best_hole": min, "worst_hole": max}
_LEAST_GAP, _LEAST_GAP_A_HOLE = 10, 2  # for a win or a comeback that people would talk about
_TITLES = {
    "best_total": marked("Lowest {holes}-hole game"),
    "margin": marked("Widest {holes}-hole win"),
    "comeback": marked("Biggest {holes}-hole comeback"),
    "best_hole": marked("Best hole"),
    "worst_hole": marked("Roughest hole"),
}


class Format(NamedTuple):
    """A kind and a length of game: what totals must share to be compared."""

    kind: str
    holes: int
    games: int

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.holes}"


class Record(NamedTuple):
    figure: str
    value: int
    game: Game
    players: list[Player]
    shot: story.Shot | None

    @property
    def title(self) -> str:
        return t(_TITLES[self.figure], holes=self.game.holes_played)


class Book(NamedTuple):
    formats: list[Format]
    shown: Format
    records: list[Record]


def book(scope: Scope, format_key: str | None = None) -> Book | None:
    """Scores are those of one format: the one asked for, or the most played."""
    rows = statistics.formats(scope)
    if not rows:
        return None
    formats = [Format(row.kind, row.holes, row.games) for row in rows]
    shown = next((each for each in formats if each.key == format_key), formats[0])
    return Book(formats, shown, _records(scope, shown, rows))


def best_moments(scope: Scope) -> list[Record]:
    found = book(scope)
    return [each for each in found.records if _is_a_moment(each, found.shown)] if found else []


def _is_a_moment(record: Record, among: Format) -> bool:
    """The lowest or widest of one game is only its result."""
    wide = record.value >= max(_LEAST_GAP, _LEAST_GAP_A_HOLE * among.holes)
    several = among.games > 1
    worth = {"best_total": several, "margin": several and wide, "comeback": wide, "best_hole": True}
    return worth.get(record.figure, False)


def _records(scope: Scope, shown: Format, rows: Sequence[Any]) -> list[Record]:
    alike = [row for row in rows if row.kind == shown.kind]
    [own] = [row for row in alike if row.holes == shown.holes]
    values = {figure: getattr(own, figure) for figure in _OF_A_GAME}
    for figure, best in _OF_A_HOLE.items():
        values[figure] = best((getattr(row, figure) for row in alike if row.games_with_holes), default=None)
    ids = {
        figure: statistics.first_with(
            scope, shown.kind, shown.holes if figure in _OF_A_GAME else None, figure, value
        )
        for figure, value in values.items()
        if value is not None
    }
    games = {each.game.id: each for each in in_batches(list(filter(None, set(ids.values()))))}
    return [_record(games[at], figure, values[figure]) for figure, at in ids.items() if at in games]


def _record(scored: ScoredGame, figure: str, value: int) -> Record:
    card, shots = scored.card, []
    if figure in _OF_A_HOLE:
        shots = [shot for shot in story.shots(card) if shot.cell.final == value]
        seats = [shot.seat for shot in shots if shot.hole == shots[0].hole]
    elif figure == "best_total":
        whole = [seat for seat in scored.game.seats if seat.place and seat.joined == 1]
        seats = [seat.number for seat in whole if seat.total == value]
    elif figure == "comeback" and (comeback := story.comeback(card)):
        seats = [comeback.seat]
    else:
        seats = card.winners
    players = [scored.seat(seat).player for seat in seats]
    return Record(figure, value, scored.game, players, shots[0] if shots else None)
