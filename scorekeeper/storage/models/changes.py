from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index, false, true
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.storage.db.session import Base
from scorekeeper.storage.models.columns import now, owned_by


class Change(Base):
    """Who changed something, when, from what and to what. `services/changes/` knows each kind."""

    __tablename__ = "changes"
    __table_args__ = (Index(None, "club_id", "made_at", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    # None where one line of the club's list speaks for many games, as an import's does.
    club_id: Mapped[str | None] = mapped_column(owned_by("clubs"))
    game_id: Mapped[str | None] = mapped_column(owned_by("games"), index=True)
    # Part of the game's own history: on its Changes page, and in an archive.
    in_game: Mapped[bool] = mapped_column(default=True, server_default=true())
    kind: Mapped[str]
    about: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict, server_default="{}")  # never exported
    before: Mapped[Any] = mapped_column(JSON)
    after: Mapped[Any] = mapped_column(JSON)
    made_at: Mapped[datetime] = mapped_column(default=now)
    author: Mapped[str] = mapped_column(default="")
    undone: Mapped[bool] = mapped_column(default=False, server_default=false())
