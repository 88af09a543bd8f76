"""Turns drafts into records, and says what is wrong or doubtful in them."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from scorekeeper.exchange import people
from scorekeeper.exchange.reading import Choices, Mend, Reading
from scorekeeper.exchange.sheets import cells, dates, exported
from scorekeeper.exchange.sheets.drafts import Draft, Player
from scorekeeper.exchange.sheets.table import NO_RESULT, Written
from scorekeeper.exchange.sheets.totals import Totals
from scorekeeper.exchange.written import rules_for_points
from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.facts import Entry
from scorekeeper.golf.game.records import EntryRecord, GameRecord, SeatRecord
from scorekeeper.golf.layouts.layout import canonical
from scorekeeper.golf.names import LONGEST_NAME, printable
from scorekeeper.golf.words import full_day, listed, marked, quoted, t, tn

UID_PREFIX = "sheet-"
_OUT_OF_ORDER = {
    "dmy": marked("{text} does not have the day first, as earlier dates do."),
    "mdy": marked("{text} does not have the month first, as earlier dates do."),
}
NOT_A_DATE = marked("{text} is not a date with a day, a month and a year, such as 2025-03-14.")
Scores = dict[int, Entry]  # by hole


@lru_cache(maxsize=1024)
def _points(points: int) -> Entry:
    return Entry.read(None, points, Rules.parse())


def _spelled(score: tuple[int, Entry]) -> str:
    """Stored games' uids were made from exactly this text."""
    return f"({score[0]}, Entry(layout={score[1].layout!r}, points={score[1].points}))"


