"""What an import would do. Nothing here writes."""

import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from typing import NamedTuple, TypedDict

from scorekeeper.exchange import files
from scorekeeper.exchange.people import key_of
from scorekeeper.exchange.reading import ENCODINGS, ROLES, SCORES, ZEROS, Choices, Question, Reading, located
from scorekeeper.exchange.sheets.building import NOT_A_DATE
from scorekeeper.exchange.sheets.cells import plain
from scorekeeper.golf.game.records import GameRecord
from scorekeeper.golf.names import clean_name
from scorekeeper.golf.words import full_day, listed, marked, quoted, t, tn
from scorekeeper.services.clubs.offers import all_offers
from scorekeeper.services.errors import Refused
from scorekeeper.services.transfer import club_parts, known
from scorekeeper.storage import clubs, nights, players
from scorekeeper.storage.models import Player
from scorekeeper.storage.records import Held

_LONGEST_CELL = 500
FOR_CORRECTED = {
    "skip": marked("It is skipped, unless you choose to replace that game or to add it as another."),
    "replace": marked("It replaces that game, which goes to the bin."),
    "add": marked("It is added as another game."),
}


class Answers(TypedDict, total=False):
    """What the user has said about a file. As plain JSON, since it is kept with the upload."""

    dates: str  # "dmy" or "mdy"
    date: str  # for games that have none
    rules: str  # the id or name of a rule set or a preset
    games: list[str]  # the BG Stats games that are Golf
    names: dict[str, str]  # who each is, or "" for nobody
    columns: dict[str, str]  # a role, by heading
    corrected: str  # one of FOR_CORRECTED
    scores: str  # one of SCORES
    zeros: str  # one of ZEROS
    encoding: str
    cells: dict[str, str]  # what to read there, by address
    skip: list[str]  # addresses of cells whose games are left out


def paired(given: Iterable[str]) -> dict[str, str]:
    """From texts such as "GP=player"."""
    pairs = [each.rpartition("=") for each in given]
    if lone := [value for name, _, value in pairs if not name]:
        raise Refused(f"{quoted(lone[0])} needs a name, an equals sign and a value, such as Winner=out.")
    return {name.strip(): value.strip() for name, _, value in pairs}


class Match(NamedTuple):
    key: str
    written: str
    name: str  # who that is taken to be, or "" for nobody
    player: Player | None  # None for a new one


@dataclass(frozen=True)
class Preview:
    reading: Reading
    choices: Choices
    games: known.Sorted
    matches: list[Match]
    for_corrected: str

    @property
    def new(self) -> list[GameRecord]:
        taken = [each.game for each in self.games.corrected if self.for_corrected != "skip"]
        return self.games.new + taken

    @property
    def skipped(self) -> int:
        return len(self.reading.games) - len(self.new)

    @property
    def asks_dates(self) -> bool:
        return bool(self.reading.unclear_date and not self.choices.dates)

    @property
    def asks_games(self) -> bool:
        return bool(self.reading.titles) and not any(title.chosen for title in self.reading.titles)

    @property
    def ready(self) -> bool:
        return not (self.reading.errors or self.reading.question or self.asks_dates or self.asks_games)

    @property
    def other_problems(self) -> list[str]:
        """Those that no one cell can put right."""
        of_cells = {located(mend.where, mend.problem) for mend in self.reading.mends.values()}
        return [line for line in self.reading.errors.lines if line not in of_cells]

    def warnings(self, option: str = "{}={}") -> list[str]:
        """For a command or a program, which cannot ask. What names an option is English, as options are."""
        reading, lines = self.reading, self.reading.warnings.lines
        if reading.encoding and not self.choices.encoding:
            sample, others = quoted(reading.spellings[reading.encoding]), listed(list(ENCODINGS)[1:], "or")
            lines.append(
                f"This file is not Unicode, and was read as Windows-1252: {sample}. "
                f"If that is wrong, add {option.format('encoding', 'NAME')}: {others}."
            )
        if reading.nobodies - self.choices.names.keys():
            name = reading.names[min(reading.nobodies - self.choices.names.keys())]
            lines.append(f"If {name} is a player, add {_spelled(option, 'player', f'{name}={name}')}.")
        return lines

    def check(self, option: str = "{}={}") -> None:
        """Refuse what is not ready. `option` is how the caller's user would give an answer."""
        if question := self.reading.question:
            raise Refused(_asked(question, option))
        if errors := self.reading.errors:
            said, more = errors[:3], len(errors) + errors.unlisted - 3
            said += [f"And {more:,} more {'problem' if more == 1 else 'problems'}."] if more > 0 else []
            if at := next((at for at, mend in self.reading.mends.items() if mend.problem), None):
                mend, skip = _spelled(option, "cell", f"{at}=TEXT"), _spelled(option, "skip", at)
                said.append(f"Add {mend} to correct a cell, or {skip} to leave its game out.")
            raise Refused(" ".join(said))
        if self.asks_dates:
            raise Refused(
                f"The date {quoted(self.reading.unclear_date)} is ambiguous: day and month could be "
                f"either way round. Add {option.format('dates', 'dmy')} or {option.format('dates', 'mdy')}."
            )
        if self.asks_games:
            titles = listed((quoted(title.name) for title in self.reading.titles[:12]), "or")
            raise Refused(
                f"Which of this file’s games is Golf? Add {option.format('game', 'NAME')}: {titles}."
            )


