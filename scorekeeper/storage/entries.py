"""Entries and receipts. Plain rows, since these are read and written on every save."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, insert, select

from scorekeeper.golf.facts import Entry
from scorekeeper.storage.database import db
from scorekeeper.storage.models import EntryVersion, Receipt


class Current(NamedTuple):
    version: int
    entry: Entry | None  # None where there is none, or it was taken back


NOTHING = Current(0, None)
Slots = dict[tuple[int, int], Current]  # by hole and seat

_VERSIONS = (
    select(
        EntryVersion.hole, EntryVersion.seat, EntryVersion.version, EntryVersion.layout, EntryVersion.points
    )
    .where(EntryVersion.game_id == bindparam("game"))
    .order_by(EntryVersion.hole, EntryVersion.seat, EntryVersion.version)
)
_RECEIPT = select(Receipt.version).where(
    Receipt.game_id == bindparam("game"), Receipt.key_hash == bindparam("key")
)
_ADD_VERSIONS, _ADD_RECEIPT = insert(EntryVersion), insert(Receipt)


def current(game_id: str) -> Slots:
    rows = db.session.connection().execute(_VERSIONS, {"game": game_id}).all()
    return {
        (hole, seat): Current(version, None if layout is None and points is None else Entry(layout, points))
        for hole, seat, version, layout, points in rows
    }


def history(game_id: str) -> Sequence[EntryVersion]:
    query = select(EntryVersion).where(EntryVersion.game_id == game_id)
    return db.session.scalars(query.order_by(EntryVersion.version)).all()


def add_versions(rows: list[dict[str, Any]]) -> None:
    if rows:
        db.session.connection().execute(_ADD_VERSIONS, rows)


def receipt(game_id: str, key_hash: str) -> int | None:
    return db.session.connection().scalar(_RECEIPT, {"game": game_id, "key": key_hash})


def add_receipt(game_id: str, key_hash: str, version: int) -> None:
    db.session.connection().execute(
        _ADD_RECEIPT, {"game_id": game_id, "key_hash": key_hash, "version": version}
    )
