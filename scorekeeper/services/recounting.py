"""Rebuilding every derived figure from the facts."""

from scorekeeper.services import cache
from scorekeeper.services.editing import open_game
from scorekeeper.storage import statistics
from scorekeeper.storage.database import writing

_A_TURN = 50  # games, so that tables that are playing never wait long


def recount(club_id: str) -> int:
    ids = statistics.all_ids(club_id)
    for start in range(0, len(ids), _A_TURN):
        with writing():
            for game_id in ids[start : start + _A_TURN]:
                cache.refresh(open_game(game_id))
    with writing():
        cache.club_changed(club_id)
    return len(ids)
