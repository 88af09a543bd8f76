"""A game's list of what was entered and corrected, and undoing any of it."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from scorekeeper.golf import Rules
from scorekeeper.golf.facts import Entry
from scorekeeper.golf.swaps import Swap
from scorekeeper.golf.words import number
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.games import seats, settings
from scorekeeper.services.games.entries import check_slot, set_went_out, swap_entries
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import open_game, publish, write_version
from scorekeeper.storage import entries, games
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Change, EntryVersion


class Version(NamedTuple):
    hole: int
    seat: int
    version: int


class Line(NamedTuple):
    made_at: datetime
    author: str
    text: str
    was: str | None = None
    entry: Version | None = None  # where it can be undone
    change_id: int | None = None  # likewise


class Step(NamedTuple):
    """A version of an entry, with what it replaced."""

    row: EntryVersion
    before: Entry
    after: Entry

    @property
    def key(self) -> Version:
        return Version(self.row.hole, self.row.seat, self.row.version)


def lines(scored: ScoredGame) -> list[Line]:
    """Newest first. The latest change to each thing can be undone, which is itself a change."""
    changes = games.changes(scored.game.id)
    undoable, halves = _undoable(changes), _halves(changes)
    every = [_entry_line(scored, step, halves) for step in _steps(scored.game.id)]
    every += [
        Line(each.made_at, each.author, _told(scored, each), change_id=each.id if each in undoable else None)
        for each in changes
        if each.kind != "swap"  # told on its two entries
    ]
    return sorted(every, key=lambda line: line.made_at)[::-1]


def latest_change(game_id: str) -> int | None:
    return max((change.id for change in games.changes(game_id)), default=None)


@writing()
def undo_entry(game_id: str, hole: int, seat: int, version: int, author: str) -> ScoredGame:
    opened = open_game(game_id)
    if opened.slot(hole, seat).version != version or not version:
        raise Refused("That entry has changed again since. Undo the later change first.")
    step = next(step for step in _steps(game_id) if step.key == (hole, seat, version))
    other = _halves(games.changes(game_id)).get(step.key)
    if other and opened.slot(hole, other.seat).version == other.version:
        return swap_entries(game_id, hole, seat, other.seat, author)
    entry = None
    if step.before != Entry():
        check_slot(opened, hole, seat)
        entry = step.before.checked(opened.rules)
    write_version(opened, hole, seat, entry, author)
    return publish(opened)


@writing()
def undo_change(game_id: str, change_id: int, author: str) -> ScoredGame:
    open_game(game_id)
    changes = list(games.changes(game_id))
    change = found(next((each for each in changes if each.id == change_id), None), "change")
    if change not in _undoable(changes):
        raise Refused("That has changed again since. Undo the later change first.")
    return RESTORE[change.kind](game_id, change.before, author)


RESTORE: dict[str, Callable[[str, Any, str], ScoredGame]] = {
    "rules": lambda game, old, by: settings.change_rules(game, Rules.parse(old["rules"]), by, old["name"]),
    "ended": lambda game, old, by: settings.set_status(game, old or "playing", by),
    "played_on": lambda game, old, by: settings.set_date(game, date.fromisoformat(old), by),
    "went_out": lambda game, old, by: set_went_out(game, old[0], old[1], by),
    "left": lambda game, old, by: seats.set_left(game, old[0], old[1] is not None, by),
    "joined": lambda game, old, by: seats.remove_latecomer(game, old[0], by),
}


def _undoable(changes: Sequence[Change]) -> list[Change]:
    changes = [each for each in changes if each.kind in RESTORE]
    latest = {(each.kind, each.after[0] if isinstance(each.after, list) else None): each for each in changes}
    return [each for each in latest.values() if not (each.kind == "joined" and each.after[1] is None)]


def _halves(changes: Sequence[Change]) -> dict[Version, Version]:
    """For each version that a swap wrote, the other one."""
    swaps = [Swap(*each.after) for each in changes if each.kind == "swap"]
    pairs = [(Version(*swap[:3]), Version(swap.hole, swap.other, swap.other_version)) for swap in swaps]
    return dict(pairs) | {other: one for one, other in pairs}


def _steps(game_id: str) -> list[Step]:
    held: dict[tuple[int, int, bool], Entry] = {}
    steps = []
    for row in entries.history(game_id):
        slot, after = (row.hole, row.seat, row.playoff), Entry.stored(row.layout, row.points, row.extras)
        steps.append(Step(row, held.get(slot, Entry()), after or Entry()))
        held[slot] = steps[-1].after
    return steps


def _entry_line(scored: ScoredGame, step: Step, halves: dict[Version, Version]) -> Line:
    row, other = step.row, halves.get(step.key)
    text = f"Hole {row.hole}, {scored.seat(row.seat).name}: {_shown(step.after) or 'taken back'}"
    if other:
        text += f", swapped with {scored.seat(other.seat).name}"
    undoable = row.version > 1 and scored.slot(row.hole, row.seat, row.playoff).version == row.version
    return Line(row.made_at, row.author, text, _shown(step.before), step.key if undoable else None)


def _shown(entry: Entry) -> str | None:
    if entry.layout:
        return number(entry.layout)
    return None if entry.points is None else f"{number(entry.points)} points"


def _told(scored: ScoredGame, change: Change) -> str:
    def name(seat: int) -> str:
        return scored.seat(seat).name if seat <= len(scored.game.seats) else "A player"

    match change.kind, change.after:
        case "rules", after:
            holes = Rules.parse(after["rules"]).holes
            same_length = Rules.parse(change.before["rules"]).holes == holes
            return f"Rules changed: {after['name']}" + ("" if same_length else f", {holes} holes")
        case "ended", after:
            return {"finished": "Finished early", "abandoned": "Abandoned"}.get(after, "Play resumed")
        case "played_on", after:
            return f"Date changed from {change.before} to {after}"
        case "went_out", [hole, seat]:
            return f"Hole {hole}: {name(seat) if seat else 'nobody'} went out"
        case "left", [seat, last]:
            return f"{name(seat)} came back" if last is None else f"{name(seat)} left before hole {last + 1}"
        case _, [seat, hole]:
            return f"{name(seat)} joined on hole {hole}" if hole else "A late player was removed"
    return change.kind
