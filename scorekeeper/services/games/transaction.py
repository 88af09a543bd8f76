"""The steps that every change to a game shares."""

from datetime import date, datetime, timedelta

from scorekeeper.golf.game.facts import Entry
from scorekeeper.golf.game.swaps import Swap
from scorekeeper.services.changes import log
from scorekeeper.services.errors import found
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.history import figures, night_orders
from scorekeeper.storage import changes, entries, games
from scorekeeper.storage.entries import Current
from scorekeeper.storage.models import Game
from scorekeeper.storage.models.columns import digest, now, token

_SITTING = timedelta(hours=6)
_ENDING = timedelta(minutes=15)


def open_game(game_id: str) -> ScoredGame:
    """Lock a game. Use it inside `writing()`, and finish with `publish`."""
    return ScoredGame(found(games.lock(game_id), "game"), entries.current(game_id))


def publish(opened: ScoredGame, had_won: list[str] | None = None) -> ScoredGame:
    """Score the game afresh, and let polling phones see that it changed.

    `had_won` is for a change that has already put other names in the seats, or is part of the result.
    """
    scored = ScoredGame(opened.game, opened.slots)
    scored.game.revision += 1
    scored.game.updated_at = now()
    leave_mark(scored.game)
    before, was = winners(scored.game) if had_won is None else had_won, scored.game.status
    figures.refresh(scored)
    if was == "playing" != scored.game.status:
        scored.game.ended_at = now()
    if before and before != (after := winners(scored.game)):
        log.record_in_game(scored.game, "result", before, after, "")
    return scored


def is_ending_on(opened: ScoredGame, hole: int) -> bool:
    """The last hole's calls, and who went out, come after its last cards. They are part of the result."""
    game = opened.game
    if game.status != "finished" or not game.ended_at or now() - game.ended_at > _ENDING:
        return False
    return hole == max((each.number for each in opened.card.holes if each.cells), default=0)


def leave_mark(game: Game) -> None:
    """A phone that was told this mark can tell later whether the server has gone back to before it."""
    game.trail = [*game.trail, token(length=8)]


def date_by_first_score(opened: ScoredGame, night: date, at: datetime) -> None:
    """Before a score is written. A game that had none takes that night, unless its date was set or drawn."""
    game = opened.game
    if opened.slots or game.played_on == night or game.code is None:  # one with no code was imported
        return
    if not (game.round_number or any(change.kind == "played_on" for change in changes.in_game(game.id))):
        night_orders.begin(game.club_id, night)
        game.played_on, game.started_at = night, at


def winners(game: Game) -> list[str]:
    return sorted(seat.name for seat in game.seats if seat.place == 1 and game.status == "finished")


def write_version(
    opened: ScoredGame, hole: int, seat: int, entry: Entry | None, author: str, playoff: bool | None = None
) -> int:
    """The club's list gets each correction, and one line for all the first scores of a phone's sitting."""
    game, old = opened.game, opened.slot(hole, seat, playoff).entry
    version = _add_version(opened, hole, seat, entry, author, playoff)
    if version > 1:
        before, after = ([hole, seat, *_as_stored(each or Entry())] for each in (old, entry))
        log.record(game.club_id, "entry", before, after, author, game.id, version=version)
    elif game.scorers.get(author, "") < (now() - _SITTING).isoformat():
        game.scorers = game.scorers | {author: now().isoformat()}
        log.record(game.club_id, "scored", None, [hole], author, game.id)
    return version


def _as_stored(entry: Entry) -> tuple[object, ...]:
    return entry.layout, entry.points, entry.extras or None


def _add_version(
    opened: ScoredGame, hole: int, seat: int, entry: Entry | None, author: str, playoff: bool | None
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
    ones = _add_version(opened, hole, one, second, author, playoff)
    others = _add_version(opened, hole, other, first, author, playoff)
    log.record_in_game(opened.game, "swap", None, list(Swap(hole, one, ones, other, others)), author)


def write_went_out(opened: ScoredGame, hole: int, seat: int | None, author: str) -> None:
    went_out = dict(opened.game.went_out)
    before = went_out.pop(str(hole), None)
    opened.game.went_out = went_out if seat is None else went_out | {str(hole): seat}
    log.record_in_game(opened.game, "went_out", [hole, before], [hole, seat], author)


def already_done(opened: ScoredGame, key: str | None, *request: object) -> bool:
    """Whether this request was carried out before. From now on, it has been."""
    if key is None:
        return False
    if entries.receipt(opened.game.id, digest(key, *request)) is not None:
        return True
    entries.add_receipt(opened.game.id, digest(key, *request), 0)
    return False
