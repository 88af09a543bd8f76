"""A game's list of what was entered and corrected."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from scorekeeper.golf.words import t
from scorekeeper.services.changes.kind import made, names_at
from scorekeeper.services.changes.kinds import KINDS
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.versions import Transition, Version, in_words, swap_halves, transitions_of
from scorekeeper.storage import changes
from scorekeeper.storage.models import Change


class Line(NamedTuple):
    made_at: datetime
    author: str
    text: str
    was: str | None = None
    entry: Version | None = None  # where it can be undone
    change_id: int | None = None  # likewise


def lines(scored: ScoredGame) -> list[Line]:
    """Newest first. The latest change to each thing can be undone, which is itself a change."""
    game, history = scored.game, changes.in_game(scored.game.id)
    undoable, halves = undoable_among(history), swap_halves(history)
    handovers = [each for each in history if each.kind == "player"]

    def line(change: Change) -> Line:
        kind, it = KINDS[change.kind], made(change, game, handovers)
        change_id = change.id if change in undoable else None
        return Line(change.made_at, change.author, kind.told(it), kind.was(it), change_id=change_id)

    every = [
        _entry_line(scored, transition, halves.get(transition.key), names_at(transition.row, game, handovers))
        for transition in transitions_of(game.id)
    ]
    every += [line(each) for each in history if each.kind != "swap"]  # told on its two entries
    return sorted(every, key=lambda line: line.made_at)[::-1]


def _entry_line(scored: ScoredGame, transition: Transition, other: Version | None, names: list[str]) -> Line:
    row, old = transition.row, transition.before
    entry = in_words(row.layout, row.points, row.extras)
    text = _entry_text(row.hole, names[row.seat - 1], entry, names[other.seat - 1] if other else None)
    undoable = row.version > 1 and scored.slot(row.hole, row.seat, row.playoff).version == row.version
    was = in_words(old.layout, old.points, old.extras)
    return Line(row.made_at, row.author, text, was, transition.key if undoable else None)


def _entry_text(hole: int, name: str, entry: str | None, swapped_with: str | None) -> str:
    values = {"hole": hole, "name": name, "entry": entry, "other": swapped_with}
    if entry and swapped_with:
        return t("Hole {hole}, {name}: {entry}, swapped with {other}", **values)
    if swapped_with:
        return t("Hole {hole}, {name}: taken back, swapped with {other}", **values)
    if entry:
        return t("Hole {hole}, {name}: {entry}", **values)
    return t("Hole {hole}, {name}: taken back", **values)


def undoable_among(history: Sequence[Change]) -> list[Change]:
    latest = {subject(each): each for each in history if each.kind not in ("swap", "result", "binned")}
    return [each for each in latest.values() if not (each.kind == "joined" and each.after[1] is None)]


def subject(change: Change) -> tuple[str, object]:
    """What it is about: its kind, and for some kinds one hole or seat."""
    return change.kind, change.after[0] if change.kind in ("went_out", "left", "joined", "player") else None


def latest_undoable(game_id: str) -> int | None:
    return max((change.id for change in undoable_among(changes.in_game(game_id))), default=None)


def new_result(scored: ScoredGame) -> str | None:
    """Where the last thing done to a game changed who had won it."""
    last = changes.in_game(scored.game.id)[-1:]
    fresh = (each for each in last if each.kind == "result" and each.made_at >= scored.game.updated_at)
    return next((KINDS["result"].told(made(each, scored.game)) for each in fresh), None)
