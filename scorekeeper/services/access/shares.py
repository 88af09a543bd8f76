"""Read-only links: to a game, a night or the standings."""

from datetime import date
from typing import TypeVar

from scorekeeper.services.errors import Missing, found
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.services.history import nights
from scorekeeper.storage import clubs, games, statistics
from scorekeeper.storage import nights as stored_nights
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Club, Game, Night
from scorekeeper.storage.models.columns import link_token

T = TypeVar("T")


@writing()
def share_game(game_id: str, shared: bool) -> None:
    _share(found(games.lock(game_id), "game"), shared)


@writing()
def share_night(club_id: str, day: date, shared: bool) -> None:
    clubs.lock(club_id)
    _share(nights.get(club_id, day).written, shared)


@writing()
def share_standings(club_id: str, shared: bool) -> None:
    _share(found(clubs.lock(club_id), "club"), shared)


def game_by_link(token: str) -> ScoredGame:
    return load(_live(games.by_share_token(token)))


def night_by_link(token: str) -> nights.Evening:
    night = _live(stored_nights.by_share_token(token))
    return nights.get(night.club_id, night.played_on)


def club_by_link(token: str) -> Club:
    return _live(statistics.club_by_share_token(token))


def _share(thing: Game | Night | Club, shared: bool) -> None:
    thing.share_token = (thing.share_token or link_token()) if shared else None
    add(thing)


def _live(thing: T | None) -> T:
    if thing is None:
        raise Missing(
            "This link does not work. It may have been withdrawn: ask whoever sent it for a new one."
        )
    return thing