def _asked(question: Question, option: str) -> str:
    before = f"{question.subject}=" if question.subject else ""
    ways = (
        f"{_spelled(option, question.option, before + value)} ({words})"
        for value, words in question.answers.items()
    )
    return f"{question.odd} Add {listed(ways, 'or')}."


def _spelled(option: str, name: str, value: str) -> str:
    """So that it can be pasted into a shell."""
    return option.format(name, shlex.quote(value) if option.startswith("--") else value)


def preview_file(
    club_id: str | None, data: bytes, answers: Answers, today: date, zone: tzinfo | None = None
) -> Preview:
    choices, for_corrected = _choices(club_id, answers, today, zone), answers.get("corrected", "skip")
    if for_corrected not in FOR_CORRECTED:
        raise Refused(f"For a corrected game, choose {listed(FOR_CORRECTED, 'or')}.")
    reading = files.read(data, choices)
    emptied = (
        answers.get("names") or choices.skip or choices.cells or choices.zeros
    )  # which the page can take back
    if not (reading.games or reading.errors or reading.club or reading.question or emptied) and (
        not reading.titles or any(title.chosen for title in reading.titles)
    ):
        raise Refused(" ".join([t("No games could be read from that."), *reading.warnings[:3]]))
    _account_for_columns(reading, choices)
    if unknown := sorted({*choices.cells, *choices.skip} - reading.mends.keys()):
        raise Refused(
            t(
                "There is no score at {cell}. Name a cell such as B4, or Spring!B4 in a workbook.",
                cell=quoted(unknown[0]),
            )
        )
    _warn_of_misfits(club_id, reading, today)
    roster = {player.name_key: player for player in players.of_club(club_id)} if club_id else {}
    said = dict.fromkeys(reading.nobodies, "") | choices.names
    meant = ((key, written, said.get(key, written)) for key, written in reading.names.items())
    matches = [Match(key, written, name, roster.get(key_of(name))) for key, written, name in meant]
    for match in matches:
        if (
            match.name
            and key_of(match.name) != match.key
            and match.key not in map(key_of, answers.get("names", ()))
        ):
            reading.warnings.add(
                "",
                t(
                    "{written} is taken to be {name}, after a merge or an earlier import.",
                    written=match.written,
                    name=match.name,
                ),
            )
    games = known.sort(club_id, reading) if club_id else known.Sorted(reading.games, [])
    for old, game in games.corrected:
        reading.warnings.add("", f"{_difference(old, game)} {t(FOR_CORRECTED[for_corrected])}")
    return Preview(reading, choices, games, matches, for_corrected)


def _difference(old: Held, game: GameRecord) -> str:
    names = {key_of(seat.name): seat.name for seat in game.seats}
    filed, here = (
        ", ".join(f"{names.get(key, key.title())} {total}" for key, total in totals.items())
        for totals in (known.totals_of(game), old.totals)
    )
    return t(
        "“{filed}” looks like a corrected copy of “{here}”, which is here from {date}.",
        filed=filed,
        here=here,
        date=full_day(old.played_on),
    )


