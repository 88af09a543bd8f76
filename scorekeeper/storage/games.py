"""Finding games."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime

from sqlalchemy import Select, and_, bindparam, delete, exists, insert, select, tuple_, update
from sqlalchemy.orm import aliased, joinedload

from scorekeeper.storage.db.session import db, is_sqlite, rows
from scorekeeper.storage.models import Club, Erased, Game, Pass, Receipt

VISIBLE = and_(Game.deleted_at.is_(None), Game.staged.is_(False))
_BINNED = and_(Game.deleted_at.is_not(None), Game.staged.is_(False))
NEWEST_FIRST = (Game.played_on.desc(), Game.started_at.desc(), Game.id.desc())

_WITH_SEATS = select(Game).where(Game.id == bindparam("id")).options(joinedload(Game.seats))
# The club first, as every writer of a club's players does, so that no two ever wait for each other.
_LOCK = select(Club.id).join(Game).where(Game.id == bindparam("id")).with_for_update(key_share=True)


def get(game_id: str) -> Game | None:
    return db.session.scalars(_WITH_SEATS, {"id": game_id}).unique().one_or_none()


def lock(game_id: str) -> Game | None:
    """The game, with other writers kept out until the transaction ends."""
    # On its own, so that the game is read after any wait. It misses a game that changed clubs meanwhile.
    if not is_sqlite() and not rows(_LOCK, id=game_id):
        rows(_LOCK, id=game_id)
    return get(game_id)


def newest(club_id: str, limit: int, status: str | None = None, before: Game | None = None) -> Sequence[Game]:
    query = _visible().where(Game.club_id == club_id).order_by(*NEWEST_FIRST).limit(limit)
    if status:
        query = query.where(Game.status == status)
    if before:
        order = tuple_(Game.played_on, Game.started_at, Game.id)
        query = query.where(order < (before.played_on, before.started_at, before.id))
    return db.session.scalars(query).all()


def with_pass(device_id: str, limit: int) -> Sequence[Game]:
    query = _visible().join(Pass, Pass.game_id == Game.id).where(Pass.device_id == device_id)
    return db.session.scalars(query.order_by(*NEWEST_FIRST).limit(limit)).all()


def by_start_key(club_id: str, key_hash: str) -> Game | None:
    return db.session.scalar(select(Game).where(Game.club_id == club_id, Game.start_key == key_hash))


def by_table_token(token: str) -> Game | None:
    return db.session.scalar(_visible().where(Game.table_token == token))


def by_code(code: str, started_after: datetime) -> Game | None:
    return db.session.scalar(_visible().where(Game.code == code, Game.started_at > started_after))


def twins(club_id: str, other_club_id: str) -> Sequence[tuple[str, str]]:
    """The ids, in each of two clubs, of the games that both hold."""
    twin = aliased(Game)
    both = select(Game.id, twin.id).join(twin, twin.uid == Game.uid)
    return rows(both.where(Game.club_id == club_id, twin.club_id == other_club_id))


def binned_ids(club_id: str) -> list[str]:
    return sorted(game_id for (game_id,) in rows(select(Game.id).where(Game.club_id == club_id, _BINNED)))


def erase_binned(ids: Sequence[str]) -> set[date]:
    """Gives the nights that they were of."""
    run, going = db.session.connection().execute, and_(Game.id.in_(ids), _BINNED)
    days = {day for (day,) in rows(select(Game.played_on).where(going))}
    noted = exists().where(Erased.club_id == Game.club_id, Erased.uid == Game.uid)
    run(insert(Erased).from_select(["club_id", "uid"], select(Game.club_id, Game.uid).where(going, ~noted)))
    run(delete(Game).where(going))
    return days


def _visible() -> Select[Game]:
    return select(Game).where(VISIBLE)


def binned(club_id: str, skip: int, limit: int) -> Sequence[Game]:
    query = select(Game).where(Game.club_id == club_id, _BINNED)
    return db.session.scalars(query.order_by(Game.deleted_at.desc(), Game.id).offset(skip).limit(limit)).all()


def by_share_token(token: str) -> str | None:
    return db.session.scalar(select(Game.id).where(Game.share_token == token, VISIBLE))


def by_uid(club_id: str, uid: str) -> Game | None:
    return db.session.scalar(select(Game).where(Game.club_id == club_id, Game.uid == uid))


def with_receipt(club_id: str, key_hash: str) -> Game | None:
    query = select(Game).join(Receipt).where(Game.club_id == club_id, Receipt.key_hash == key_hash)
    return db.session.scalar(query)


def trails(club_id: str, ids: Sequence[str]) -> Sequence[tuple[str, int, list[str]]]:
    """Each with its id and its revision."""
    query = select(Game.id, Game.revision, Game.trail).where(Game.club_id == club_id, VISIBLE)
    return rows(query.where(Game.id.in_(ids))) if ids else []


def clear_trails(import_id: str) -> None:
    db.session.connection().execute(update(Game).where(Game.import_id == import_id).values(trail=[]))


def by_ids(ids: Iterable[str]) -> dict[str, Game]:
    return {game.id: game for game in db.session.scalars(select(Game).where(Game.id.in_(ids)))}
