"""The one way to record a change. Use it inside the `writing()` that makes the change."""

from typing import Any

from scorekeeper.storage import changes
from scorekeeper.storage.models import Game


def record(
    club_id: str, kind: str, before: Any, after: Any, author: str, game_id: str | None = None, **about: Any
) -> int | None:
    """A line in the club's list, unless nothing changed. `about` holds the ids and names that it needs."""
    if before == after:
        return None
    what = {"kind": kind, "before": before, "after": after, "about": about}
    return changes.add(club_id=club_id, game_id=game_id, in_game=False, author=author, **what)


def record_in_game(game: Game, kind: str, before: Any, after: Any, author: str, **about: Any) -> None:
    """A line that is also in the game's own history, so `exchange/archive/games.py` must know its kind."""
    what = {"kind": kind, "before": before, "after": after, "about": about}
    changes.add(club_id=game.club_id, game_id=game.id, in_game=True, author=author, **what)
