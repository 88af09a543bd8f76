"""The order of a game's seats."""

from collections.abc import Mapping

from sqlalchemy import case, delete, select, update

from scorekeeper.storage.db.session import db, rows
from scorekeeper.storage.models import EntryVersion, Pass, Seat


def order(game_id: str) -> list[int]:
    return [each for (each,) in rows(select(Seat.id).where(Seat.game_id == game_id).order_by(Seat.number))]


def renumber(game_id: str, numbers: Mapping[int, int]) -> None:
    """A seat that gets no new number goes. Models that were loaded before must be read again."""
    db.session.flush()
    run = db.session.connection().execute
    for model, column in ((Seat, Seat.number), (EntryVersion, EntryVersion.seat)):
        own = model.game_id == game_id
        run(delete(model).where(own, column.not_in(numbers)))
        run(update(model).where(own).values({column: -column}))  # no two may share a number on the way
        run(update(model).where(own).values({column: case(dict(numbers), value=-column)}))
    run(update(Pass).where(Pass.game_id == game_id).values(seat=case(dict(numbers), value=Pass.seat)))
    db.session.expunge_all()
