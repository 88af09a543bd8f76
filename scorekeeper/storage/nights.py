"""Finding nights."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, bindparam, func, select, update

from scorekeeper.golf.history.leaderboard import DEFAULT_ORDER, Order
from scorekeeper.storage.db.session import db, rows
from scorekeeper.storage.games import NEWEST_FIRST, VISIBLE
from scorekeeper.storage.models import Game, Night, Seat
from scorekeeper.storage.models.columns import now
from scorekeeper.storage.statistics import OLDEST_FIRST, Scope

_ORDER = select(Night.order).where(Night.club_id == bindparam("club"), Night.played_on == bindparam("day"))


def dates(scope: Scope, player_id: str | None, skip: int, limit: int) -> list[date]:
    query = select(Game.played_on).where(_with(scope, player_id)).distinct().order_by(Game.played_on.desc())
    return [day for (day,) in rows(query.offset(skip).limit(limit))]


def dates_where(
    wanted: Callable[[date, str], bool], scope: Scope, player_id: str | None, skip: int, limit: int
) -> list[date]:
    """Like `dates`, for nights that are `wanted`, going by their date and their title, place and note."""
    written = select(Night.title + " " + Night.place + " " + Night.note)
    written = written.where(Night.club_id == scope.club_id, Night.played_on == Game.played_on)
    query = select(Game.played_on, written.scalar_subquery()).where(_with(scope, player_id))
    # Grouped and not joined, so that it reads no further than it must.
    query = query.group_by(Game.played_on).order_by(Game.played_on.desc())
    with db.session.connection().execute(query) as found:
        return list(islice((day for day, text in found if wanted(day, text or "")), skip, skip + limit))


def _with(scope: Scope, player_id: str | None) -> ColumnElement[bool]:
    theirs = Game.id.in_(select(Seat.game_id).where(Seat.player_id == player_id))
    return scope.visible & theirs if player_id else scope.visible


def nights(club_id: str, days: list[date]) -> dict[date, Night]:
    query = select(Night).where(Night.club_id == club_id, Night.played_on.in_(days))
    return {night.played_on: night for night in db.session.scalars(query)}


def order_on(club_id: str, day: date) -> Order:
    """One read by the primary key, since the answer to every save holds it."""
    return next((order for (order,) in rows(_ORDER, club=club_id, day=day)), DEFAULT_ORDER)


def orders(club_id: str) -> dict[date, Order]:
    """Of the nights that do not go by the default."""
    query = select(Night.played_on, Night.order).where(Night.club_id == club_id, Night.order != DEFAULT_ORDER)
    return dict(rows(query))


def days_played(club_id: str) -> set[date]:
    query = select(Game.played_on).where(Game.club_id == club_id, VISIBLE).distinct()
    return {day for (day,) in rows(query)}


def by_share_token(token: str) -> Night | None:
    return db.session.scalar(select(Night).where(Night.share_token == token))


def seats_on(club_id: str, days: list[date]) -> Sequence[Any]:
    """Every seat of every game, finished or not."""
    query = select(Game.played_on, Game.id, Game.status, Game.holes_played)
    query = query.add_columns(Seat.player_id, Seat.place, Seat.total)
    return rows(query.join_from(Game, Seat).where(Scope(club_id).visible, Game.played_on.in_(days)))


def games_on(club_id: str, day: date, skip: int, limit: int) -> Sequence[Game]:
    query = select(Game).where(Scope(club_id, day, day).visible).order_by(*OLDEST_FIRST)
    return db.session.scalars(query.offset(skip).limit(limit)).all()


def game_ids(club_id: str, day: date, binned_too: bool = False) -> list[str]:
    query = select(Game.id).where(Game.club_id == club_id, Game.played_on == day)
    return list(db.session.scalars(query.where(Game.staged.is_(False) if binned_too else VISIBLE)))


def days_of(club_id: str, ids: Sequence[str]) -> dict[str, date]:
    query = select(Game.id, Game.played_on).where(Game.club_id == club_id, Game.id.in_(ids))
    return dict(rows(query))


def move_games(ids: Sequence[str], day: date) -> None:
    moved = {"played_on": day, "revision": Game.revision + 1, "updated_at": now()}
    db.session.execute(update(Game).where(Game.id.in_(ids)).values(moved))


def touch_games(club_id: str, day: date) -> None:
    """So that phones fetch them again."""
    own = update(Game).where(Game.club_id == club_id, Game.played_on == day)
    db.session.execute(own.values(revision=Game.revision + 1))


def latest_round(club_id: str, day: date) -> int | None:
    return db.session.scalar(select(func.max(Game.round_number)).where(Scope(club_id, day, day).visible))


def latest_on(club_id: str, day: date, limit: int) -> Sequence[Game]:
    query = select(Game).where(Scope(club_id, day, day).visible).order_by(*NEWEST_FIRST)
    return db.session.scalars(query.limit(limit)).all()


def of_club(club_id: str) -> Sequence[Night]:
    return db.session.scalars(select(Night).where(Night.club_id == club_id).order_by(Night.played_on)).all()
