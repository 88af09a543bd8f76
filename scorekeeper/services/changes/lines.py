"""The club's list of changes, in sentences."""

from typing import NamedTuple

from scorekeeper.golf.words import t
from scorekeeper.services.changes.kind import made
from scorekeeper.services.changes.kinds import KINDS
from scorekeeper.storage import changes, games
from scorekeeper.storage.models import Change, Game

LINES_A_PAGE = 20


class Line(NamedTuple):
    change: Change
    game: Game | None
    text: str
    was: str | None
    obstacle: str | None  # why no change of its kind can be undone


class Page(NamedTuple):
    lines: list[Line]
    more: bool


def page(club_id: str, older_than: int) -> Page:
    """Newest first. A page follows on from a line, so it stays the same while newer ones arrive."""
    last = changes.get(older_than)
    found = changes.newest(club_id, LINES_A_PAGE + 1, last if last and last.club_id == club_id else None)
    shown = found[:LINES_A_PAGE]
    played = games.by_ids({each.game_id for each in shown if each.game_id})
    handovers = changes.about_games(played, "player")

    def line(change: Change) -> Line:
        kind, game = KINDS[change.kind], played.get(change.game_id or "")
        it = made(change, game, handovers)
        return Line(
            change, game, kind.told(it), kind.was(it), t(kind.undo) if isinstance(kind.undo, str) else None
        )

    return Page([line(each) for each in shown], len(found) > len(shown))
