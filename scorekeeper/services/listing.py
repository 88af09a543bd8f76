"""Short lists of games."""

from collections.abc import Sequence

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
