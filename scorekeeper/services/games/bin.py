"""Deleting a game, which only marks it, and putting it back."""

from datetime import datetime
from functools import partial

from scorekeeper.services import heavy, seen
from scorekeeper.services.errors import found
from scorekeeper.services.games.lists import GAMES_A_PAGE, Page, page_of
from scorekeeper.storage import clubs, devices, games
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import now

_A_STEP = 50


def contents(club_id: str, page: int) -> Page[Game]:
    return page_of(partial(games.binned, club_id), page, GAMES_A_PAGE)


@writing()
def delete(game_id: str) -> None:
    game = found(games.lock(game_id), "game")
    mark(game, game.deleted_at or now())


@writing()
def restore(device_id: str, game_id: str) -> None:
    """For any member of the game's club. A binned game has no table, so the check is made here."""
    game = games.lock(game_id)
    allowed = game and not game.staged and devices.membership(device_id, game.club_id)
    mark(found(game if allowed else None, "game"), None)


def mark(game: Game, deleted_at: datetime | None) -> None:
    """Use it inside `writing()`."""
    if game.deleted_at != deleted_at:
        game.deleted_at = deleted_at
        game.revision += 1
        if parent := devices.table_before(game.id):
            parent.revision += 1  # it names its rematch


def ids(club_id: str) -> list[str]:
    return games.binned_ids(club_id)


def empty(club_id: str, saw: str | None) -> None:
    """For good."""
    if left := ids(club_id):
        seen.check(saw, left, "The bin")

    def erase_some() -> bool:
        clubs.lock(club_id)
        games.erase_binned(left[:_A_STEP])
        del left[:_A_STEP]
        return bool(left)

    with heavy.turn(len(left)):
        heavy.in_steps(erase_some)
