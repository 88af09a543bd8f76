"""The club's table and its records."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scorekeeper.golf import story
from scorekeeper.services.games.scored import ScoredGame, in_batches
from scorekeeper.services.history.ratings import Rating, ratings
from scorekeeper.storage import players as stored_players
from scorekeeper.storage import statistics
from scorekeeper.storage.models import Game, Player
from scorekeeper.storage.statistics import Scope

_OF_A_GAME = ("best_total", "margin", "comeback")
_OF_A_HOLE = {"best_hole": min, "worst_hole": max}


@dataclass
class Holes:
    """A player's holes of one kind."""

    games: int = 0
    count: int = 0
    points: int = 0

    @property
    def mean(self) -> float | None:
        return self.points / self.count if self.count else None


@dataclass
class Line:
    player: Player
    rating: Rating | None
    games: int = 0
    wins: int = 0
    chance_wins: float = 0
    holes: defaultdict[str, Holes] = field(default_factory=lambda: defaultdict(Holes))  # by kind

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.games if self.games else None

    @property
    def chance(self) -> float | None:
        return self.chance_wins / self.games if self.games else None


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
    among: int  # games
    shot: story.Shot | None


class Table(NamedTuple):
    lines: list[Line]
    formats: list[Format]
    shown: Format
    records: list[Record]


def rules_names(club_id: str) -> list[str]:
    return statistics.rules_names(club_id)


def years(club_id: str) -> list[int]:
    return statistics.years(club_id)


def lines(scope: Scope) -> list[Line]:
    """Everyone who sat in a finished game, by name."""
    sums, rated = statistics.totals(scope), ratings(scope)
    seated = {row.player_id for row in sums}
    every = {
        who.id: Line(who, rated.get(who.id))
        for who in stored_players.of_club(scope.club_id)
        if who.id in seated
    }
    for row in sums:
        if line := every.get(row.player_id):
            line.games += row.games
            line.wins += row.wins
            line.chance_wins += row.games / row.table_size
            holes = line.holes[row.kind]
            holes.games += row.games_with_holes
            holes.count += row.holes
            holes.points += row.hole_sum
    return list(every.values())


def table(scope: Scope, format_key: str | None) -> Table | None:
    """Scores are those of one format: the one asked for, or the most played."""
    rows = statistics.formats(scope)
    if not rows:
        return None
    formats = [Format(row.kind, row.holes, row.games) for row in rows]
    shown = next((each for each in formats if each.key == format_key), formats[0])
    return Table(lines(scope), formats, shown, _records(scope, shown, rows))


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
    among = sum(row.games_with_holes for row in alike)
    return [
        _record(games[at], figure, values[figure], among if figure in _OF_A_HOLE else own.games)
        for figure, at in ids.items()
        if at in games
    ]


def _record(scored: ScoredGame, figure: str, value: int, among: int) -> Record:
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
    return Record(figure, value, scored.game, players, among, shots[0] if shots else None)
