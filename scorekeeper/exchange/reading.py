"""What reading a file takes and gives, whatever its kind."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.records import ClubRecord, GameRecord

MEGABYTE = 1024 * 1024
LARGEST_FILE = 50 * MEGABYTE
LARGEST_UNPACKED = 200 * MEGABYTE
MOST_GAMES = 20_000
MOST_ENTRIES = 2_000_000
MOST_PLAYERS = 5_000
MOST_LISTED = 100


class Unreadable(GolfError):
    """A file that cannot be imported. The message says why."""


def too_big(what: str) -> Unreadable:
    return Unreadable(f"That is too much for one import: the limit is {what}. Split it into smaller files.")


def not_scores() -> Unreadable:
    return Unreadable(
        "That is not a score sheet (CSV, TSV or XLSX), a Scorekeeper archive or a BG Stats file."
    )


@dataclass(frozen=True)
class Choices:
    """What a file cannot say for itself."""

    played_on: date  # for games with no date
    rules: Rules = field(default_factory=Rules.parse)
    rules_name: str = "Standard"
    dates: str | None = None  # "dmy" or "mdy"
    titles: tuple[str, ...] | None = None  # the games of a BG Stats file that are Golf
    names: dict[str, str] = field(default_factory=dict)  # by name key: who it is, or "" for nobody


class Title(NamedTuple):
    """A game in a BG Stats file."""

    name: str
    plays: int
    chosen: bool


class Remarks(list[str]):
    """Lists the first few, and counts the rest."""

    unlisted = 0

    def add(self, where: str, text: str) -> None:
        if len(self) < MOST_LISTED:
            self.append(f"{where}: {text}" if where else text)
        else:
            self.unlisted += 1

    @property
    def lines(self) -> list[str]:
        return [*self, f"And {self.unlisted:,} more."] if self.unlisted else list(self)


@dataclass
class Reading:
    kind: str  # "archive", "sheet" or "bgstats"
    games: list[GameRecord] = field(default_factory=list)
    club: ClubRecord | None = None
    errors: Remarks = field(default_factory=Remarks)  # any one of these stops the import
    warnings: Remarks = field(default_factory=Remarks)
    names: dict[str, str] = field(default_factory=dict)  # as the file spells them, by key
    unclear_date: str | None = None  # one whose day and month could be either way round
    undated: int = 0
    titles: list[Title] = field(default_factory=list)
    entries: int = 0

    def add(self, game: GameRecord) -> None:
        self.games.append(game)
        self.entries += len(game.entries) + len(game.changes)
        if len(self.games) > MOST_GAMES:
            raise too_big(f"{MOST_GAMES:,} games")
        if self.entries > MOST_ENTRIES:
            raise too_big(f"{MOST_ENTRIES:,} entries")
        if len(self.names) > MOST_PLAYERS:
            raise too_big(f"{MOST_PLAYERS:,} players")
