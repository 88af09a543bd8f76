"""Sums over a club's finished games, from their stored figures. Each is one query, whatever the size."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, case, extract, func, select
from sqlalchemy.orm import aliased

from scorekeeper.golf.history.feats import Outing
from scorekeeper.storage.db.session import db, rows
from scorekeeper.storage.games import NEWEST_FIRST, VISIBLE
from scorekeeper.storage.models import Club, EntryVersion, Game, Seat

OLDEST_FIRST = (Game.played_on, Game.started_at, Game.id)


class Scope(NamedTuple):
    """Which of a club's games to look at. Both dates are included."""

    club_id: str
    since: date | None = None
    until: date | None = None
    rules_name: str | None = None

    @staticmethod
    def of_year(club_id: str, year: int | None) -> "Scope":
        return Scope(club_id, date(year, 1, 1), date(year, 12, 31)) if year else Scope(club_id)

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


def how_many(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


def club_by_share_token(token: str) -> Club | None:
    return db.session.scalar(select(Club).where(Club.share_token == token))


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


def places(scope: Scope) -> Sequence[Any]:
    """The date and places of each game that had rivals, newest first."""
    query = select(Game.played_on, Game.places).where(scope.finished, Game.places.is_not(None))
    return rows(query.order_by(*NEWEST_FIRST))


def outings(scope: Scope) -> list[Outing]:
    """Oldest first."""
    query = select(
        *(Seat.player_id, Game.id, Game.played_on, Game.kind, Game.holes_played, Seat.place, Seat.total),
        *(Seat.joined, Game.margin, Game.comeback, Seat.paired, Seat.scores),
    ).join_from(Game, Seat)
    return list(map(Outing._make, rows(query.where(scope.finished).order_by(*OLDEST_FIRST, Seat.number))))


def parts_of(scope: Scope, player_id: str) -> list[Part]:
    """Oldest first."""
    query = select(
        *(Game.id, Game.played_on, Game.kind, Game.holes_played, Game.table_size),
        *(Seat.place, Seat.total, Seat.joined, Seat.holes, Seat.hole_sum, Seat.scores),
        *(Seat.layouts, Seat.paired),
    ).join_from(Game, Seat)
    query = query.where(scope.finished, Seat.player_id == player_id).order_by(*OLDEST_FIRST)
    return list(map(Part._make, db.session.connection().execute(query)))


def meetings(scope: Scope, player_id: str, rival_id: str) -> Sequence[Any]:
    """Each game in which both have a place, newest first: its id, and the two places."""
    own, rival = aliased(Seat), aliased(Seat)
    query = select(Game.id, own.place, rival.place).select_from(Game)
    for seat, who in ((own, player_id), (rival, rival_id)):
        query = query.join(seat, and_(seat.game_id == Game.id, seat.player_id == who, seat.place > 0))
    return rows(query.where(scope.finished, own.number != rival.number).order_by(*NEWEST_FIRST))


def entry_times(game_id: str) -> list[tuple[int, datetime]]:
    """Each entry's hole, and when its first version came in."""
    query = select(EntryVersion.hole, EntryVersion.made_at)
    return list(map(tuple, rows(query.where(EntryVersion.game_id == game_id, EntryVersion.version == 1))))


def finished_ids(scope: Scope) -> list[str]:
    return [game_id for (game_id,) in rows(select(Game.id).where(scope.finished).order_by(*NEWEST_FIRST))]


def all_ids(club_id: str) -> list[str]:
    """Whatever their state, and binned ones too."""
    return [game_id for (game_id,) in rows(select(Game.id).where(Game.club_id == club_id))]
