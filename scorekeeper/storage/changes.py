"""Changes: a club's list of them, and a game's."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import insert, select, tuple_, update

from scorekeeper.storage.db.session import db, insert_rows
from scorekeeper.storage.models import Change

_WHEN = tuple_(Change.made_at, Change.id)
_NEWEST_FIRST = (Change.made_at.desc(), Change.id.desc())
_ADD = insert(Change)


def add(**values: Any) -> int:
    """A plain insert, since a correction of a score makes one. Gives its id."""
    key: Any = db.session.connection().execute(_ADD, values).inserted_primary_key
    return int(key[0])


def add_to_games(game_ids: Iterable[str], **values: Any) -> None:
    """In each game's own history, and in no club's list."""
    insert_rows(Change, [values | {"game_id": game_id} for game_id in game_ids])


def get(change_id: int) -> Change | None:
    return db.session.get(Change, change_id) if 0 < change_id < 2**31 else None


def newest(club_id: str, limit: int, older_than: Change | None) -> Sequence[Change]:
    query = select(Change).where(Change.club_id == club_id).order_by(*_NEWEST_FIRST).limit(limit)
    if older_than:
        query = query.where(_WHEN < (older_than.made_at, older_than.id))  # noqa: SIM300
    return db.session.scalars(query).all()


def like(change: Change) -> Sequence[Change]:
    """Later ones of its kind, and of its game if it has one, newest first."""
    query = select(Change).where(Change.club_id == change.club_id, Change.game_id == change.game_id)
    query = query.where(Change.kind == change.kind, Change.id > change.id)
    return db.session.scalars(query.order_by(Change.id.desc())).all()


def since(club_id: str, kind: str, moment: datetime) -> Sequence[Change]:
    """Newest first."""
    query = select(Change).where(Change.club_id == club_id, Change.made_at >= moment, Change.kind == kind)
    return db.session.scalars(query.order_by(*_NEWEST_FIRST)).all()


def in_game(game_id: str) -> Sequence[Change]:
    """The game's own history, oldest first."""
    query = select(Change).where(Change.game_id == game_id, Change.in_game)
    return db.session.scalars(query.order_by(Change.id)).all()


def about_games(game_ids: Iterable[str], *kinds: str) -> Sequence[Change]:
    """Oldest first."""
    query = select(Change).where(Change.game_id.in_(game_ids), Change.kind.in_(kinds))
    return db.session.scalars(query.order_by(Change.id)).all()


def mark_undone(change_id: int) -> None:
    db.session.execute(update(Change).where(Change.id == change_id).values(undone=True))
