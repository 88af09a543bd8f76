"""Every figure of every player."""

from collections import defaultdict
from dataclasses import dataclass, field

from scorekeeper.golf.history.rating import Rating
from scorekeeper.services.history import standings
from scorekeeper.storage import players as stored_players
from scorekeeper.storage import statistics
from scorekeeper.storage.models import Player
from scorekeeper.storage.statistics import Scope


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


def rules_names(club_id: str) -> list[str]:
    return statistics.rules_names(club_id)


def years(club_id: str) -> list[int]:
    return statistics.years(club_id)


def lines(scope: Scope) -> list[Line]:
    """Everyone who sat in a finished game, by name."""
    sums, rated = statistics.totals(scope), standings.get(scope).ratings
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
