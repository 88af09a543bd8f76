"""Entering and correcting what happened on a hole."""

from collections.abc import Sequence
from datetime import date

from scorekeeper.golf.game.facts import Adjust, Entry
from scorekeeper.golf.words import t
from scorekeeper.services import seen
from scorekeeper.services.errors import Conflict, Refused, Stale
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import (
    already_done,
    date_by_first_score,
    is_ending_on,
    open_game,
    publish,
    write_swap,
    write_version,
    write_went_out,
)
from scorekeeper.storage import entries
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models.columns import digest, now


@writing()
def save_entry(
    game_id: str,
    hole: int,
    seat: int,
    *,
    layout: str | None = None,
    points: int | None = None,
    calls: Sequence[object] = (),
    adjust: object = None,
    replaces: int = 0,
    key: str | None = None,
    follows: str | None = None,
    author: str = "",
    tonight: date | None = None,
) -> ScoredGame:
    """`follows` is the key of the sender's own last entry here, whose version it may not have heard yet."""
    opened = open_game(game_id)
    seat_id = opened.seat(seat).id
    if key is not None and entries.receipt(game_id, digest(key, hole, seat_id)) is not None:
        return opened
    check_slot(opened, hole, seat)
    entry = Entry.read(layout, points, opened.rules, calls, adjust)
    if opened.game.totals_only and entry.layout:
        raise Refused(t("This game has final totals only, so it takes points and no cards."))
    current = opened.slot(hole, seat)
    if entry != current.entry:
        own = entries.receipt(game_id, digest(follows, hole, seat_id)) if follows else None
        if current.entry and current.version not in (replaces, own):
            raise _conflict(opened, hole, seat)
        if tonight:
            date_by_first_score(opened, tonight, now())
        opened = _write(opened, hole, seat, entry, author)
    if key is not None:
        entries.add_receipt(game_id, digest(key, hole, seat_id), opened.slot(hole, seat).version)
    return opened


def _conflict(opened: ScoredGame, hole: int, seat: int) -> Conflict:
    current, name = opened.slot(hole, seat), opened.seat(seat).name
    message = t("Someone else entered something different for {name} on hole {hole}.", name=name, hole=hole)
    if theirs := entries.author(opened.game.id, hole, seat, current.version):
        message += " " + t("It came from {phone}.", phone=theirs)
    return Conflict(message, current, opened.card.holes[hole - 1].cells[seat])


@writing()
def take_back(game_id: str, hole: int, seat: int, replaces: int, author: str) -> ScoredGame:
    opened = open_game(game_id)
    current = opened.slot(hole, seat)
    if current.entry is None:
        return opened
    if current.version != replaces:
        raise Stale(t("That score has just been changed from another phone. Look at it again first."))
    write_version(opened, hole, seat, None, author)
    return publish(opened)


@writing()
def claim(game_id: str, hole: int, seat: int, call: str, claimed: bool, author: str) -> ScoredGame:
    """One of the table's own calls."""
    opened, entry = _open_entry(game_id, hole, seat)
    calls = tuple(each for each in entry.calls if each != call) + (call,) * claimed
    return _replace(opened, hole, seat, entry._replace(calls=calls), author)


@writing()
def adjust(
    game_id: str, hole: int, seat: int, by: Adjust | None, author: str, saw: str | None = None
) -> ScoredGame:
    opened, entry = _open_entry(game_id, hole, seat)
    if by != entry.adjust:
        seen.check(saw, entry.adjust, "That adjustment")
    return _replace(opened, hole, seat, entry._replace(adjust=by), author)


def _open_entry(game_id: str, hole: int, seat: int) -> tuple[ScoredGame, Entry]:
    opened = open_game(game_id)
    check_slot(opened, hole, seat)
    if (entry := opened.slot(hole, seat).entry) is None:
        name = opened.seat(seat).name
        raise Refused(t("{name} has no score on hole {hole} yet. Enter it first.", name=name, hole=hole))
    return opened, entry


def _replace(opened: ScoredGame, hole: int, seat: int, entry: Entry, author: str) -> ScoredGame:
    if (entry := entry.checked(opened.rules)) == opened.slot(hole, seat).entry:
        return opened
    return _write(opened, hole, seat, entry, author)


def _write(opened: ScoredGame, hole: int, seat: int, entry: Entry, author: str) -> ScoredGame:
    old = opened.slot(hole, seat).entry
    ending = old and old._replace(calls=entry.calls) == entry and is_ending_on(opened, hole)
    write_version(opened, hole, seat, entry, author)
    return publish(opened, [] if ending else None)


@writing()
def swap_entries(
    game_id: str, hole: int, one: int, other: int, author: str, saw: str | None = None
) -> ScoredGame:
    """For two layouts entered under each other's names."""
    opened = open_game(game_id)
    for seat in (one, other):
        check_slot(opened, hole, seat)
    first, second = opened.slot(hole, one).entry, opened.slot(hole, other).entry
    if first == second or saw == seen.mark((second, first)):  # another phone has swapped them
        return opened
    seen.check(saw, (first, second), "One of those scores")
    write_swap(opened, hole, one, other, author)
    return publish(opened)


@writing()
def set_went_out(
    game_id: str, hole: int, seat: int | None, author: str, key: str | None = None, saw: str | None = None
) -> ScoredGame:
    opened = open_game(game_id)
    if already_done(opened, key, "went_out", hole):
        return opened
    _check_hole(opened, hole)
    if seat is not None:
        check_slot(opened, hole, seat)
        if hole < opened.seat(seat).joined:
            name = opened.seat(seat).name
            raise Refused(t("{name} had not joined yet on hole {hole}.", name=name, hole=hole))
    before = opened.game.went_out.get(str(hole))
    if before == seat:
        return opened
    seen.check(saw, before, "Who went out")
    ending = before is None and is_ending_on(opened, hole)
    write_went_out(opened, hole, seat, author)
    return publish(opened, [] if ending else None)


def check_slot(scored: ScoredGame, hole: int, number: int) -> None:
    seat = scored.seat(number)
    _check_hole(scored, hole)
    if seat.left is not None and hole > seat.left:
        raise Refused(t("{name} left the game before hole {hole}.", name=seat.name, hole=hole))
    if hole > scored.rules.holes and number not in scored.card.holes[hole - 1].due:
        raise Refused(t("{name} is not in the playoff on hole {hole}.", name=seat.name, hole=hole))


def _check_hole(scored: ScoredGame, hole: int) -> None:
    # Under a limit or past the last hole, only the scorecard knows how long the game is.
    fixed = scored.rules["limit"] == "none" and not scored.game.totals_only
    if not (fixed and 1 <= hole <= scored.rules.holes) and scored.card.hole(hole) is None:
        last = len(scored.card.holes)
        raise Refused(t("There is no hole {hole}: this game has holes 1 to {last}.", hole=hole, last=last))
