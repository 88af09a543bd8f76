"""Undoing an entry or another change, which is itself a change. What is undone already stays so."""

from collections.abc import Callable
from datetime import date

from scorekeeper.golf import Rules
from scorekeeper.golf.facts import Entry
from scorekeeper.services.errors import Stale
from scorekeeper.services.games import changes, entries, seat_order, seats, settings
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import open_game, publish, write_version
from scorekeeper.storage import games
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Change

_CHANGED_AGAIN = "That has changed again since. Undo the later change first."
RESTORE: dict[str, Callable[[Change, str], ScoredGame]] = {
    "rules": lambda it, by: settings.change_rules(
        it.game_id, Rules.parse(it.before["rules"]), by, it.before["name"]
    ),
    "ended": lambda it, by: settings.set_status(it.game_id, it.before or "playing", by),
    "played_on": lambda it, by: settings.set_date(it.game_id, date.fromisoformat(it.before), by),
    "went_out": lambda it, by: entries.set_went_out(it.game_id, it.before[0], it.before[1], by),
    "left": lambda it, by: seats.set_left(it.game_id, it.before[0], it.before[1] is not None, by),
    "joined": lambda it, by: seat_order.remove_seat(it.game_id, it.before[0], by),
    "seats": lambda it, by: seat_order.put_back(it.game_id, it.before, it.after, by),
}


@writing()
def undo_entry(game_id: str, hole: int, seat: int, version: int, author: str) -> ScoredGame:
    opened = open_game(game_id)
    step = next((step for step in changes.steps_of(game_id) if step.key == (hole, seat, version)), None)
    if step is None:
        raise Stale(_CHANGED_AGAIN)
    playoff = step.row.playoff
    current = opened.slot(hole, seat, playoff)
    if (current.entry or Entry()) == step.before:
        return opened
    if current.version != version:
        raise Stale(_CHANGED_AGAIN)
    other = changes.swap_halves(games.changes(game_id)).get(step.key)
    if other and opened.slot(hole, other.seat).version == other.version:
        return entries.swap_entries(game_id, hole, seat, other.seat, author)
    entry = None
    if step.before != Entry():
        entries.check_slot(opened, hole, seat)
        entry = step.before.checked(opened.rules)
    write_version(opened, hole, seat, entry, author, playoff)
    return publish(opened)


@writing()
def undo_change(game_id: str, change_id: int, author: str) -> ScoredGame:
    opened, every = open_game(game_id), games.changes(game_id)
    change = next((each for each in every if each.id == change_id), None)
    if change is None:  # it went with the seat that it was about
        return opened
    if change in changes.undoable_among(every):
        return RESTORE[change.kind](change, author)
    *_, latest = (each for each in every if changes.subject(each) == changes.subject(change))
    if latest.after != change.before:
        raise Stale(_CHANGED_AGAIN)
    return opened
