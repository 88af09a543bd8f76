"""The steps that every change to a game shares."""

from datetime import date, datetime
from typing import Any

from scorekeeper.golf.facts import Entry
from scorekeeper.golf.swaps import Swap
from scorekeeper.services.errors import found
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.history import figures
from scorekeeper.storage import entries, games
from scorekeeper.storage.db.session import add
from scorekeeper.storage.entries import Current
from scorekeeper.storage.models import Change, Game
from scorekeeper.storage.models.columns import digest, now, token


def open_game(game_id: str) -> ScoredGame:
    """Lock a game. Use it inside `writing()`, and finish with `publish`."""
    return ScoredGame(found(games.lock(game_id), "game"), entries.current(game_id))


def publish(opened: ScoredGame) -> ScoredGame:
    """Score the game afresh, and let polling phones see that it changed."""
    scored = ScoredGame(opened.game, opened.slots)
    scored.game.revision += 1
    scored.game.updated_at = now()
    leave_mark(scored.game)
    before, was = _winners(scored.game), scored.game.status
    figures.refresh(scored)
    if was == "playing" != scored.game.status:
        scored.game.ended_at = now()
    if before and before != (after := _winners(scored.game)):
        log_change(scored, "result", before, after, "")
    return scored


def leave_mark(game: Game) -> None:
    """A phone that was told this mark can tell later whether the server has gone back to before it."""
    game.trail = [*game.trail, token(length=8)]


def date_by_first_score(opened: ScoredGame, night: date, at: datetime) -> None:
    """Before a score is written. A game that had none takes that night, unless someone set its date."""
    game = opened.game
    if opened.slots or game.played_on == night or game.code is None:  # one with no code was imported
        return
    if not any(change.kind == "played_on" for change in games.changes(game.id)):
        game.played_on, game.started_at = night, at


def _winners(game: Game) -> list[str]:
    return sorted(seat.name for seat in game.seats if seat.place == 1 and game.status == "finished")


def write_version(
    opened: ScoredGame, hole: int, seat: int, entry: Entry | None, author: str, playoff: bool | None = None
) -> int:
    """A playoff's entries and an ordinary hole's are numbered together, so a version names just one."""
    playoff = opened.is_playoff(hole) if playoff is None else playoff
    new = Current(1 + max(opened.slot(hole, seat, kind).version for kind in (False, True)), entry)
    opened.slots[hole, seat, playoff] = new
    entries.add_version(opened.game.id, hole, seat, playoff, new, author)
    return new.version


def write_swap(
    opened: ScoredGame, hole: int, one: int, other: int, author: str, playoff: bool | None = None
) -> None:
    first, second = (opened.slot(hole, seat, playoff).entry for seat in (one, other))
    ones = write_version(opened, hole, one, second, author, playoff)
    others = write_version(opened, hole, other, first, author, playoff)
    log_change(opened, "swap", None, list(Swap(hole, one, ones, other, others)), author)


def write_went_out(opened: ScoredGame, hole: int, seat: int | None, author: str) -> None:
    went_out = dict(opened.game.went_out)
    before = went_out.pop(str(hole), None)
    opened.game.went_out = went_out if seat is None else went_out | {str(hole): seat}
    log_change(opened, "went_out", [hole, before], [hole, seat], author)


def log_change(opened: ScoredGame, kind: str, before: Any, after: Any, author: str) -> None:
    add(Change(game_id=opened.game.id, kind=kind, before=before, after=after, author=author))


def already_done(opened: ScoredGame, key: str | None, *request: object) -> bool:
    """Whether this request was carried out before. From now on, it has been."""
    if key is None:
        return False
    if entries.receipt(opened.game.id, digest(key, *request)) is not None:
        return True
    entries.add_receipt(opened.game.id, digest(key, *request), 0)
    return False
