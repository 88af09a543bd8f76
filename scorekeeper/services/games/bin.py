"""Deleting a game, which only marks it, and putting it back."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial

from scorekeeper.services import heavy, seen
from scorekeeper.services.changes import log
from scorekeeper.services.errors import found
from scorekeeper.services.games.lists import GAMES_A_PAGE, Page, page_of
from scorekeeper.services.history import night_moves
from scorekeeper.storage import changes, clubs, devices, games
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import now

_A_STEP = 50


def contents(club_id: str, page: int) -> Page[Game]:
    return page_of(partial(games.binned, club_id), page, GAMES_A_PAGE)


def binners(binned: Iterable[Game]) -> dict[str | None, str]:
    """By game, the phone that put it in the bin, where that is known."""
    latest = {each.game_id: each for each in changes.about_games([game.id for game in binned], "binned")}
    return {game_id: each.author for game_id, each in latest.items() if each.after}


@writing()
def set_binned(game_id: str, binned: bool, author: str) -> None:
    game = found(games.lock(game_id), "game")
    mark(game, (game.deleted_at or now()) if binned else None, author)


@writing()
def restore(device_id: str, game_id: str) -> None:
    """For any member of the game's club. A binned game has no table, so the check is made here."""
    game = games.lock(game_id)
    allowed = game and not game.staged and devices.membership(device_id, game.club_id)
    mark(found(game if allowed else None, "game"), None, found(devices.get(device_id), "device").label)


def mark(game: Game, deleted_at: datetime | None, author: str = "") -> None:
    """Use it inside `writing()`."""
    if game.deleted_at != deleted_at:
        night_moves.keep_link(game.club_id, game.played_on)
        log.record_in_game(game, "binned", game.deleted_at is not None, deleted_at is not None, author)
        game.deleted_at = deleted_at
        game.revision += 1
        if parent := devices.table_before(game.id):
            parent.revision += 1  # it names its rematch


def ids(club_id: str) -> list[str]:
    return games.binned_ids(club_id)


def empty(club_id: str, saw: str | None, author: str) -> None:
    """For good."""
    if left := ids(club_id):
        seen.check(saw, left, "The bin")
    count = len(left)

    def erase_some() -> bool:
        clubs.lock(club_id)
        if len(left) == count:  # with the first step, so that no game goes unrecorded
            log.record(club_id, "bin_emptied", count, 0, author)
        night_moves.forget(club_id, games.erase_binned(left[:_A_STEP]))
        del left[:_A_STEP]
        return bool(left)

    with heavy.turn(count):
        heavy.in_steps(erase_some)
