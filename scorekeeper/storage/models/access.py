from datetime import datetime

from sqlalchemy import ForeignKey, false, true
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.storage.db.session import Base
from scorekeeper.storage.models.columns import now, owned_by, token


class Device(Base):
    __tablename__ = "devices"

    id: Mapped[str] = mapped_column(primary_key=True, default=token)
    cookie_hash: Mapped[str] = mapped_column(unique=True)
    label: Mapped[str]  # see storage/authors.py
    named: Mapped[bool] = mapped_column(default=False, server_default=false())  # its owner chose the label
    # False until it goes beyond the page that its link led to, which a chat app's preview never does.
    confirmed: Mapped[bool] = mapped_column(default=True, server_default=true())
    club_id: Mapped[str | None] = mapped_column(ForeignKey("clubs.id", ondelete="SET NULL"))  # the one in use
    seen_at: Mapped[datetime] = mapped_column(default=now)


class Membership(Base):
    __tablename__ = "memberships"

    device_id: Mapped[str] = mapped_column(owned_by("devices"), primary_key=True)
    club_id: Mapped[str] = mapped_column(owned_by("clubs"), primary_key=True, index=True)
    joined_at: Mapped[datetime] = mapped_column(default=now)
    organiser: Mapped[bool] = mapped_column(default=False, server_default=true())
    code: Mapped[str | None] = mapped_column(index=True)  # what this phone shows to let another in
    code_until: Mapped[datetime | None]


class Pass(Base):
    """A device at one game's table, and the seat that it speaks for."""

    __tablename__ = "passes"

    device_id: Mapped[str] = mapped_column(owned_by("devices"), primary_key=True)
    game_id: Mapped[str] = mapped_column(owned_by("games"), primary_key=True, index=True)
    seat: Mapped[int | None]
    link_game_id: Mapped[str | None]  # the earlier game whose link it followed here


class Attempt(Base):
    """One use of something rate-limited. In the database, so that every process sees it."""

    __tablename__ = "attempts"

    id: Mapped[int] = mapped_column(primary_key=True)
    bucket: Mapped[str] = mapped_column(index=True)
    expires_at: Mapped[datetime] = mapped_column(index=True)


class Setting(Base):
    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
