"""A whole game as plain data: what importers, exporters and the paper form pass around."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from scorekeeper.golf.game.facts import Entries, Entry, Facts, Seating
from scorekeeper.golf.game.outcome import Outcome, outcome
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.history.leaderboard import DEFAULT_ORDER, Order
from scorekeeper.golf.rules import Rules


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
    extras: dict[str, Any] | None = None  # as in `Entry.extras`
    playoff: bool | None = None  # None, for all of a game's entries, where their source does not say

    @staticmethod
    def of(hole: int, seat: int, entry: Entry) -> "EntryRecord":
        return EntryRecord(hole, seat, entry.layout, entry.points, extras=entry.extras or None)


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
    note: str = ""
    round_number: int | None = None  # these two only where a draw dealt it
    table_number: int | None = None
    minutes: int | None = field(default=None, compare=False)  # of a stored game, from its entries' times

    @property
    def facts(self) -> Facts:
        versions = sorted(self.entries, key=lambda entry: entry.version)

        def latest(playoff: bool) -> Entries:
            kind = {(each.hole, each.seat): each for each in versions if bool(each.playoff) == playoff}
            read = {slot: Entry.stored(each.layout, each.points, each.extras) for slot, each in kind.items()}
            return {slot: entry for slot, entry in read.items() if entry}

        return Facts(
            self.rules,
            tuple(Seating(number, seat.joined, seat.left) for number, seat in enumerate(self.seats, 1)),
            latest(False),
            self.went_out,
            self.ended,
            self.totals_only,
            self.first_dealer,
            None if any(each.playoff is None for each in versions) else latest(True),
        )

    @cached_property
    def playoff_holes(self) -> frozenset[int]:
        """For entries that do not say: the playoff's holes, and any others past the last."""
        late = {each.hole for each in self.entries if each.hole > self.rules.holes}
        if self.rules["tie"] == "playoff":
            late |= {hole.number for hole in tally(self.facts).holes if hole.playoff}
        return frozenset(late)

    @cached_property
    def outcome(self) -> Outcome:
        """Kept, so that an import scores each game once, however many of its steps ask."""
        facts = self.facts
        return outcome(facts, tally(facts))


class PlayerRecord(NamedTuple):
    name: str
    colour: int
    retired: bool
    badge: str = ""  # only one that they chose
    merged: tuple[str, ...] = ()  # other names that are this player


class RuleSetRecord(NamedTuple):
    name: str
    rules: Rules
    is_default: bool


class NightRecord(NamedTuple):
    played_on: date
    title: str
    place: str
    note: str
    order: Order = DEFAULT_ORDER


class ClubRecord(NamedTuple):
    """All that a club has beside its games."""

    name: str
    simulated: bool
    players: tuple[PlayerRecord, ...]
    rule_sets: tuple[RuleSetRecord, ...]
    nights: tuple[NightRecord, ...]
    night_order: Order = DEFAULT_ORDER


def night_of(local_time: datetime) -> date:
    """A game begun before 05:00 belongs to the evening before."""
    return (local_time - timedelta(hours=5)).date()
