"""Devices, and what each may open."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, select

from scorekeeper.storage.db.session import db, row_alone
from scorekeeper.storage.games import VISIBLE
from scorekeeper.storage.models import Club, Device, Game, Membership, Pass
from scorekeeper.storage.models.columns import now

TABLE_LIFE = timedelta(days=1)


def table_is_open(game: "Game | Visit") -> bool:
    """Whether a game's link still scores and admits: while it is unfinished, and for a day after."""
    return game.status == "playing" or (game.ended_at is not None and now() - game.ended_at < TABLE_LIFE)


class Visit(NamedTuple):
    """A device at a game: enough to check access and to answer an unchanged poll."""

    game_id: str
    club_id: str
    revision: int
    updated_at: datetime
    mid_hole: bool
    status: str
    ended_at: datetime | None
    device_id: str
    author: str
    seen_at: datetime
    confirmed: bool
    member: bool
    seat: int | None

    @property
    def may_write(self) -> bool:
        return self.member or table_is_open(self)


_VISIT = (
    select(
        *(Game.id, Game.club_id, Game.revision, Game.updated_at, Game.mid_hole, Game.status, Game.ended_at),
        *(Device.id, Device.label, Device.seen_at, Device.confirmed),
        *(Membership.club_id.is_not(None), Pass.seat),
    )
    .join_from(Game, Device, Device.cookie_hash == bindparam("cookie"))
    .outerjoin(Membership, and_(Membership.device_id == Device.id, Membership.club_id == Game.club_id))
    .outerjoin(Pass, and_(Pass.device_id == Device.id, Pass.game_id == Game.id))
    .where(Game.id == bindparam("game"), VISIBLE, Membership.club_id.is_not(None) | Pass.game_id.is_not(None))
)


def visit(cookie_hash: str, game_id: str) -> Visit | None:
    row = row_alone(_VISIT, cookie=cookie_hash, game=game_id)
    return row and Visit._make(row)


def get(device_id: str) -> Device | None:
    return db.session.get(Device, device_id)


def by_cookie(cookie_hash: str) -> Device | None:
    return db.session.scalar(select(Device).where(Device.cookie_hash == cookie_hash))


def clubs_of(device_id: str) -> Sequence[Club]:
    query = select(Club).join(Membership).where(Membership.device_id == device_id)
    return db.session.scalars(query.order_by(Membership.joined_at)).all()


def members(club_id: str) -> Sequence[Device]:
    query = select(Device).join(Membership).where(Membership.club_id == club_id, Device.confirmed)
    return db.session.scalars(query.order_by(Membership.joined_at)).all()


def memberships(club_id: str) -> Sequence[tuple[Device, Membership]]:
    query = select(Device, Membership).join(Membership).where(Membership.club_id == club_id, Device.confirmed)
    return db.session.execute(query.order_by(Membership.joined_at)).all()


def club_with_code(code: str) -> Club | None:
    live = and_(Membership.code == code, Membership.code_until > now())
    return db.session.scalar(select(Club).join(Membership).where(live))


def any_club_in_use() -> bool:
    phones = select(Membership).join(Device).where(Membership.club_id == Club.id, Device.confirmed)
    games = select(Game).where(Game.club_id == Club.id)
    used = select(Club.id).where(~Club.simulated, phones.exists() | games.exists())
    return db.session.scalar(used.limit(1)) is not None


def membership(device_id: str, club_id: str) -> Membership | None:
    return db.session.get(Membership, (device_id, club_id))


def pass_for(device_id: str, game_id: str) -> Pass | None:
    return db.session.get(Pass, (device_id, game_id))


def passes(game_id: str) -> Sequence[Pass]:
    return db.session.scalars(select(Pass).where(Pass.game_id == game_id)).all()


def at_table(game_id: str) -> Sequence[tuple[Device, Pass]]:
    query = select(Device, Pass).join(Pass).where(Pass.game_id == game_id, Device.confirmed)
    return db.session.execute(query.order_by(Device.label)).all()


def open_tables(club_id: str) -> Sequence[Game]:
    still_open = (Game.status == "playing") | (Game.ended_at > now() - TABLE_LIFE)
    return db.session.scalars(select(Game).where(Game.club_id == club_id, still_open)).all()


def table_before(game_id: str) -> Game | None:
    return db.session.scalar(select(Game).where(Game.rematch_id == game_id))


def passes_in(device_id: str, club_id: str) -> Sequence[Pass]:
    query = select(Pass).join(Game).where(Pass.device_id == device_id, Game.club_id == club_id)
    return db.session.scalars(query).all()


def drop_passes(device_id: str, club_id: str) -> None:
    games = select(Game.id).where(Game.club_id == club_id)
    db.session.execute(delete(Pass).where(Pass.device_id == device_id, Pass.game_id.in_(games)))
