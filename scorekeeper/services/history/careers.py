"""One player's story, over many games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from scorekeeper.golf.history import statistics as sums
from scorekeeper.golf.history.figures import counted, rules_of
from scorekeeper.services.games.lists import GAMES_A_PAGE, Page, page_of
from scorekeeper.services.history.standings import Standings
from scorekeeper.storage import games, statistics
from scorekeeper.storage.models import Game, Player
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


class Career(NamedTuple):
    games: int
    wins: int
    contested: int  # games with a rival, which are what streaks run over
    streaks: sums.Streaks
    recent: list[Part]  # newest first
    kinds: list[str]
    scoring: Scoring
    columns: int  # entered as cards
    paired: int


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
        len(contested),
        sums.streaks(contested),
        seats[::-1][:_RECENT],
        kinds,
        _scoring(shown, alike),
        sum(seat.layouts for seat in alike) * rules_of(shown).shape.width,
        sum(seat.paired for seat in alike),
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


def rivalry(scope: Scope, player_id: str, other: Player, number: int) -> tuple[Rival, Page[Game]]:
    """How two players stand, and a page of the games between them, newest first."""
    met = statistics.meetings(scope, player_id, other.id)
    ahead, behind = sum(own < theirs for _, own, theirs in met), sum(own > theirs for _, own, theirs in met)

    def fetch(skip: int, limit: int) -> list[Game]:
        ids = [game_id for game_id, *_ in met[skip : skip + limit]]
        found = games.by_ids(ids)
        return [found[each] for each in ids if each in found]

    return Rival(other, len(met), ahead, behind), page_of(fetch, number, GAMES_A_PAGE)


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
    return Scoring(kind, len(played), spread.total(), mean, best_hole, _best_games(seats), form)


def _best_games(seats: Sequence[Part]) -> dict[int, Best]:
    by_length: dict[int, list[Part]] = {}
    for seat in seats:
        if seat.place and seat.joined == 1:
            by_length.setdefault(seat.holes_played, []).append(seat)
    best = {}
    for holes, alike in sorted(by_length.items(), key=lambda pair: -len(pair[1])):
        lowest = min(alike, key=lambda seat: seat.total)
        best[holes] = Best(lowest.total, lowest.game_id, lowest.played_on)
    return best
