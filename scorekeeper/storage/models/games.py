from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from scorekeeper.storage.db.session import Base
from scorekeeper.storage.models.clubs import Player
from scorekeeper.storage.models.columns import link_token, now, owned_by, token


class Game(Base):
    __tablename__ = "games"
    __table_args__ = (
        UniqueConstraint("club_id", "uid"),
        Index(None, "club_id", "played_on", "started_at"),
        Index(None, "club_id", "status", "played_on"),
    )

    id: Mapped[str] = mapped_column(primary_key=True, default=token)
    uid: Mapped[str] = mapped_column(default=link_token)  # stays the same in an archive, and opens nothing
    club_id: Mapped[str] = mapped_column(owned_by("clubs"))
    played_on: Mapped[date]
    started_at: Mapped[datetime] = mapped_column(default=now)
    rules: Mapped[dict[str, Any]] = mapped_column(JSON)
    rules_name: Mapped[str]
    first_dealer: Mapped[int] = mapped_column(default=1)
    seats_made: Mapped[int] = mapped_column(server_default="0")  # so that no seat's id is used twice
    went_out: Mapped[dict[str, int]] = mapped_column(JSON, default=dict)  # a seat, by hole
    ended: Mapped[str | None]
    totals_only: Mapped[bool] = mapped_column(default=False)
    ended_at: Mapped[datetime | None]  # when play stopped on this server; corrections do not move it
    deleted_at: Mapped[datetime | None]
    note: Mapped[str] = mapped_column(default="", server_default="")
    round_number: Mapped[int | None]  # these two only where a draw dealt it
    table_number: Mapped[int | None]

    table_token: Mapped[str] = mapped_column(unique=True, default=link_token)
    code: Mapped[str | None] = mapped_column(index=True)
    share_token: Mapped[str | None] = mapped_column(unique=True)
    start_key: Mapped[str | None] = mapped_column(index=True)
    rematch_id: Mapped[str | None] = mapped_column(ForeignKey("games.id", ondelete="SET NULL"), index=True)
    import_id: Mapped[str | None] = mapped_column(index=True)
    staged: Mapped[bool] = mapped_column(default=False)  # part of an import that has not finished
    revision: Mapped[int] = mapped_column(default=0)
    updated_at: Mapped[datetime] = mapped_column(default=now)
    # A mark for each state that it has had, and the keys of phones' steps. A backup lacks the later ones.
    trail: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")
    # When the club's list last named each phone as entering scores here.
    scorers: Mapped[dict[str, str]] = mapped_column(JSON, default=dict, server_default="{}")

    # Derived from the facts by services.history.figures.
    status: Mapped[str] = mapped_column(default="playing")
    holes_played: Mapped[int] = mapped_column(default=0)
    next_hole: Mapped[int | None]  # the first that waits for an entry
    mid_hole: Mapped[bool] = mapped_column(default=False)
    places: Mapped[str | None]  # golf.rating.written, so that rating reads one row a game
    # These are golf.figures.GameFigures.
    kind: Mapped[str | None]
    table_size: Mapped[int | None]
    best_total: Mapped[int | None]
    best_hole: Mapped[int | None]
    worst_hole: Mapped[int | None]
    margin: Mapped[int | None]
    comeback: Mapped[int | None]

    seats: Mapped[list["Seat"]] = relationship(
        order_by="Seat.number", cascade="all, delete-orphan", passive_deletes=True, lazy="selectin"
    )


class Seat(Base):
    __tablename__ = "seats"

    game_id: Mapped[str] = mapped_column(owned_by("games"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    id: Mapped[int] = mapped_column(server_default="0")  # in its game; stays when the seats are renumbered
    key: Mapped[str] = mapped_column(server_default="")  # phones' name for it, which a rematch inherits
    player_id: Mapped[str] = mapped_column(owned_by("players"), index=True)
    joined: Mapped[int] = mapped_column(default=1)
    left: Mapped[int | None]

    # Derived from the facts by services.history.figures.
    total: Mapped[int | None]
    place: Mapped[int | None]
    # These are golf.figures.SeatFigures.
    holes: Mapped[int] = mapped_column(default=0, server_default="0")
    hole_sum: Mapped[int] = mapped_column(default=0, server_default="0")
    scores: Mapped[str] = mapped_column(default="", server_default="")
    layouts: Mapped[int] = mapped_column(default=0, server_default="0")
    paired: Mapped[int] = mapped_column(default=0, server_default="0")

    # Not an inner join: nested in a game's outer join, that makes SQLite read every seat of every game.
    player: Mapped[Player] = relationship(lazy="joined")

    @property
    def name(self) -> str:
        return self.player.name


class EntryVersion(Base):
    """Never changed once written. With neither layout nor points, the entry was taken back."""

    __tablename__ = "entries"

    game_id: Mapped[str] = mapped_column(owned_by("games"), primary_key=True)
    hole: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[int] = mapped_column(primary_key=True)
    layout: Mapped[str | None]
    points: Mapped[int | None]
    extras: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))  # calls and adjustment
    playoff: Mapped[bool] = mapped_column(default=False, server_default=false())
    made_at: Mapped[datetime] = mapped_column(default=now)
    author: Mapped[str] = mapped_column(default="")


class Erased(Base):
    """A game that went when the bin was emptied."""

    __tablename__ = "erased"

    club_id: Mapped[str] = mapped_column(owned_by("clubs"), primary_key=True)
    uid: Mapped[str] = mapped_column(primary_key=True)


class Receipt(Base):
    """A request's `key`, kept so that a retry changes nothing."""

    __tablename__ = "receipts"

    game_id: Mapped[str] = mapped_column(owned_by("games"), primary_key=True)
    key_hash: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]  # of the entry that the request left in place
