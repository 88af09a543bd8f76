"""Sums over a club's finished games, from their stored figures. Each is one query, whatever the size."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, case, extract, func, select
from sqlalchemy.orm import aliased

from scorekeeper.storage.db.session import db, rows
from scorekeeper.storage.games import NEWEST_FIRST, VISIBLE
from scorekeeper.storage.models import Game, Seat

OLDEST_FIRST = (Game.played_on, Game.started_at, Game.id)


class Scope(NamedTuple):
    """Which of a club's games to look at. Both dates are included."""

    club_id: str
    since: date | None = None
    until: date | None = None
    rules_name: str | None = None

    @property
    def visible(self) -> ColumnElement[bool]:
        terms = [Game.club_id == self.club_id, VISIBLE]
        terms += [Game.played_on >= self.since] if self.since else []
        terms += [Game.played_on <= self.until] if self.until else []
        terms += [Game.rules_name == self.rules_name] if self.rules_name else []
        return and_(*terms)

    @property
    def finished(self) -> ColumnElement[bool]:
        return and_(self.visible, Game.kind.is_not(None))


class Part(NamedTuple):
    """A player's part in one finished game."""

    game_id: str
    played_on: date
    kind: str
    holes_played: int
    table_size: int
    place: int | None
    total: int
    joined: int
    holes: int
    hole_sum: int
    scores: str
    layouts: int
    paired: int
    loose: str


def how_many(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


def rules_names(club_id: str) -> list[str]:
    names = rows(select(Game.rules_name).where(Scope(club_id).visible).distinct())
    return sorted((name for (name,) in names), key=str.casefold)


def years(club_id: str) -> list[int]:
    found = rows(select(extract("year", Game.played_on)).where(Scope(club_id).finished).distinct())
    return sorted((int(year) for (year,) in found), reverse=True)


def formats(scope: Scope) -> Sequence[Any]:
    """Each kind and length of game, with its number of games and the value of each record."""
    return rows(
        select(
            *(Game.kind, Game.holes_played.label("holes"), func.count().label("games")),
            func.count(Game.best_hole).label("games_with_holes"),
            *(func.min(column).label(column.key) for column in (Game.best_total, Game.best_hole)),
            *(func.max(column).label(column.key) for column in (Game.worst_hole, Game.margin, Game.comeback)),
        )
        .where(scope.finished)
        .group_by(Game.kind, Game.holes_played)
        .order_by(func.count().desc(), Game.kind, Game.holes_played)
    )


def first_with(scope: Scope, kind: str, holes: int | None, figure: str, value: int) -> str | None:
    """The id of the game in which a record was first made."""
    query = select(Game.id).where(scope.finished, Game.kind == kind, getattr(Game, figure) == value)
    if holes is not None:
        query = query.where(Game.holes_played == holes)
    return db.session.scalar(query.order_by(*OLDEST_FIRST).limit(1))


def totals(scope: Scope) -> Sequence[Any]:
    """For each player, kind and table size: results, and the holes that they played."""
    return rows(
        select(
            *(Seat.player_id, Game.kind, Game.table_size),
            func.count(Seat.place).label("games"),
            how_many(Seat.place == 1).label("wins"),
            how_many(Seat.holes > 0).label("games_with_holes"),
            *(func.sum(column).label(column.key) for column in (Seat.holes, Seat.hole_sum)),
        )
        .join_from(Game, Seat)
        .where(scope.finished)
        .group_by(Seat.player_id, Game.kind, Game.table_size)
    )


def latest_places(scope: Scope, games: int) -> Sequence[Any]:
    """Game, player and place in the latest games that had rivals, oldest first."""
    latest = select(*OLDEST_FIRST).where(scope.finished, Game.table_size > 1)
    recent = latest.order_by(*NEWEST_FIRST).limit(games).subquery()
    query = select(Seat.game_id, Seat.player_id, Seat.place).join(recent, recent.c.id == Seat.game_id)
    return rows(query.where(Seat.place.is_not(None)).order_by(*recent.c, Seat.number))


def parts_of(scope: Scope, player_id: str) -> list[Part]:
    """Oldest first."""
    query = select(
        *(Game.id, Game.played_on, Game.kind, Game.holes_played, Game.table_size),
        *(Seat.place, Seat.total, Seat.joined, Seat.holes, Seat.hole_sum, Seat.scores),
        *(Seat.layouts, Seat.paired, Seat.loose),
    ).join_from(Game, Seat)
    query = query.where(scope.finished, Seat.player_id == player_id).order_by(*OLDEST_FIRST)
    return list(map(Part._make, db.session.connection().execute(query)))


def head_to_head(scope: Scope, player_id: str) -> Sequence[Any]:
    """For each rival: games together, and in how many the player finished ahead and behind."""
    rival = aliased(Seat)
    return rows(
        select(
            rival.player_id,
            func.count(),
            how_many(Seat.place < rival.place),
            how_many(Seat.place > rival.place),
        )
        .join_from(Game, Seat)
        .join(rival, and_(rival.game_id == Seat.game_id, rival.number != Seat.number))
        .where(scope.finished, Seat.player_id == player_id, Seat.place.is_not(None), rival.place.is_not(None))
        .group_by(rival.player_id)
    )


def finished_ids(scope: Scope) -> list[str]:
    return [game_id for (game_id,) in rows(select(Game.id).where(scope.finished).order_by(*NEWEST_FIRST))]


def all_ids(club_id: str) -> list[str]:
    """Whatever their state, and binned ones too."""
    return [game_id for (game_id,) in rows(select(Game.id).where(Game.club_id == club_id))]
