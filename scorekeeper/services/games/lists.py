"""Lists of games, and a long list a page at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from scorekeeper.services.errors import Refused
from scorekeeper.storage import games
from scorekeeper.storage.models import Game


def newest(
    club_id: str, limit: int, status: str | None = None, before_id: str | None = None
) -> Sequence[Game]:
    before = games.get(before_id) if before_id and before_id.isalnum() else None
    if before_id and (before is None or before.club_id != club_id):
        raise Refused("`before` must be the id of one of this club’s games.")
    return games.newest(club_id, limit, status, before)


def as_guest(device_id: str, club_id: str | None) -> list[Game]:
    """Recent games that the device joined at the table, outside the club that it is using."""
    return [game for game in games.with_pass(device_id, 5) if game.club_id != club_id]


def rematch_of(game: Game) -> Game | None:
    rematch = games.get(game.rematch_id) if game.rematch_id else None
    return rematch if rematch and rematch.deleted_at is None else None


GAMES_A_PAGE = 30


T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    number: int
    more: bool


def page_of(fetch: Callable[[int, int], Sequence[T]], number: int, size: int) -> Page[T]:
    """`fetch` takes how many to skip and how many to give. One extra shows whether there are more."""
    items = fetch((number - 1) * size, size + 1)
    return Page(items[:size], number, len(items) > size)
