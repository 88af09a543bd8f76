"""A whole game as plain data: what importers, exporters and the paper form pass around."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from scorekeeper.golf.facts import Entry, Facts, Seating
from scorekeeper.golf.outcome import Outcome, outcome
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.standings import tally


class SeatRecord(NamedTuple):
    name: str
    joined: int = 1
    left: int | None = None


class EntryRecord(NamedTuple):
    """One version of an entry. With neither layout nor points, the entry was taken back."""

    hole: int
    seat: int
    layout: str | None = None
    points: int | None = None
    version: int = 1
    made_at: datetime | None = None
    author: str = ""


class ChangeRecord(NamedTuple):
    kind: str
    before: Any
    after: Any
    made_at: datetime
    author: str = ""


@dataclass(frozen=True)
class GameRecord:
    uid: str  # the same wherever the game is copied, so that it is never imported twice
    played_on: date
    rules: Rules
    seats: tuple[SeatRecord, ...]
    entries: tuple[EntryRecord, ...]
    rules_name: str = "Standard"
    went_out: dict[int, int] = field(default_factory=dict)
    ended: str | None = None
    totals_only: bool = False
    first_dealer: int = 1
    started_at: datetime | None = None
    deleted_at: datetime | None = None
    changes: tuple[ChangeRecord, ...] = ()

    @property
    def facts(self) -> Facts:
        versions = sorted(self.entries, key=lambda entry: entry.version)
        latest = {(each.hole, each.seat): Entry(each.layout, each.points) for each in versions}
        return Facts(
            self.rules,
            tuple(Seating(number, seat.joined, seat.left) for number, seat in enumerate(self.seats, 1)),
            {slot: entry for slot, entry in latest.items() if entry != (None, None)},
            self.went_out,
            self.ended,
            self.totals_only,
            self.first_dealer,
        )

    @cached_property
    def outcome(self) -> Outcome:
        """Kept, so that an import scores each game once, however many of its steps ask."""
        facts = self.facts
        return outcome(facts, tally(facts))


class PlayerRecord(NamedTuple):
    name: str
    colour: int
    retired: bool


class RuleSetRecord(NamedTuple):
    name: str
    rules: Rules
    is_default: bool


class NightRecord(NamedTuple):
    played_on: date
    title: str
    place: str
    note: str


class ClubRecord(NamedTuple):
    """All that a club has beside its games."""

    name: str
    simulated: bool
    players: tuple[PlayerRecord, ...]
    rule_sets: tuple[RuleSetRecord, ...]
    nights: tuple[NightRecord, ...]


def night_of(local_time: datetime) -> date:
    """A game begun before 05:00 belongs to the evening before."""
    return (local_time - timedelta(hours=5)).date()
