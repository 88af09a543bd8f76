"""Entries and receipts. Plain rows, since these are read and written on every save."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select

from scorekeeper.golf.game.facts import Entry
from scorekeeper.storage import authors
from scorekeeper.storage.db.session import db, insert_rows, rows
from scorekeeper.storage.models import EntryVersion, Receipt


class Current(NamedTuple):
    version: int
    entry: Entry | None  # None where there is none, or it was taken back


NOTHING = Current(0, None)
Slots = dict[tuple[int, int, bool], Current]  # by hole, seat and whether it is a playoff's


_VERSION = (
    *(EntryVersion.hole, EntryVersion.seat, EntryVersion.playoff, EntryVersion.version),
    *(EntryVersion.layout, EntryVersion.points, EntryVersion.extras),
)
_VERSIONS = select(*_VERSION).where(EntryVersion.game_id == bindparam("game")).order_by(EntryVersion.version)
_RECEIPT = select(Receipt.version).where(
    Receipt.game_id == bindparam("game"), Receipt.key_hash == bindparam("key")
)


def current(game_id: str) -> Slots:
    return as_slots(rows(_VERSIONS, game=game_id))


def as_slots(versions: Iterable[Sequence[Any]]) -> Slots:
    """A later version must come later."""
    return {
        (hole, seat, playoff): Current(version, Entry.stored(layout, points, extras))
        for hole, seat, playoff, version, layout, points, extras in versions
    }


def author(game_id: str, hole: int, seat: int, version: int) -> str:
    """As it is shown."""
    made = db.session.get(EntryVersion, (game_id, hole, seat, version))
    return authors.author(made.author) if made else ""


def history(game_id: str) -> Sequence[EntryVersion]:
    query = select(EntryVersion).where(EntryVersion.game_id == game_id)
    return db.session.scalars(query.order_by(EntryVersion.version)).all()


def slots_of(game_ids: Sequence[str]) -> defaultdict[str, Slots]:
    query = select(EntryVersion.game_id, *_VERSION).where(EntryVersion.game_id.in_(game_ids))
    by_game = defaultdict(list)
    for game_id, *version in rows(query.order_by(EntryVersion.version)):
        by_game[game_id].append(version)
    return defaultdict(dict, {game_id: as_slots(versions) for game_id, versions in by_game.items()})


def add_version(game_id: str, hole: int, seat: int, playoff: bool, new: Current, author: str) -> None:
    slot = {"game_id": game_id, "hole": hole, "seat": seat, "playoff": playoff, "version": new.version}
    entry = new.entry or Entry()
    held = {"layout": entry.layout, "points": entry.points, "extras": entry.extras or None}
    insert_rows(EntryVersion, [slot | held | {"author": author}])


def of_seats(game_id: str, seats: Sequence[int]) -> list[dict[str, Any]]:
    """Every version, as JSON for `put_back`."""
    query = select(EntryVersion.__table__).where(
        EntryVersion.game_id == game_id, EntryVersion.seat.in_(seats)
    )
    return [row._asdict() | {"made_at": row.made_at.isoformat()} for row in rows(query)]


def put_back(versions: Iterable[dict[str, Any]]) -> None:
    insert_rows(
        EntryVersion, [each | {"made_at": datetime.fromisoformat(each["made_at"])} for each in versions]
    )


def receipt(game_id: str, key_hash: str) -> int | None:
    return next((version for (version,) in rows(_RECEIPT, game=game_id, key=key_hash)), None)


def add_receipt(game_id: str, key_hash: str, version: int) -> None:
    insert_rows(Receipt, [{"game_id": game_id, "key_hash": key_hash, "version": version}])
