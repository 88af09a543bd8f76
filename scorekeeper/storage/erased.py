"""The games and clubs that were erased on purpose, so that a phone's copy does not bring one back unasked."""

from sqlalchemy import delete

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import Erased, Setting

_CLUB = "erased:"


def includes(club_id: str, uid: str) -> bool:
    return db.session.get(Erased, (club_id, uid)) is not None


def includes_club(club_id: str) -> bool:
    return db.session.get(Setting, _CLUB + club_id) is not None


def add_club(club_id: str) -> None:
    db.session.merge(Setting(name=_CLUB + club_id, value=""))


def forget(club_id: str, uid: str) -> None:
    db.session.execute(delete(Erased).where(Erased.club_id == club_id, Erased.uid == uid))
