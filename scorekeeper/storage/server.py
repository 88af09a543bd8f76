"""What the server keeps about itself: settings, and attempts at rate-limited things."""

from datetime import datetime

from sqlalchemy import delete, func, select, text

from scorekeeper.storage.db.session import db, is_sqlite
from scorekeeper.storage.models import Attempt, Setting


def lock(name: str) -> None:
    """Keep other transactions that lock this name out until this one ends."""
    if not is_sqlite():
        db.session.execute(text("SELECT pg_advisory_xact_lock(hashtext(:name))"), {"name": name})


def setting(name: str) -> str | None:
    return db.session.scalar(select(Setting.value).where(Setting.name == name))


def set_setting(name: str, value: str) -> None:
    db.session.merge(Setting(name=name, value=value))


def attempts(bucket: str, now: datetime, latest: datetime) -> int:
    """One that expires after `latest` was made before the clock was set back, and does not count."""
    expired = select(Attempt.id).where(Attempt.expires_at <= now).with_for_update(skip_locked=True)
    db.session.execute(delete(Attempt).where(Attempt.id.in_(expired)))
    live = select(func.count()).where(Attempt.bucket == bucket, Attempt.expires_at.between(now, latest))
    return db.session.scalar(live) or 0
