"""Imports, and the games that belong to one."""

from collections.abc import Sequence

from sqlalchemy import delete, exists, select, update

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import Game, Player, Seat
from scorekeeper.storage.models.columns import now
from scorekeeper.storage.models.imports import Import
from scorekeeper.storage.statistics import OLDEST_FIRST

_PLAIN = {"synchronize_session": False}


def get(import_id: str) -> Import | None:
    return db.session.get(Import, import_id)


def done(club_id: str, limit: int) -> Sequence[Import]:
    query = select(Import).where(Import.club_id == club_id, Import.state == "done")
    return db.session.scalars(query.order_by(Import.started_at.desc()).limit(limit)).all()


def unsettled(club_id: str | None = None) -> Sequence[Import]:
    """Those that are running, or have left something behind."""
    query = select(Import).where(Import.state != "done", Import.swept.is_(False))
    return db.session.scalars(query.where(Import.club_id == club_id) if club_id else query).all()


def games(import_id: str, limit: int) -> Sequence[Game]:
    query = select(Game).where(Game.import_id == import_id).order_by(*OLDEST_FIRST)
    return db.session.scalars(query.limit(limit)).all()


def set_staged(import_id: str, staged: bool) -> None:
    games = update(Game).where(Game.import_id == import_id)
    db.session.execute(games.values(staged=staged), execution_options=_PLAIN)


def bin_changed_games(import_id: str) -> int:
    """Games that were played on or corrected leave the import, and are marked as deleted."""
    changed = update(Game).where(Game.import_id == import_id, Game.updated_at != Game.started_at)
    rows = db.session.execute(changed.values(import_id=None, deleted_at=now()).returning(Game.id))
    return len(rows.all())


def erase_staged(import_id: str, limit: int) -> bool:
    """Whether there were any."""
    some = select(Game.id).where(Game.import_id == import_id, Game.staged).limit(limit)
    if ids := db.session.scalars(some).all():
        db.session.execute(delete(Game).where(Game.id.in_(ids)), execution_options=_PLAIN)
    return bool(ids)


def erase_unseated(player_ids: Sequence[str]) -> None:
    unseated = ~exists().where(Seat.player_id == Player.id)
    db.session.execute(delete(Player).where(Player.id.in_(player_ids), unseated), execution_options=_PLAIN)
