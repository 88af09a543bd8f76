from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.storage.db.session import Base
from scorekeeper.storage.models.columns import now, owned_by, token


class Upload(Base):
    """A file that is being previewed. It belongs to a device, which may have no club yet."""

    __tablename__ = "uploads"

    id: Mapped[str] = mapped_column(primary_key=True, default=token)
    device_id: Mapped[str] = mapped_column(owned_by("devices"), index=True)
    name: Mapped[str]
    packed: Mapped[bytes] = mapped_column(deferred=True)
    answers: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict)
    created_at: Mapped[datetime] = mapped_column(default=now)


class Import(Base):
    __tablename__ = "imports"

    id: Mapped[str] = mapped_column(primary_key=True, default=token)
    club_id: Mapped[str] = mapped_column(owned_by("clubs"), index=True)
    name: Mapped[str]
    state: Mapped[str] = mapped_column(default="running")  # then "done", "failed" or "undone"
    total: Mapped[int] = mapped_column(default=0)  # games to add
    added: Mapped[int] = mapped_column(default=0)
    skipped: Mapped[int] = mapped_column(default=0)
    failure: Mapped[str] = mapped_column(default="")
    made: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict)  # what undoing takes away, beside games
    swept: Mapped[bool] = mapped_column(default=False)  # failed or undone, and nothing of it is left
    started_at: Mapped[datetime] = mapped_column(default=now)
    updated_at: Mapped[datetime] = mapped_column(default=now)
