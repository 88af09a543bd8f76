"""The games that were erased on purpose, so that a phone's copy does not bring one back unasked."""

from sqlalchemy import delete

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import Erased


def includes(club_id: str, uid: str) -> bool:
    return db.session.get(Erased, (club_id, uid)) is not None


def forget(club_id: str, uid: str) -> None:
    db.session.execute(delete(Erased).where(Erased.club_id == club_id, Erased.uid == uid))
