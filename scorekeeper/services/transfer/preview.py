"""What an import would do. Nothing here writes."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple, TypedDict

from scorekeeper.exchange import files
from scorekeeper.exchange.bgstats.reader import play_id
from scorekeeper.exchange.people import key_of
from scorekeeper.exchange.reading import Choices, Reading
from scorekeeper.exchange.sheets.building import UID_PREFIX
from scorekeeper.golf.records import GameRecord
from scorekeeper.golf.words import listed, plural, quoted
from scorekeeper.services.clubs.offers import all_offers
from scorekeeper.services.errors import Refused
from scorekeeper.storage import clubs, players, records
from scorekeeper.storage.models import Player


class Answers(TypedDict, total=False):
    """What the user has said about a file. As plain JSON, since it is kept with the upload."""

    dates: str  # "dmy" or "mdy"
    date: str  # for games that have none
    rules: str  # the id or name of a rule set or a preset
    games: list[str]  # the BG Stats games that are Golf
    names: dict[str, str]


class Match(NamedTuple):
    key: str
    written: str
    name: str  # who that is taken to be, or "" for nobody
    player: Player | None  # None for a new one


@dataclass(frozen=True)
class Preview:
    reading: Reading
    choices: Choices
    new: list[GameRecord]
    matches: list[Match]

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
        return not (self.reading.errors or self.asks_dates or self.asks_games)

    def check(self, option: str = "{}={}") -> None:
        """Refuse what is not ready. `option` is how the caller's user would give an answer."""
        if errors := self.reading.errors:
            more = len(errors) + errors.unlisted - 3
            raise Refused(
                " ".join(errors[:3]) + (f" And {plural(more, 'more problem')}." if more > 0 else "")
            )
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


def preview_file(club_id: str | None, data: bytes, answers: Answers, today: date) -> Preview:
    choices = _choices(club_id, answers, today)
    reading = files.read(data, choices)
    if not (reading.games or reading.errors or reading.club or choices.names) and (
        not reading.titles or any(title.chosen for title in reading.titles)
    ):
        raise Refused(" ".join(["No games could be read from that.", *reading.warnings[:3]]))
    _warn_of_misfits(club_id, reading, today)
    known = {player.name_key: player for player in players.of_club(club_id)} if club_id else {}
    meant = ((key, written, choices.names.get(key, written)) for key, written in reading.names.items())
    matches = [Match(key, written, name, known.get(key_of(name))) for key, written, name in meant]
    return Preview(reading, choices, new_games(club_id, reading) if club_id else reading.games, matches)


def _warn_of_misfits(club_id: str | None, reading: Reading, today: date) -> None:
    club, simulated = clubs.get(club_id) if club_id else None, bool(reading.club and reading.club.simulated)
    if club and simulated != club.simulated and clubs.game_count(club.id):
        mixed = "These games are simulated, and would count along with this club’s own."
        demo = f"These games would go into {club.name}, whose games are simulated. Use your own club."
        reading.warnings.add("", mixed if simulated else demo)
    latest = max((game.played_on for game in reading.games), default=today)
    if latest > today + timedelta(days=2):  # leaving room for any time zone
        reading.warnings.add("", f"A game is dated {latest}, which is in the future.")


def _choices(club_id: str | None, answers: Answers, today: date) -> Choices:
    offers, wanted = all_offers(club_id), answers.get("rules")
    fitting = (
        each
        for each in offers
        if (
            key_of(wanted) in (key_of(each.id), key_of(each.name))
            if wanted
            else each.is_default or each.id == "standard"
        )
    )
    if (offer := next(fitting, None)) is None:
        names = listed((each.name for each in offers), "or")
        raise Refused(f"There are no rules called {quoted(wanted)}. Choose {names}.")
    if answers.get("dates") not in (None, "dmy", "mdy"):
        raise Refused("The order of dates is dmy (day first) or mdy (month first).")
    try:
        played_on = date.fromisoformat(answers.get("date") or today.isoformat())
    except ValueError:
        played_on = date.min
    if not 1900 <= played_on.year < 2200:
        raise Refused(f"{quoted(answers.get('date'))} is not a date such as 2025-03-14.")
    titles = tuple(answers["games"]) if "games" in answers else None
    return Choices(played_on, offer.rules, offer.name, answers.get("dates"), titles, answers.get("names", {}))


def new_games(club_id: str, reading: Reading) -> list[GameRecord]:
    """Those that the club lacks: by identity, or for another's file, by date, players and totals."""
    identity = play_id if reading.kind == "bgstats" else str
    held = {identity(game.uid): game for game in records.held(club_id)}
    matched = [held.pop(game.uid, None) for game in reading.games]
    _warn_of_skipped(reading, [(old, game) for old, game in zip(matched, reading.games, strict=True) if old])
    alike = defaultdict(list)
    for old in held.values() if reading.kind != "archive" else ():
        if not old.deleted:
            alike[old.played_on, frozenset(old.totals)].append(old)
    unknown = (game for old, game in zip(matched, reading.games, strict=True) if old is None)
    return [game for game in unknown if not _claim(game, alike.get((game.played_on, _keys(game)), []))]


def _warn_of_skipped(reading: Reading, known: list[tuple[records.Held, GameRecord]]) -> None:
    remarks = []
    if deleted := sum(old.deleted and not game.deleted_at for old, game in known):
        remarks.append(
            f"{plural(deleted, 'game')} skipped, as deleted here. They can be put back from the bin."
        )
    # Totals without names, since a player may have been renamed.
    if differing := [
        old for old, game in known if Counter(old.totals.values()) != Counter(_totals(game).values())
    ]:
        days = listed(sorted({old.played_on.isoformat() for old in differing})[:5])
        remarks.append(
            f"{plural(len(differing), 'game')} here already, with other scores than the file’s ({days}). "
            "The scores here are kept. Correct them on the scorecard if the file is right."
        )
    for remark in remarks:
        if remark not in reading.warnings:
            reading.warnings.add("", remark)


def _totals(game: GameRecord) -> dict[str, int | None]:
    return {key_of(seat.name): own.total for seat, own in zip(game.seats, game.outcome.seats, strict=True)}


def _keys(game: GameRecord) -> frozenset[str]:
    return frozenset(key_of(seat.name) for seat in game.seats)


def _claim(game: GameRecord, alike: list[records.Held]) -> bool:
    """A stored game stands for one of the file's at most, so that two equal games stay two."""
    totals = _totals(game) if alike else {}
    for old in alike:
        # Two games from sheets are known by their holes, which must have differed.
        by_holes = all(each.uid.startswith(UID_PREFIX) and not each.totals_only for each in (old, game))
        if old.totals == totals and not by_holes:
            alike.remove(old)
            return True
    return False
