"""Each browser's last form."""

from datetime import datetime

from sqlalchemy import delete, select

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import LastForm


def last(sender: str) -> LastForm | None:
    return db.session.get(LastForm, sender)


def drop_outside(earliest: datetime, latest: datetime) -> None:
    old = select(LastForm.sender).where(~LastForm.sent_at.between(earliest, latest))
    db.session.execute(delete(LastForm).where(LastForm.sender.in_(old.with_for_update(skip_locked=True))))
