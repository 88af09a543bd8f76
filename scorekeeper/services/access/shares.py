"""Read-only links: to a game, a night or the standings."""

from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from scorekeeper.golf.words import t
from scorekeeper.services.changes import log
from scorekeeper.services.errors import Missing, Refused, found
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.services.history import night_moves, nights
from scorekeeper.storage import clubs, games, statistics
from scorekeeper.storage import nights as stored_nights
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Club, Night
from scorekeeper.storage.models.columns import link_token

T = TypeVar("T")


@writing()
def share_game(game_id: str, shared: bool, author: str, token: str | None = None) -> None:
    """`token` is for an undo, which gives a withdrawn link its address back."""
    game = found(games.lock(game_id), "game")
    before, game.share_token = game.share_token, _key(shared, game.share_token or token)
    log.record(game.club_id, "game_link", before, game.share_token, author, game.id)


@writing()
def share_standings(club_id: str, shared: bool, author: str, token: str | None = None) -> None:
    club = found(clubs.lock(club_id), "club")
    before, club.share_token = club.share_token, _key(shared, club.share_token or token)
    log.record(club_id, "standings_link", before, club.share_token, author)


@writing()
def share_night(club_id: str, day: date, shared: bool, author: str, token: str | None = None) -> None:
    clubs.lock(club_id)
    night = nights.get(club_id, day).written
    before = night_token(night)
    if (after := _key(shared, before or token)) != before:
        night.share_token, night.shared_games = after, stored_nights.game_ids(club_id, day)
        add(night)
        log.record(
            club_id, "night_link", before, after, author, day=day.isoformat(), games=night.shared_games
        )


@writing()
def revive_night(club_id: str, day: date, token: str, game_ids: Sequence[str], author: str) -> None:
    """A withdrawn link, as long as the date still has the night that it showed."""
    if set(game_ids).isdisjoint(stored_nights.game_ids(club_id, day)):
        raise Refused(t("The games that the link showed are no longer on that date, so it stays withdrawn."))
    if stored_nights.by_share_token(token):
        raise Refused(t("That link has been brought back already, and has moved with its night."))
    share_night(club_id, day, True, author, token)


def night_token(night: Night) -> str | None:
    """Not that of an earlier night on the same date."""
    return night.share_token if night_moves.link_works(night) else None


def game_by_link(token: str) -> ScoredGame:
    return load(_live(games.by_share_token(token)))


def night_by_link(token: str) -> nights.Evening:
    night = _live(stored_nights.by_share_token(token))
    _live(night_token(night))
    return nights.get(night.club_id, night.played_on)


def club_by_link(token: str) -> Club:
    return _live(statistics.club_by_share_token(token))


def _key(shared: bool, held: str | None) -> str | None:
    return (held or link_token()) if shared else None


def _live(thing: T | None) -> T:
    if thing is None:
        raise Missing(
            t("This link does not work. It may have been withdrawn: ask whoever sent it for a new one.")
        )
    return thing
