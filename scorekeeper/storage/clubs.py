"""Clubs, their players and their rule sets."""

from collections.abc import Mapping, Sequence

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import aliased

from scorekeeper.storage.database import db
from scorekeeper.storage.games import VISIBLE
from scorekeeper.storage.models import Club, Game, Night, Player, RuleSet, Seat


def get(club_id: str) -> Club | None:
    return db.session.get(Club, club_id)


def lock(club_id: str) -> Club | None:
    return db.session.get(Club, club_id, with_for_update={"key_share": True})


def every() -> Sequence[Club]:
    return db.session.scalars(select(Club).order_by(Club.created_at)).all()


def by_invite(invite: str) -> Club | None:
    return db.session.scalar(select(Club).where(Club.invite == invite))


def erase(club_id: str) -> None:
    """Everything that the club owns goes with it."""
    db.session.execute(delete(Club).where(Club.id == club_id))


def players(club_id: str) -> Sequence[Player]:
    return db.session.scalars(select(Player).where(Player.club_id == club_id).order_by(Player.name_key)).all()


def rule_sets(club_id: str) -> Sequence[RuleSet]:
    query = select(RuleSet).where(RuleSet.club_id == club_id, RuleSet.deleted_at.is_(None))
    return db.session.scalars(query.order_by(RuleSet.is_default.desc(), func.lower(RuleSet.name))).all()


def nights(club_id: str) -> Sequence[Night]:
    return db.session.scalars(select(Night).where(Night.club_id == club_id).order_by(Night.played_on)).all()


def game_count(club_id: str) -> int:
    return db.session.scalar(select(func.count()).where(Game.club_id == club_id, VISIBLE)) or 0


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


def move_games(source_id: str, target_id: str) -> None:
    """Games that the target already has, from an archive, stay behind."""
    held = aliased(Game)
    known = select(held.uid).where(held.club_id == target_id)
    moving = update(Game).where(Game.club_id == source_id, Game.uid.not_in(known))
    db.session.execute(moving.values(club_id=target_id, import_id=None))
