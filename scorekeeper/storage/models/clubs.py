from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.golf.badges import initials
from scorekeeper.golf.history.leaderboard import DEFAULT_ORDER, Order
from scorekeeper.golf.words import marked, t
from scorekeeper.storage.db.session import Base
from scorekeeper.storage.models.columns import link_token, now, owned_by, token

DEFAULT_NAME = marked("Our table")


def club_name(stored: str) -> str:
    """Earlier releases stored the English where nobody had named it."""
    return t(DEFAULT_NAME) if stored in ("", DEFAULT_NAME) else stored


class Club(Base):
    __tablename__ = "clubs"

    id: Mapped[str] = mapped_column(primary_key=True, default=token)
    given_name: Mapped[str] = mapped_column("name", default="")  # blank until someone names it
    invite: Mapped[str] = mapped_column(unique=True, default=link_token)  # the organisers'
    players_invite: Mapped[str] = mapped_column(
        index=True, unique=True, default=link_token, server_default=""
    )
    simulated: Mapped[bool] = mapped_column(default=False)
    share_token: Mapped[str | None] = mapped_column(unique=True, index=True)  # shows the standings
    # The last that was chosen for any night, which new nights take.
    night_order: Mapped[Order] = mapped_column(String, default=DEFAULT_ORDER, server_default=DEFAULT_ORDER)
    created_at: Mapped[datetime] = mapped_column(default=now)

    @property
    def name(self) -> str:
        """In the reader's language, until someone names it."""
        return club_name(self.given_name)

    @name.setter
    def name(self, name: str) -> None:
        self.given_name = "" if name == DEFAULT_NAME else name


class Player(Base):
    __tablename__ = "players"
    __table_args__ = (UniqueConstraint("club_id", "name_key"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=token)
    club_id: Mapped[str] = mapped_column(owned_by("clubs"))
    name: Mapped[str]
    name_key: Mapped[str]
    colour: Mapped[int]
    retired: Mapped[bool] = mapped_column(default=False)
    chosen_badge: Mapped[str] = mapped_column(default="", server_default="")

    @property
    def badge(self) -> str:
        return self.chosen_badge or initials(self.name)


class RuleSet(Base):
    __tablename__ = "rule_sets"

    id: Mapped[str] = mapped_column(primary_key=True, default=token)
    club_id: Mapped[str] = mapped_column(owned_by("clubs"), index=True)
    name: Mapped[str]
    rules: Mapped[dict[str, Any]] = mapped_column(JSON)
    is_default: Mapped[bool] = mapped_column(default=False)
    deleted_at: Mapped[datetime | None]


class Night(Base):
    """What was written or chosen about an evening. Most nights have games and no row here."""

    __tablename__ = "nights"

    club_id: Mapped[str] = mapped_column(owned_by("clubs"), primary_key=True)
    played_on: Mapped[date] = mapped_column(primary_key=True)
    title: Mapped[str] = mapped_column(default="")
    place: Mapped[str] = mapped_column(default="")
    note: Mapped[str] = mapped_column(default="")
    order: Mapped[Order] = mapped_column(String, default=DEFAULT_ORDER, server_default=DEFAULT_ORDER)
    share_token: Mapped[str | None] = mapped_column(unique=True, index=True)
    shared_games: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")  # the link's


class Merge(Base):
    """A player who was merged into another, with all that undoing it takes."""

    __tablename__ = "merges"
    player_id: Mapped[str] = mapped_column(primary_key=True)
    club_id: Mapped[str] = mapped_column(owned_by("clubs"), index=True)
    into_id: Mapped[str]
    player: Mapped[dict[str, Any]] = mapped_column(JSON)  # the row as it was
    game_ids: Mapped[list[str]] = mapped_column(JSON)
