"""Players, and the seats that are theirs."""

from collections.abc import Mapping, Sequence

from sqlalchemy import func, select, update
from sqlalchemy.orm import aliased

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import Game, Player, Seat


def of_club(club_id: str) -> Sequence[Player]:
    return db.session.scalars(select(Player).where(Player.club_id == club_id).order_by(Player.name_key)).all()


def seat_count(player_id: str) -> int:
    return db.session.scalar(select(func.count()).where(Seat.player_id == player_id)) or 0


def shared_game(one_id: str, other_id: str) -> Game | None:
    other = aliased(Seat)
    query = select(Game).join(Seat).join(other, other.game_id == Game.id)
    return db.session.scalar(query.where(Seat.player_id == one_id, other.player_id == other_id).limit(1))


def touch_games_of(player_id: str) -> None:
    """Their games now read differently, so phones must fetch them again."""
    theirs = select(Seat.game_id).where(Seat.player_id == player_id)
    db.session.execute(update(Game).where(Game.id.in_(theirs)).values(revision=Game.revision + 1))


def reseat(player_ids: Mapping[str, str]) -> None:
    for old, new in player_ids.items():
        touch_games_of(old)
        db.session.execute(update(Seat).where(Seat.player_id == old).values(player_id=new))
