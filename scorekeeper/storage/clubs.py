"""Clubs."""

from collections.abc import Sequence

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import aliased

from scorekeeper.storage import erased
from scorekeeper.storage.db.session import db
from scorekeeper.storage.games import VISIBLE
from scorekeeper.storage.models import Change, Club, Game


def get(club_id: str) -> Club | None:
    return db.session.get(Club, club_id)


def lock(club_id: str) -> Club | None:
    return db.session.get(Club, club_id, with_for_update={"key_share": True})


def every() -> Sequence[Club]:
    return db.session.scalars(select(Club).order_by(Club.created_at)).all()


def by_invite(invite: str) -> Club | None:
    return db.session.scalar(select(Club).where((Club.invite == invite) | (Club.players_invite == invite)))


def erase(club_id: str) -> None:
    """Everything that the club owns goes with it."""
    db.session.execute(delete(Club).where(Club.id == club_id))
    erased.add_club(club_id)


def game_count(club_id: str) -> int:
    return db.session.scalar(select(func.count()).where(Game.club_id == club_id, VISIBLE)) or 0


def move_games(source_id: str, target_id: str) -> None:
    """Games that the target already has, from an archive, stay behind."""
    held = aliased(Game)
    known = select(held.uid).where(held.club_id == target_id)
    moving = update(Game).where(Game.club_id == source_id, Game.uid.not_in(known))
    db.session.execute(moving.values(club_id=target_id, import_id=None))
    moved = Change.game_id.in_(select(Game.id).where(Game.club_id == target_id))
    db.session.execute(update(Change).where(Change.club_id == source_id, moved).values(club_id=target_id))
