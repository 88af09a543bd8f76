"""What reading a file takes and gives, whatever its kind."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, tzinfo
from typing import NamedTuple

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.records import ClubRecord, GameRecord, NightRecord
from scorekeeper.golf.names import LONGEST_NAME, LONGEST_NOTE, printable
from scorekeeper.golf.words import figure, full_day, marked, t, tn

MEGABYTE = 1024 * 1024
LARGEST_FILE = 50 * MEGABYTE
LARGEST_UNPACKED = 200 * MEGABYTE
MOST_GAMES = 20_000
MOST_ENTRIES = 2_000_000
MOST_PLAYERS = 5_000
MOST_LISTED = 100
ROLES = {
    "player": marked("A player"),
    "names": marked("Names"),
    "hole": marked("Hole numbers"),
    "score": marked("Scores"),
    "total": marked("Totals"),
    "game": marked("Game numbers"),
    "date": marked("Dates"),
    "length": marked("Holes played"),
    "place": marked("Night’s place"),
    "note": marked("Night’s note"),
    "out": marked("Left out"),
}
SCORES = {
    "holes": marked("Each is one hole"),
    "running": marked("Each is the total so far"),
    "games": marked("Each is a whole game"),
}
ZEROS = {"absent": marked("They did not play"), "scores": marked("They really scored 0")}
ENCODINGS = {  # by Python's own names
    "cp1252": marked("Western European, from Windows"),
    "mac-roman": marked("Western European, from a Mac"),
    "cp850": marked("Western European, from DOS"),
    "cp1250": marked("Central European, from Windows"),
    "iso8859-2": marked("Central European, ISO"),
    "cp1257": marked("Baltic"),
    "cp1254": marked("Turkish"),
    "cp1253": marked("Greek"),
    "cp1251": marked("Cyrillic"),
}


class Unreadable(GolfError):
    """A file that cannot be imported. The message says why."""


def translated(options: dict[str, str]) -> dict[str, str]:
    return {value: t(words) for value, words in options.items()}


def located(where: str, remark: str) -> str:
    return t("{where}: {remark}", where=where, remark=remark) if where else remark


def too_big(limit: str = "") -> Unreadable:
    """`limit` is a sentence that names it."""
    return Unreadable(f"{t('That is too much for one import. Split it into smaller files.')} {limit}".strip())


def too_many_games() -> Unreadable:
    return too_big(t("The limit is {most} games.", most=figure(MOST_GAMES)))


def not_scores() -> Unreadable:
    return Unreadable(
        t("That is not a score sheet (CSV, TSV or XLSX), a Scorekeeper archive or a BG Stats file.")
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
    columns: dict[str, str] = field(default_factory=dict)  # by heading: one of ROLES
    zone: tzinfo | None = None  # of times that name none; None is this machine's
    scores: str | None = None  # one of SCORES
    zeros: str | None = None  # one of ZEROS
    encoding: str | None = None  # of text that is not Unicode
    cells: dict[str, str] = field(default_factory=dict)  # by address, such as B4: the text to read there
    skip: frozenset[str] = frozenset()  # addresses of cells whose games are left out
    players: frozenset[str] = frozenset()  # the name keys of the club's own

    def is_player(self, key: str) -> bool:
        """Whether the user or the club says so, whatever the name looks like."""
        return bool(self.names.get(key, key in self.players))


class Question(NamedTuple):
    """Why the games as read are not believable, and what would settle it."""

    odd: str
    option: str  # "column", "player", "scores", "zeros" or "encoding"
    answers: dict[str, str]  # each value with its words, the likely one first
    subject: str = ""  # the heading or the name


class Mend(NamedTuple):
    """A cell that is at fault, or was until the user corrected it or left its game out."""

    where: str
    text: str
    problem: str = ""


class Title(NamedTuple):
    """A game in a BG Stats file."""

    name: str
    plays: int
    chosen: bool


class Remarks(list[str]):
    """Lists the first few, and counts the rest."""

    unlisted = 0
    kinds: frozenset[str] = frozenset()

    def add(self, where: str, text: str) -> None:
        if len(self) < MOST_LISTED:
            self.append(located(where, text))
        else:
            self.unlisted += 1

    def add_once(self, text: str, kind: str | None = None) -> None:
        """About the whole file, so never among the unlisted."""
        if (kind or text) not in self.kinds:
            self.kinds |= {kind or text}
            self.append(text)

    @property
    def lines(self) -> list[str]:
        rest = [tn("And {count} more.", "And {count} more.", self.unlisted)] if self.unlisted else []
        return [*self, *rest]


@dataclass
class Reading:
    kind: str  # "archive", "sheet" or "bgstats"
    games: list[GameRecord] = field(default_factory=list)
    club: ClubRecord | None = None
    errors: Remarks = field(default_factory=Remarks)  # any one of these stops the import
    warnings: Remarks = field(default_factory=Remarks)
    names: dict[str, str] = field(default_factory=dict)  # as the file spells them, by key
    unclear_date: str | None = None  # one whose day and month could be either way round
    undated: set[str] = field(default_factory=set)  # games' uids
    columns: dict[tuple[str, str], str] = field(default_factory=dict)  # by heading and role: a first value
    supplied: dict[str, str] = field(default_factory=dict)  # headings that the file lacks, with their words
    nights: dict[date, NightRecord] = field(default_factory=dict)
    titles: list[Title] = field(default_factory=list)
    entries: int = 0
    question: Question | None = None
    mends: dict[str, Mend] = field(default_factory=dict)  # by address
    maybe_names: str = ""  # the heading of a column that was left out, and could be the players' names
    nobodies: set[str] = field(default_factory=set)  # keys of names that were taken for labels
    first_rows: list[tuple[int, dict[int, str]]] = field(default_factory=list)  # numbers, and cells by column
    encoding: str | None = None  # where the text is not Unicode
    spellings: dict[str, str] = field(default_factory=dict)  # by encoding: a few words as it has them

    def heading(self, name: str) -> str:
        """As it is shown. Answers go by `name`, which is the same in every language."""
        return self.supplied.get(name, name)

    def add(self, game: GameRecord) -> None:
        self.games.append(game)
        self.entries += len(game.entries) + len(game.changes)
        if len(self.games) > MOST_GAMES:
            raise too_many_games()
        if self.entries > MOST_ENTRIES:
            raise too_big(t("The limit is {most} scores.", most=figure(MOST_ENTRIES)))
        if len(self.names) > MOST_PLAYERS:
            raise too_big(t("The limit is {most} players.", most=figure(MOST_PLAYERS)))

    def add_to_night(self, day: date, places: Sequence[str], notes: Sequence[str]) -> None:
        """A second place, or one too long to be a place's name, joins the note."""
        night = self.nights.get(day) or NightRecord(day, "", "", "")
        tidy = (
            " ".join(printable(text[: 2 * LONGEST_NOTE]).split()) for text in dict.fromkeys((*places, *notes))
        )
        texts = list(tidy)
        place = night.place or next((text for text in texts[: bool(places)] if len(text) <= LONGEST_NAME), "")
        lines = dict.fromkeys((*night.note.splitlines(), *texts))
        note = "\n".join(line for line in lines if line not in ("", place))
        if len(note) > LONGEST_NOTE:
            self.warnings.add_once(
                t(
                    "The notes of {date} were cut to {most} characters.",
                    date=full_day(day),
                    most=figure(LONGEST_NOTE),
                )
            )
        if place or note:
            self.nights[day] = night._replace(place=place, note=note[:LONGEST_NOTE])
