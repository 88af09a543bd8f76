"""One game's figures against those of its club's other games."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, case, func, select, tuple_

from scorekeeper.storage.db.session import rows
from scorekeeper.storage.games import NEWEST_FIRST
from scorekeeper.storage.models import Game, Seat
from scorekeeper.storage.statistics import OLDEST_FIRST, Scope, how_many


class Lowest(NamedTuple):
    games: int
    value: int  # None where there are no games


class ToBeat(NamedTuple):
    """One figure in a club's other games of the same kind, and for a total, of the same length."""

    ever: Lowest
    earlier: Lowest
    that_year: Lowest


def to_beat(game: Game, kind: str, figure: str, value: int) -> ToBeat | None:
    """None, found without reading them all, where an earlier game of the same year did as well."""
    column, year = getattr(Game, figure), game.played_on.year
    earlier = tuple_(*OLDEST_FIRST) < (game.played_on, game.started_at, game.id)
    same_year = Game.played_on.between(date(year, 1, 1), date(year, 12, 31))
    alike = _alike(game, kind, figure)
    if rows(select(Game.id).where(alike, same_year, earlier, column <= value).limit(1)):
        return None
    parts = (column, case((earlier, column)), case((same_year, column)))
    [found] = rows(select(*(each(part) for part in parts for each in (func.count, func.min))).where(alike))
    return ToBeat(Lowest(*found[:2]), Lowest(*found[2:4]), Lowest(*found[4:]))


def totals_above(game: Game, kind: str, total: int) -> tuple[int, int]:
    """In how many of the other games like it the best total was higher, and how many there are."""
    query = select(how_many(Game.best_total > total), func.count(Game.best_total))
    [(above, games)] = rows(query.where(_alike(game, kind, "best_total")))
    return above, games


def latest_scores(game: Game, kind: str, most: int) -> tuple[int, list[str]]:
    """How many of the latest other games like it were read, and each of their seats' hole scores."""
    latest = select(Game.id).where(_alike(game, kind, "best_hole"), Game.best_hole.is_not(None))
    among = Seat.game_id.in_(latest.order_by(*NEWEST_FIRST).limit(most))
    found = rows(select(Seat.game_id, Seat.scores).where(among))
    return len({game_id for game_id, _ in found}), [scores for _, scores in found]


def _alike(game: Game, kind: str, figure: str) -> ColumnElement[bool]:
    length = [Game.holes_played == game.holes_played] if figure == "best_total" else []
    return and_(Scope(game.club_id).visible, Game.kind == kind, Game.id != game.id, *length)
