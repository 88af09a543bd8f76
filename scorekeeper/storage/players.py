"""Players, and the seats that are theirs."""

from collections.abc import Mapping, Sequence

from sqlalchemy import exists, func, select, update
from sqlalchemy.orm import aliased

from scorekeeper.golf.names import alphabetical
from scorekeeper.storage.db.session import db
from scorekeeper.storage.games import VISIBLE
from scorekeeper.storage.models import Game, Merge, Player, Seat


def of_club(club_id: str) -> Sequence[Player]:
    every = db.session.scalars(select(Player).where(Player.club_id == club_id))
    return sorted(every, key=lambda player: alphabetical(player.name))


def in_games(club_id: str) -> set[str]:
    """The ids of those who have a seat outside the bin."""
    seated = exists().where(Seat.player_id == Player.id, Seat.game_id == Game.id, VISIBLE)
    return set(db.session.scalars(select(Player.id).where(Player.club_id == club_id, seated)))


def seat_count(player_id: str) -> int:
    return db.session.scalar(select(func.count()).where(Seat.player_id == player_id)) or 0


def shared_game(one_id: str, other_id: str) -> Game | None:
    other = aliased(Seat)
    query = select(Game).join(Seat).join(other, other.game_id == Game.id)
    return db.session.scalar(
        query.where(Seat.player_id == one_id, other.player_id == other_id)
        .order_by(Game.deleted_at.is_not(None))
        .limit(1)
    )


def touch_games_of(player_id: str) -> None:
    """Their games now read differently, so phones must fetch them again."""
    theirs = select(Seat.game_id).where(Seat.player_id == player_id)
    db.session.execute(update(Game).where(Game.id.in_(theirs)).values(revision=Game.revision + 1))


def game_ids(player_id: str) -> list[str]:
    return list(db.session.scalars(select(Seat.game_id).where(Seat.player_id == player_id)))


def reseat(player_ids: Mapping[str, str], only_in: Sequence[str] | None = None) -> None:
    for old, new in player_ids.items():
        touch_games_of(old)
        theirs = [Seat.player_id == old, *([] if only_in is None else [Seat.game_id.in_(only_in)])]
        games = update(Game).where(Game.id.in_(select(Seat.game_id).where(*theirs)))
        db.session.execute(games.values(places=func.replace(Game.places, f"{old}=", f"{new}=")))
        db.session.execute(update(Seat).where(*theirs).values(player_id=new))


def merges(club_id: str) -> Sequence[Merge]:
    return db.session.scalars(select(Merge).where(Merge.club_id == club_id).order_by(Merge.player_id)).all()
