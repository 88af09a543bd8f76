"""Finding a game by what a phone once sent to it."""

from sqlalchemy import select

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import Game, Receipt


def with_receipt(club_id: str, key_hash: str) -> Game | None:
    query = select(Game).join(Receipt).where(Game.club_id == club_id, Receipt.key_hash == key_hash)
    return db.session.scalar(query)