class Builder:
    def __init__(self, drafts: list[Draft], reading: Reading, choices: Choices) -> None:
        self.drafts, self.reading, self.choices = drafts, reading, choices
        self.totals = Totals(reading)
        written = [draft.date.text for draft in drafts if draft.date]
        self.order = dates.shown_order(written)
        if self.order is None:
            reading.unclear_date = next(filter(dates.is_unclear, written), None)
        self.order = self.order or choices.dates or "dmy"  # until the user has said, nothing is stored
        self.seen: Counter[object] = Counter()

    def build(self) -> None:
        self.drafts.reverse()
        while self.drafts:  # each is let go as its record is made
            self._add(self.drafts.pop())
        if self.reading.undated:
            remark = tn(
                "{count} game had no date, and will be dated {date}.",
                "{count} games had no date, and will be dated {date}.",
                len(self.reading.undated),
                date=full_day(self.choices.played_on),
            )
            self.reading.warnings.add("", remark)

    def _add(self, draft: Draft) -> None:
        named = [(self._name(draft, player), player) for player in draft.players]
        draft.players, names = [player for name, player in named if name], [name for name, _ in named if name]
        played_on, totals_only = self._date(draft), not draft.by_hole
        scores = [self._scores(draft, player, totals_only) for player in draft.players]
        if names and not draft.faults:
            self._check_table(draft, names)
        if self._is_skipped(draft) or self._has_faults(draft) or not names:
            return
        night = played_on or self.choices.played_on
        self.seen[night] += 1
        started_at = datetime.combine(night, time(20)) + timedelta(seconds=self.seen[night] - 1)
        uid = exported.uid(draft) or self._uid(draft, played_on, scores)
        self.seen[uid] += 1
        if self.seen[uid] > 1:
            self.reading.warnings.add(draft.where(), t("This game is in the file twice, and is taken once."))
            return
        blank = GameRecord(
            uid, night, self.choices.rules, (), (), self.choices.rules_name, started_at=started_at
        )
        game = exported.restored(draft, blank, names, scores, self.reading)
        if game := game or self._game(draft, blank, names, scores, totals_only):
            self.totals.check(draft, game)
            self.reading.undated |= set() if played_on else {uid}
            self.reading.add(game)
            self.reading.add_to_night(night, draft.places, draft.notes)

    def _check_table(self, draft: Draft, names: list[str]) -> None:
        try:
            people.check_table(names)
        except GolfError as error:
            keys = list(map(people.key_of, names))
            twice = [each for each, key in zip(draft.players, keys, strict=True) if keys.count(key) > 1]
            draft.faults.append(((twice or draft.players)[-1].name, str(error)))
        holes = [pair for player in draft.players for pair in player.holes.items()]
        if holes and not draft.is_exported and (first := min(holes))[0] > 1:
            draft.faults.append(
                (first[1], t("This game begins on hole {hole}. Where is hole 1?", hole=first[0]))
            )

    def _is_skipped(self, draft: Draft) -> bool:
        if not self.choices.skip:
            return False
        held = [
            *(cell for cell, _ in draft.faults),
            *(cell for each in draft.players for cell in each.scores),
        ]
        named = {
            at: cell
            for cell in held
            if (at := draft.table.address(cell.row, cell.column)) in self.choices.skip
        }
        for address, cell in named.items():
            self.reading.mends[address] = Mend(draft.where(cell), cell.text.lstrip(NO_RESULT))
            self.reading.warnings.add(draft.where(cell), t("The game with this cell is left out."))
        return bool(named)

    def _has_faults(self, draft: Draft) -> bool:
        for cell, problem in draft.faults:
            text, address = cell.text.lstrip(NO_RESULT), draft.table.address(cell.row, cell.column)
            if text != cell.text:
                problem = t(
                    "The formula {text} has no saved result. "
                    "Open the file in a spreadsheet program, save it, and import it again.",
                    text=quoted(text),
                )
            if (mend := Mend(draft.where(cell), text, problem)) != self.reading.mends.get(address):
                self.reading.errors.add(mend.where, problem)
                self.reading.mends |= {} if self.reading.errors.unlisted else {address: mend}
        return bool(draft.faults)

    def _name(self, draft: Draft, player: Player) -> str:
        try:
            if player.name.text[:1] in ("", NO_RESULT):
                raise GolfError(t("These scores have no player’s name."))
            return people.identify(player.name.text, self.reading, self.choices)
        except GolfError as error:
            draft.faults.append((player.name, str(error)))
            return ""

    def _date(self, draft: Draft) -> date | None:
        if draft.date is None:
            return None
        text, remarks = draft.date.text, self.reading.warnings
        found = {} if text.startswith(NO_RESULT) else dates.readings(text) or dates.year(text)
        if draft.date.is_title:
            remarks.add_once(t("The date was taken from the heading {text}.", text=quoted(text)), "title")
        elif dates.year(text):
            remark = t("A year alone, such as {year}, is taken as 1 January of that year.", year=text[:4])
            remarks.add_once(remark, "year")
        if self.order not in found:
            fault = _OUT_OF_ORDER[self.order or ""] if found else NOT_A_DATE
            draft.faults.append((draft.date, t(fault, text=quoted(text))))
        return found.get(self.order or "")

    def _scores(self, draft: Draft, player: Player, totals_only: bool) -> Scores:
        scores = {}
        written = {1: player.totals[-1][1]} if totals_only and player.totals else player.holes
        for hole, cell in written.items():
            try:
                if not 1 <= hole <= 36:
                    raise GolfError(t("Holes are numbered from 1 to 36, and this is {hole}.", hole=hole))
                scores[hole] = self._entry(cell, totals_only)
            except GolfError as error:
                name = printable(player.name.text[:LONGEST_NAME])
                fault = t(
                    "{text} for {name} is not a score.", text=quoted(cell.text), name=" ".join(name.split())
                )
                draft.faults.append((cell, f"{fault} {error}"))
        return scores

    def _entry(self, cell: Written, totals_only: bool) -> Entry:
        if (points := cells.number(cell.text)) is not None:
            return _points(points)
        if totals_only or not (cells.is_score(cell.text) or re.match(r"\w.*/", cell.text)):
            raise GolfError(t("Write a whole number, or cards such as A 2 K / A 7 9."))
        return Entry(canonical(" / ".join(cell.text.splitlines()), self.choices.rules))

    def _uid(self, draft: Draft, played_on: date | None, scores: list[Scores]) -> str:
        """From the content, so that a sheet that has grown or been saved another way adds only new games."""
        keys = (people.key_of(people.tidy(player.name.text)) for player in draft.players)
        seats = sorted(
            f"{key}[{', '.join(map(_spelled, sorted(own.items())))}]"
            for key, own in zip(keys, scores, strict=True)
        )
        digest = hashlib.sha256(ascii((str(played_on), seats)).encode()).hexdigest()[:24]
        self.seen[digest] += 1
        return f"{UID_PREFIX}{digest}-{self.seen[digest]}"

    def _game(
        self, draft: Draft, blank: GameRecord, names: list[str], scores: list[Scores], totals_only: bool
    ) -> GameRecord | None:
        holes = max(max(each, default=0) for each in scores)
        seats, entries = [], []
        for name, player, own in zip(names, list(draft.players), scores, strict=True):
            if not own:
                remark = t("{name} has no holes, and was left out.", name=name)
                self.reading.warnings.add(draft.where(player.name), remark)
                draft.players.remove(player)
                continue
            seats.append(SeatRecord(name, min(own), max(own) if max(own) < holes else None))
            entries += [EntryRecord.of(hole, len(seats), entry) for hole, entry in sorted(own.items())]
        if not seats:
            return None
        if len(seats) == 1:
            remark = t("{name} is the only player in this game.", name=seats[0].name)
            self.reading.warnings.add(draft.where(), remark)
        if not totals_only and holes < blank.rules.holes:
            remark = tn("This game has only {count} hole.", "This game has only {count} holes.", holes)
            self.reading.warnings.add(draft.where(), remark)
        length = draft.holes if draft.holes and 1 <= draft.holes <= 36 else blank.rules.holes
        rules = rules_for_points(blank.rules, length if totals_only else holes)
        game = replace(
            blank, rules=rules, seats=tuple(seats), entries=tuple(entries), totals_only=totals_only
        )
        for at, (seat, player) in enumerate(zip(seats, draft.players, strict=True)):
            for remark in _absences(game, at, seat, player):
                self.reading.warnings.add(draft.where(player.name), remark)
        return game


def _absences(game: GameRecord, at: int, seat: SeatRecord, player: Player) -> Iterator[str]:
    if seat.joined > 1:
        yield t(
            "{name} joins on hole {hole}, so takes the highest score of each hole before, "
            "for a total of {total}.",
            name=seat.name,
            hole=seat.joined,
            total=game.outcome.seats[at].total or 0,
        )
    if gaps := [
        str(hole) for hole in range(seat.joined, max(player.holes, default=0)) if hole not in player.holes
    ]:
        yield tn(
            "{name} has no score for hole {holes}, so the game is left unfinished.",
            "{name} has no score for holes {holes}, so the game is left unfinished.",
            len(gaps),
            name=seat.name,
            holes=listed(gaps),
        )
    if seat.left:
        yield t(
            "{name} has no scores after hole {hole}, so counts as having left.",
            name=seat.name,
            hole=seat.left,
        )
