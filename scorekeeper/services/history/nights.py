"""A club's nights: listing them, and writing about them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from scorekeeper.golf.history.leaderboard import DEFAULT_ORDER, Board, Finish, Order, leaderboard
from scorekeeper.golf.names import LONGEST_NOTE, printable
from scorekeeper.golf.words import figure, marked, t
from scorekeeper.services.changes import log
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.games.lists import GAMES_A_PAGE, Page, page_of
from scorekeeper.services.history import records
from scorekeeper.services.history.search import matcher
from scorekeeper.storage import clubs, nights, players
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Game, Night, Player
from scorekeeper.storage.statistics import Scope

NIGHTS_A_PAGE = 15
LONGEST = {"title": 80, "place": 80, "note": LONGEST_NOTE}
_TOO_LONG = {
    "title": marked("A title can have at most {most} characters, and that has {count}."),
    "place": marked("A place can have at most {most} characters, and that has {count}."),
    "note": marked("A note can have at most {most} characters, and that has {count}."),
}


class Evening(NamedTuple):
    played_on: date
    written: Night
    statuses: Counter[str]  # of its games
    order: Order
    board: Board
    people: dict[str, Player]  # who came, by id and in order of name

    @property
    def games(self) -> int:
        return self.statuses.total() - self.statuses["abandoned"]

    @property
    def others(self) -> list[Player]:
        """Who came, and have finished no game against anyone."""
        on_board = {tally.player for tally in self.board.tallies}
        return [player for player in self.people.values() if player.id not in on_board]

    @property
    def came(self) -> list[Player]:
        return [self.people[tally.player] for tally in self.board.tallies] + self.others

    @property
    def winners(self) -> list[Player]:
        return [self.people[tally.player] for tally in self.board.tallies if tally.place == 1]

    def goes_on(self, tonight: date) -> bool:
        """Yesterday's too, since the reader's clock may be ahead of the table's."""
        return self.statuses["playing"] > 0 and (tonight - self.played_on).days <= 1


def page(scope: Scope, player_id: str | None, search: str, number: int) -> Page[Evening]:
    dates = partial(nights.dates_where, matcher(search)) if search.strip() else nights.dates
    days = page_of(partial(dates, scope, player_id), number, NIGHTS_A_PAGE)
    return Page(_evenings(scope.club_id, list(days.items)), number, days.more)


def get(club_id: str, day: date) -> Evening:
    return found(next(iter(_evenings(club_id, [day])), None), "night")


def to_watch(club_id: str, day: date, tonight: date) -> Evening:
    """Tonight's is there before its games, so that a screen outlasts a draw that is undone."""
    if day != tonight:
        return get(club_id, day)
    return next(iter(_evenings(club_id, [day])), None) or _evening(_unwritten(club_id, day), [], [])


def games(club_id: str, day: date, number: int) -> Page[Game]:
    return page_of(partial(nights.games_on, club_id, day), number, GAMES_A_PAGE)


def best_moments(club_id: str, day: date) -> list[records.Record]:
    return records.best_moments(Scope(club_id, day, day))


def tidied(part: str, text: str) -> str:
    text = printable(text).strip() if part == "note" else " ".join(printable(text).split())
    if len(text) > LONGEST[part]:
        raise Refused(t(_TOO_LONG[part], most=figure(LONGEST[part]), count=figure(len(text))))
    return text


@writing()
def describe(club_id: str, day: date, author: str, **parts: str) -> None:
    """`parts` are any of title, place and note."""
    clubs.lock(club_id)
    night = get(club_id, day).written
    for part, text in parts.items():
        before, after = getattr(night, part), tidied(part, text)
        log.record(club_id, "night_words", before, after, author, day=day.isoformat(), part=part)
        setattr(night, part, after)
    add(night)


def _evenings(club_id: str, days: list[date]) -> list[Evening]:
    written, roster = nights.nights(club_id, days), players.of_club(club_id)
    seats = defaultdict(list)
    for seat in nights.seats_on(club_id, days):
        seats[seat.played_on].append(seat)
    return [
        _evening(written.get(day) or _unwritten(club_id, day), seats[day], roster)
        for day in sorted(seats, reverse=True)
    ]


def _unwritten(club_id: str, day: date) -> Night:
    return Night(club_id=club_id, played_on=day, title="", place="", note="", order=DEFAULT_ORDER)


def _evening(night: Night, seats: Sequence[Any], roster: Sequence[Player]) -> Evening:
    came = {seat.player_id for seat in seats}
    people = {player.id: player for player in roster if player.id in came}
    finished, statuses = defaultdict(list), {}
    for _, game_id, status, holes, player_id, place, total in seats:
        statuses[game_id] = status
        if status == "finished" and place:
            finished[game_id].append(Finish(player_id, place, total, holes))
    order, names = night.order, list(people)
    board = leaderboard(finished.values(), order)
    board.tallies.sort(key=lambda each: (each.place or len(names) + 1, names.index(each.player)))
    return Evening(night.played_on, night, Counter(statuses.values()), order, board, people)
