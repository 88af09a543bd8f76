"""One player's story, over many games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from scorekeeper.golf import statistics as sums
from scorekeeper.golf.figures import counted, rules_of
from scorekeeper.services.history.standings import Standings
from scorekeeper.storage import statistics
from scorekeeper.storage.models import Player
from scorekeeper.storage.statistics import Part, Scope

_RECENT = 5


class Best(NamedTuple):
    value: int
    game_id: str
    played_on: date


class Stretch(NamedTuple):
    since: date
    until: date
    games: int
    mean: float


class Rival(NamedTuple):
    player: Player
    games: int
    ahead: int
    behind: int


class Scoring(NamedTuple):
    """A player's holes of one kind."""

    kind: str
    games: int
    holes: int
    mean: float | None
    best_hole: Best | None
    best_games: dict[int, Best]  # by length
    form: list[Stretch]
    bands: list[sums.Band]


class Cards(NamedTuple):
    games: int
    layouts: int
    columns: int
    paired: int
    costs: list[sums.Cost]


class Career(NamedTuple):
    games: int
    wins: int
    chance_wins: float
    contested: int  # games with a rival, which are what streaks run over
    streaks: sums.Streaks
    recent: list[Part]  # newest first
    kinds: list[str]
    scoring: Scoring
    cards: Cards


def career(scope: Scope, player_id: str, kind: str | None) -> Career | None:
    """Scores are those of one kind of hole: the one asked for, or the player's most played."""
    seats = statistics.parts_of(scope, player_id)
    if not seats:
        return None
    kinds = [each for each, _ in Counter(seat.kind for seat in seats).most_common()]
    shown = kind if kind and kind in kinds else kinds[0]
    alike = [seat for seat in seats if seat.kind == shown]
    results = [(seat.place == 1, seat.table_size) for seat in seats if seat.place]
    contested = [won for won, size in results if size > 1]
    return Career(
        len(results),
        sum(won for won, _ in results),
        sum(1 / size for _, size in results),
        len(contested),
        sums.streaks(contested),
        seats[::-1][:_RECENT],
        kinds,
        _scoring(shown, alike),
        _cards(shown, [seat for seat in alike if seat.layouts]),
    )


def rivals(table: Standings, player_id: str) -> list[Rival]:
    """The most met first."""
    met: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for duel, count in table.duels.items():
        if duel.first == player_id:
            met[duel.second]["level" if duel.level else "ahead"] += count
        elif duel.second == player_id:
            met[duel.first]["level" if duel.level else "behind"] += count
    found = [Rival(who, at.total(), at["ahead"], at["behind"]) for who in table.roster if (at := met[who.id])]
    return sorted(found, key=lambda rival: -rival.games)


def _scoring(kind: str, seats: Sequence[Part]) -> Scoring:
    played = [seat for seat in seats if seat.holes]
    spread = counted(seat.scores for seat in played)
    best_hole = None
    if spread:
        lowest = min(spread, key=int)
        first = next(seat for seat in played if lowest in seat.scores.split())
        best_hole = Best(int(lowest), first.game_id, first.played_on)
    form = [
        Stretch(played[first].played_on, played[last].played_on, last - first + 1, mean)
        for first, last, mean in sums.form([(seat.hole_sum, seat.holes) for seat in played])
    ]
    mean = sums.mean_score(spread)
    return Scoring(
        kind, len(played), spread.total(), mean, best_hole, _best_games(seats), form, sums.bands(spread)
    )


def _best_games(seats: Sequence[Part]) -> dict[int, Best]:
    by_length: dict[int, list[Part]] = {}
    for seat in seats:
        if seat.place and seat.joined == 1:
            by_length.setdefault(seat.holes_played, []).append(seat)
    best = {}
    for holes, games in sorted(by_length.items(), key=lambda pair: -len(pair[1])):
        lowest = min(games, key=lambda seat: seat.total)
        best[holes] = Best(lowest.total, lowest.game_id, lowest.played_on)
    return best


def _cards(kind: str, seats: Sequence[Part]) -> Cards:
    layouts = sum(seat.layouts for seat in seats)
    costs = sums.costs(counted(seat.loose for seat in seats))
    columns = layouts * rules_of(kind).shape.width
    return Cards(len(seats), layouts, columns, sum(seat.paired for seat in seats), costs)
