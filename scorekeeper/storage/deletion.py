"""Taking a club away, in steps that are each quick."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import Device, Game, Membership, Setting

_PLAIN = {"synchronize_session": False}
_MARK = "deleting:"


def begin(club_id: str) -> None:
    """No phone has the club or sees its games any more, and a mark says that the rest must follow."""
    db.session.execute(delete(Membership).where(Membership.club_id == club_id), execution_options=_PLAIN)
    other = select(Membership.club_id).where(Membership.device_id == Device.id).order_by(Membership.joined_at)
    using = update(Device).where(Device.club_id == club_id)
    db.session.execute(using.values(club_id=other.limit(1).scalar_subquery()))
    hidden = update(Game).where(Game.club_id == club_id).values(staged=True)
    db.session.execute(hidden, execution_options=_PLAIN)
    db.session.execute(delete(Setting).where(Setting.value == club_id))  # it may be the server's own club
    db.session.add(Setting(name=_MARK + club_id, value=club_id))


def begun() -> Sequence[str]:
    return db.session.scalars(select(Setting.value).where(Setting.name.startswith(_MARK))).all()


def erase_games(club_id: str, limit: int) -> bool:
    """Whether there were any."""
    if ids := db.session.scalars(select(Game.id).where(Game.club_id == club_id).limit(limit)).all():
        db.session.execute(delete(Game).where(Game.id.in_(ids)), execution_options=_PLAIN)
    return bool(ids)


def end(club_id: str) -> None:
    db.session.execute(delete(Setting).where(Setting.name == _MARK + club_id))
