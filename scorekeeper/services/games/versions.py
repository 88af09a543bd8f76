"""The versions of a game's entries, and going back one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from scorekeeper.golf.game.facts import Entry
from scorekeeper.golf.game.swaps import Swap
from scorekeeper.golf.layouts.cards import lettered
from scorekeeper.golf.words import marked, signed, t, tn
from scorekeeper.services.errors import Stale
from scorekeeper.services.games import entries
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import open_game, publish, write_version
from scorekeeper.storage import changes
from scorekeeper.storage import entries as stored_entries
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Change, EntryVersion

CHANGED_AGAIN = marked("That has changed again since. Undo the later change first.")


class Version(NamedTuple):
    hole: int
    seat: int
    version: int


class Transition(NamedTuple):
    """A version of an entry, with what it replaced."""

    row: EntryVersion
    before: Entry
    after: Entry

    @property
    def key(self) -> Version:
        return Version(self.row.hole, self.row.seat, self.row.version)


def transitions_of(game_id: str) -> list[Transition]:
    held: dict[tuple[int, int, bool], Entry] = {}
    transitions = []
    for row in stored_entries.history(game_id):
        slot, after = (row.hole, row.seat, row.playoff), Entry.stored(row.layout, row.points, row.extras)
        transitions.append(Transition(row, held.get(slot, Entry()), after or Entry()))
        held[slot] = transitions[-1].after
    return transitions


def swap_halves(history: Sequence[Change]) -> dict[Version, Version]:
    """For each version that a swap wrote, the other one."""
    swaps = [Swap(*each.after) for each in history if each.kind == "swap"]
    pairs = [(Version(*swap[:3]), Version(swap.hole, swap.other, swap.other_version)) for swap in swaps]
    return dict(pairs) | {other: one for one, other in pairs}


def in_words(layout: str | None, points: int | None, extras: dict[str, Any] | None) -> str | None:
    if (entry := Entry.stored(layout, points, extras)) is None:
        return None
    parts = [lettered(entry.layout) if entry.layout else points_in_words(entry.points or 0), *entry.calls]
    if entry.adjust:
        reason, by = entry.adjust.reason, signed(entry.adjust.points)
        parts.append(f"{reason} {by}" if reason else t("adjusted {points}", points=by))
    return ", ".join(parts)


def points_in_words(points: int) -> str:
    return tn("{figure} point", "{figure} points", abs(points), figure=points)


@writing()
def undo(game_id: str, hole: int, seat: int, version: int, author: str) -> ScoredGame:
    """Only while the entry is as that version left it. What is undone already stays so."""
    opened = open_game(game_id)
    transition = next(
        (each for each in transitions_of(game_id) if each.key == (hole, seat, version)),
        None,
    )
    if transition is None:
        raise Stale(t(CHANGED_AGAIN))
    playoff = transition.row.playoff
    current = opened.slot(hole, seat, playoff).entry or Entry()
    if current == transition.before:
        return opened
    if current != transition.after:
        raise Stale(t(CHANGED_AGAIN))
    other = swap_halves(changes.in_game(game_id)).get(transition.key)
    if other and opened.slot(hole, other.seat).version == other.version:
        return entries.swap_entries(game_id, hole, seat, other.seat, author)
    entry = None
    if transition.before != Entry():
        entries.check_slot(opened, hole, seat)
        entry = transition.before.checked(opened.rules)
    write_version(opened, hole, seat, entry, author, playoff)
    return publish(opened)
