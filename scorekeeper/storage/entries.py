"""Entries and receipts. Plain rows, since these are read and written on every save."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import bindparam, insert, select

from scorekeeper.golf.facts import Entry
from scorekeeper.golf.records import EntryRecord
from scorekeeper.storage.db.session import db
from scorekeeper.storage.direct import Direct
from scorekeeper.storage.models import EntryVersion, Receipt
from scorekeeper.storage.models.columns import now


class Current(NamedTuple):
    version: int
    entry: Entry | None  # None where there is none, or it was taken back


NOTHING = Current(0, None)
Slots = dict[tuple[int, int], Current]  # by hole and seat

_VERSIONS = Direct(
    select(
        EntryVersion.hole, EntryVersion.seat, EntryVersion.version, EntryVersion.layout, EntryVersion.points
    )
    .where(EntryVersion.game_id == bindparam("game"))
    .order_by(EntryVersion.hole, EntryVersion.seat, EntryVersion.version)
)
_RECEIPT = Direct(
    select(Receipt.version).where(Receipt.game_id == bindparam("game"), Receipt.key_hash == bindparam("key"))
)
_ADD_VERSION, _ADD_RECEIPT = Direct(insert(EntryVersion)), Direct(insert(Receipt))


def current(game_id: str) -> Slots:
    return as_slots(_VERSIONS.run(game=game_id))


def as_slots(rows: Iterable[Sequence[Any]]) -> Slots:
    """Each row is a hole, seat, version, layout and points. A later version must come later."""
    return {
        (hole, seat): Current(version, None if layout is None and points is None else Entry(layout, points))
        for hole, seat, version, layout, points in rows
    }


def history(game_id: str) -> Sequence[EntryVersion]:
    query = select(EntryVersion).where(EntryVersion.game_id == game_id)
    return db.session.scalars(query.order_by(EntryVersion.version)).all()


def add_version(game_id: str, hole: int, seat: int, new: Current, author: str) -> None:
    slot = {"game_id": game_id, "hole": hole, "seat": seat, "version": new.version}
    _ADD_VERSION.run(**slot, **(new.entry or Entry())._asdict(), made_at=now(), author=author)


def add_versions(game_id: str, versions: Sequence[EntryRecord], began: datetime) -> None:
    """A version with no time of its own is dated when its game `began`."""
    if versions:
        columns = dict(zip(EntryRecord._fields, zip(*versions, strict=True), strict=True))
        columns["made_at"] = tuple([moment or began for moment in columns["made_at"]])
        _ADD_VERSION.run_many(game_id=[game_id] * len(versions), **columns)


def receipt(game_id: str, key_hash: str) -> int | None:
    return next((version for (version,) in _RECEIPT.run(game=game_id, key=key_hash)), None)


def add_receipt(game_id: str, key_hash: str, version: int) -> None:
    _ADD_RECEIPT.run(game_id=game_id, key_hash=key_hash, version=version)


def slots_of(game_ids: Sequence[str]) -> defaultdict[str, Slots]:
    each = EntryVersion
    query = select(each.game_id, each.hole, each.seat, each.version, each.layout, each.points)
    by_game = defaultdict(list)
    for game_id, *version in db.session.execute(
        query.where(each.game_id.in_(game_ids)).order_by(each.version)
    ):
        by_game[game_id].append(version)
    return defaultdict(dict, {game_id: as_slots(versions) for game_id, versions in by_game.items()})
