"""A game's list of what was entered and corrected."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from scorekeeper.golf import Rules
from scorekeeper.golf.facts import Entry
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.swaps import Swap
from scorekeeper.golf.words import full_day, listed, number, signed
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.storage import entries, games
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
    undoable, halves = undoable_among(changes), swap_halves(changes)
    every = [_entry_line(scored, step, halves) for step in steps_of(scored.game.id)]
    every += [
        Line(each.made_at, each.author, _told(scored, each), change_id=each.id if each in undoable else None)
        for each in changes
        if each.kind != "swap"  # told on its two entries
    ]
    return sorted(every, key=lambda line: line.made_at)[::-1]


def swap_halves(changes: Sequence[Change]) -> dict[Version, Version]:
    """For each version that a swap wrote, the other one."""
    swaps = [Swap(*each.after) for each in changes if each.kind == "swap"]
    pairs = [(Version(*swap[:3]), Version(swap.hole, swap.other, swap.other_version)) for swap in swaps]
    return dict(pairs) | {other: one for one, other in pairs}


def steps_of(game_id: str) -> list[Step]:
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


def undoable_among(changes: Sequence[Change]) -> list[Change]:
    latest = {subject(each): each for each in changes if each.kind not in ("swap", "result")}
    return [each for each in latest.values() if not (each.kind == "joined" and each.after[1] is None)]


def subject(change: Change) -> tuple[str, object]:
    """What it is about: its kind, and for some kinds one hole or seat."""
    return change.kind, change.after[0] if change.kind in ("went_out", "left", "joined") else None


def latest_undoable(game_id: str) -> int | None:
    return max((change.id for change in undoable_among(games.changes(game_id))), default=None)


def new_result(scored: ScoredGame) -> str | None:
    """Where the last thing done to a game changed who had won it."""
    last = games.changes(scored.game.id)[-1:]
    fresh = (each for each in last if each.kind == "result" and each.made_at >= scored.game.updated_at)
    return next((_told(scored, each) for each in fresh), None)


def _shown(entry: Entry) -> str | None:
    if entry == Entry():
        return None
    parts = [number(entry.layout) if entry.layout else f"{number(entry.points or 0)} points", *entry.calls]
    if entry.adjust:
        parts.append(f"{entry.adjust.reason or 'adjusted'} {signed(entry.adjust.points)}")
    return ", ".join(parts)


def _told(scored: ScoredGame, change: Change) -> str:
    def name(seat: int) -> str:
        return scored.seat(seat).name if 0 < seat <= len(scored.game.seats) else "A player"

    match change.kind, change.after:
        case "rules", after:
            return _rule_changes(Rules.parse(change.before["rules"]), Rules.parse(after["rules"]))
        case "ended", after:
            return {"finished": "Finished early", "abandoned": "Abandoned"}.get(after, "Play resumed")
        case "played_on", after:
            was, now = (full_day(date.fromisoformat(each)) for each in (change.before, after))
            return f"Date changed from {was} to {now}"
        case "result", after:
            now = (
                f"{listed(after)} {'wins' if len(after) == 1 else 'share the win'}" if after else "nobody has"
            )
            return f"The result changed: {listed(change.before)} had won, and now {now}."
        case "seats", after:
            old, new = ([name for name, _, _ in each["seats"]] for each in (change.before, after))
            gone = [name for name in old if name not in new]
            return f"{listed(gone)} was removed" if gone else f"Seats changed to {', '.join(new)}"
        case "went_out", [hole, seat]:
            return f"Hole {hole}: {name(seat) if seat else 'nobody'} went out"
        case "left", [seat, last]:
            return f"{name(seat)} came back" if last is None else f"{name(seat)} left before hole {last + 1}"
        case _, [seat, hole]:
            return f"{name(seat)} joined on hole {hole}" if hole else "A late player was removed"
    return change.kind


def _rule_changes(old: Rules, new: Rules) -> str:
    changed = (rule for key, rule in DEFINITIONS.items() if old[key] != new[key])
    return "Rules changed. " + " ".join(
        f"{rule.label} {rule.answer(old[rule.key])} → {rule.answer(new[rule.key])}." for rule in changed
    )
