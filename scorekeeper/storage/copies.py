"""A game as plain objects, for saves during play, where loading and flushing models is half the work.

A copy has the model's columns, seats and players. Only a game's or a seat's columns can change.
"""

from functools import cache
from types import SimpleNamespace
from typing import Any

from sqlalchemy import bindparam, select, update

from scorekeeper.storage.db.session import db
from scorekeeper.storage.direct import Direct
from scorekeeper.storage.models import Game, Player, Seat

_GAME, _SEAT, _PLAYER = (model.__table__.columns.keys() for model in (Game, Seat, Player))
_READ_GAME = Direct(select(Game.__table__).where(Game.id == bindparam("id")))
_READ_SEATS = Direct(
    select(Seat.__table__, Player.__table__)
    .join_from(Seat, Player)
    .where(Seat.game_id == bindparam("id"))
    .order_by(Seat.number)
)


class Copy(SimpleNamespace):
    def __init__(self, stored: dict[str, Any], **more: Any) -> None:
        super().__init__(**stored, **more, stored=stored)


def allowed() -> bool:
    """Not once the transaction holds models, which a copy's changes would leave stale."""
    session = db.session()
    return not session.identity_map and not session.new


def read(game_id: str) -> Any:
    rows = _READ_GAME.run(id=game_id)
    seats = []
    for row in _READ_SEATS.run(id=game_id):
        player = Copy(dict(zip(_PLAYER, row[len(_SEAT) :], strict=True)))
        seats.append(Copy(dict(zip(_SEAT, row, strict=False)), player=player, name=player.name))
    return Copy(dict(zip(_GAME, rows[0], strict=True)), seats=seats) if rows else None


def write(game: Copy) -> None:
    for model, copy in ((Game, game), *((Seat, seat) for seat in game.seats)):
        now = vars(copy)
        if changed := {name: now[name] for name, value in copy.stored.items() if now[name] != value}:
            keys = {f"key_{column.name}": now[column.name] for column in model.__table__.primary_key}
            _update(model, tuple(changed)).run(**changed, **keys)
            copy.stored.update(changed)


@cache
def _update(model: Any, names: tuple[str, ...]) -> Direct:
    table = model.__table__
    return Direct(
        update(table)
        .where(*(column == bindparam(f"key_{column.name}") for column in table.primary_key))
        .values({name: bindparam(name) for name in names})
    )
