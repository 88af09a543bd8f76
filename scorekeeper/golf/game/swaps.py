"""Two entries that were given to each other's players."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import NamedTuple

from scorekeeper.golf.game.facts import Entry
from scorekeeper.golf.game.records import ChangeRecord, EntryRecord


class Swap(NamedTuple):
    """The two versions that it wrote."""

    hole: int
    seat: int
    version: int
    other: int
    other_version: int


def unrecorded(versions: Iterable[EntryRecord]) -> Iterator[ChangeRecord]:
    """For database 0003 and archive 1, which kept only the two versions, written within a second."""
    held: dict[tuple[int, int], Entry] = {}
    waiting: defaultdict[object, list[EntryRecord]] = defaultdict(list)
    for row in sorted(versions, key=lambda each: each.version):
        before, after = held.get((row.hole, row.seat), Entry()), Entry(row.layout, row.points)
        held[row.hole, row.seat] = after
        halves = waiting[row.hole, row.author, after, before]
        half = next((each for each in halves if _together(each, row)), None)
        if half and row.made_at:
            halves.remove(half)
            swap = Swap(row.hole, half.seat, half.version, row.seat, row.version)
            yield ChangeRecord("swap", None, list(swap), row.made_at, row.author)
        else:
            waiting[row.hole, row.author, before, after].append(row)


def _together(one: EntryRecord, other: EntryRecord) -> bool:
    if one.made_at is None or other.made_at is None:
        return False
    return one.seat != other.seat and abs(one.made_at - other.made_at) < timedelta(seconds=1)
