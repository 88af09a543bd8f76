"""Imports, and the games that belong to one."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import delete, exists, select, update

from scorekeeper.storage.db.session import db
from scorekeeper.storage.games import VISIBLE
from scorekeeper.storage.models import Game, Player, Seat
from scorekeeper.storage.models.imports import Import
from scorekeeper.storage.statistics import OLDEST_FIRST

_PLAIN = {"synchronize_session": False}


def get(import_id: str) -> Import | None:
    return db.session.get(Import, import_id)


def done(club_id: str, limit: int) -> Sequence[Import]:
    query = select(Import).where(Import.club_id == club_id, Import.state == "done")
    return db.session.scalars(query.order_by(Import.started_at.desc()).limit(limit)).all()


def of_club(club_id: str, state: str) -> Sequence[Import]:
    query = select(Import).where(Import.club_id == club_id, Import.state == state)
    return db.session.scalars(query.order_by(Import.started_at)).all()


def unsettled(club_id: str | None = None) -> Sequence[Import]:
    """Those that are running, or have left something behind."""
    query = select(Import).where(Import.state != "done", Import.swept.is_(False))
    return db.session.scalars(query.where(Import.club_id == club_id) if club_id else query).all()


def games(import_id: str, limit: int) -> Sequence[Game]:
    query = select(Game).where(Game.import_id == import_id).order_by(*OLDEST_FIRST)
    return db.session.scalars(query.limit(limit)).all()


def origins(club_id: str) -> dict[str, Any]:
    """Each game's `id` and `import_id`, by its uid."""
    query = select(Game.uid, Game.id, Game.import_id).where(Game.club_id == club_id)
    return {row.uid: row for row in db.session.execute(query)}


def undone_uids(club_id: str) -> set[str]:
    """Of the games that are in the bin because their import was undone."""
    query = select(Game.uid).join(Import, Import.id == Game.import_id).where(Import.state == "undone")
    return set(db.session.scalars(query.where(Game.club_id == club_id, Game.deleted_at == Import.updated_at)))


def show(import_id: str) -> None:
    games = update(Game).where(Game.import_id == import_id)
    db.session.execute(games.values(staged=False), execution_options=_PLAIN)


def bin_games(import_id: str, when: datetime) -> None:
    games = update(Game).where(Game.import_id == import_id, VISIBLE)
    db.session.execute(games.values(deleted_at=when, revision=Game.revision + 1), execution_options=_PLAIN)


def set_deleted(club_id: str, uids: Sequence[str], when: datetime | None) -> None:
    games = update(Game).where(Game.club_id == club_id, Game.uid.in_(uids))
    db.session.execute(games.values(deleted_at=when, revision=Game.revision + 1), execution_options=_PLAIN)


def supersede(job: Import, uids: Sequence[str]) -> None:
    """Copies in the bin give up their uids to this import's games."""
    copies = update(Game).where(Game.club_id == job.club_id, Game.uid.in_(uids), Game.deleted_at.is_not(None))
    db.session.execute(copies.values(uid=f"{job.id}:" + Game.id), execution_options=_PLAIN)


def erase_superseded(club_id: str, import_id: str, limit: int) -> bool:
    """Whether there were any. One that was corrected here is no mere copy, and stays."""
    copies = (Game.uid.startswith(f"{import_id}:"), Game.updated_at == Game.started_at, ~VISIBLE)
    return _erase(limit, Game.club_id == club_id, *copies)


def erase_staged(import_id: str, limit: int) -> bool:
    """Whether there were any."""
    return _erase(limit, Game.import_id == import_id, Game.staged)


def _erase(limit: int, *conditions: Any) -> bool:
    if ids := db.session.scalars(select(Game.id).where(*conditions).limit(limit)).all():
        db.session.execute(delete(Game).where(Game.id.in_(ids)), execution_options=_PLAIN)
    return bool(ids)


def retire_idle(player_ids: Sequence[str]) -> None:
    playing = exists().where(Seat.player_id == Player.id, Seat.game_id == Game.id, VISIBLE)
    idle = update(Player).where(Player.id.in_(player_ids), ~playing)
    db.session.execute(idle.values(retired=True), execution_options=_PLAIN)


def erase_unseated(player_ids: Sequence[str]) -> None:
    unseated = ~exists().where(Seat.player_id == Player.id)
    db.session.execute(
        delete(Player).where(Player.id.in_(player_ids), Player.retired, unseated), execution_options=_PLAIN
    )