def _account_for_columns(reading: Reading, choices: Choices) -> None:
    headings = {plain(name): name for name, _ in reading.columns}
    if unknown := [name for name in choices.columns if plain(name) not in headings]:
        said = t("There is no column called {heading}.", heading=quoted(unknown[0]))
        some = listed(map(quoted, list(headings.values())[:30]))
        raise Refused(f"{said} {t('That file has {headings}.', headings=some)}" if some else said)
    if left_out := [
        t("“{text}”", text=reading.heading(name)) for name, role in reading.columns if role == "out"
    ]:
        reading.warnings.add_once(
            tn(
                "{count} column left out: {headings}.",
                "{count} columns left out: {headings}.",
                len(left_out),
                headings=listed(left_out),
            )
        )


def _warn_of_misfits(club_id: str | None, reading: Reading, today: date) -> None:
    club, simulated = clubs.get(club_id) if club_id else None, bool(reading.club and reading.club.simulated)
    if club and simulated != club.simulated and clubs.game_count(club.id):
        mixed = t("These games are simulated, and would count along with this club’s own.")
        demo = t(
            "These games would go into {club}, whose games are simulated. Use your own club.", club=club.name
        )
        reading.warnings.add("", mixed if simulated else demo)
    for own in nights.of_club(club.id) if club and reading.nights else ():
        given = reading.nights.get(own.played_on)
        if given and any(
            here and text not in here for here, text in ((own.place, given.place), (own.note, given.note))
        ):
            reading.warnings.add(
                "", t("{date} has another place or note here, which is kept.", date=full_day(own.played_on))
            )
    latest = max((game.played_on for game in reading.games), default=today)
    if latest > today + timedelta(days=2):  # leaving room for any time zone
        reading.warnings.add("", t("A game is dated {date}, which is in the future.", date=latest))


def _choices(club_id: str | None, answers: Answers, today: date, zone: tzinfo | None) -> Choices:
    offers, wanted = all_offers(club_id), answers.get("rules")
    fitting = (
        each
        for each in offers
        if (
            key_of(wanted) in (key_of(each.id), key_of(each.title))
            if wanted
            else each.is_default or each.id == "standard"
        )
    )
    if (offer := next(fitting, None)) is None:
        some = listed((each.title for each in offers), "or")
        raise Refused(
            t("There are no rules called {name}. Choose {others}.", name=quoted(wanted), others=some)
        )
    if answers.get("dates") not in (None, "dmy", "mdy"):
        raise Refused("The order of dates is dmy (day first) or mdy (month first).")
    for name, values in (("scores", SCORES), ("zeros", ZEROS)):
        if answers.get(name) not in (None, *values):
            raise Refused(f"For {name}, choose {listed(values, 'or')}.")
    try:
        played_on = date.fromisoformat(answers.get("date") or today.isoformat())
    except ValueError:
        played_on = date.min
    if not 1900 <= played_on.year < 2200:
        raise Refused(t(NOT_A_DATE, text=quoted(answers.get("date"))))
    titles = tuple(answers["games"]) if "games" in answers else None
    columns = answers.get("columns", {})
    if wrong := [role for role in columns.values() if role not in ROLES]:
        raise Refused(f"A column’s role is {listed(ROLES, 'or')}, and not {quoted(wrong[0])}.")
    names = club_parts.remembered_names(club_id) if club_id else {}
    names |= {key_of(written): who and clean_name(who) for written, who in answers.get("names", {}).items()}
    return Choices(
        played_on,
        offer.rules,
        offer.name,
        answers.get("dates"),
        titles,
        names,
        columns,
        zone,
        scores=answers.get("scores"),
        zeros=answers.get("zeros"),
        encoding=answers.get("encoding"),
        cells={_address(at): text.strip()[:_LONGEST_CELL] for at, text in answers.get("cells", {}).items()},
        skip=frozenset(map(_address, answers.get("skip", ()))),
        players=frozenset(each.name_key for each in players.of_club(club_id) if not each.retired)
        if club_id
        else frozenset(),
    )


def _address(written: str) -> str:
    sheet, mark, cell = written.rpartition("!")
    return sheet + mark + cell.strip().upper()
