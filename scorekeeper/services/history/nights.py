"""A club's nights: listing them, and writing about them."""

import re
import unicodedata
from datetime import date
from functools import partial
from typing import NamedTuple

from scorekeeper.golf.names import LONGEST_NOTE, name_key, printable
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.games.lists import GAMES_A_PAGE, Page, page_of
from scorekeeper.storage import clubs, nights, players
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Game, Night, Player
from scorekeeper.storage.statistics import Scope

_MARKS = re.compile("[\u0300-\u036f'’‘]")
NIGHTS_A_PAGE = 15
LONGEST = {"title": 80, "place": 80, "note": LONGEST_NOTE}


class Evening(NamedTuple):
    played_on: date
    written: Night
    games: int
    finished: int
    wins: list[tuple[Player, int]]  # everyone who came, most wins first

    @property
    def winners(self) -> list[Player]:
        return [player for player, wins in self.wins if wins and wins == self.wins[0][1]]


def page(scope: Scope, player_id: str | None, search: str, number: int) -> Page[Evening]:
    words = [_searchable(word) for word in search.split()]
    dates = partial(nights.dates_where, partial(_mentions, words)) if words else nights.dates
    days = page_of(partial(dates, scope, player_id), number, NIGHTS_A_PAGE)
    return Page(_evenings(scope.club_id, list(days.items)), number, days.more)


def get(club_id: str, day: date) -> Evening:
    return found(next(iter(_evenings(club_id, [day])), None), "night")


def games(club_id: str, day: date, number: int) -> Page[Game]:
    return page_of(partial(nights.games_on, club_id, day), number, GAMES_A_PAGE)


def tidied(part: str, text: str) -> str:
    text = printable(text).strip() if part == "note" else " ".join(printable(text).split())
    if len(text) > LONGEST[part]:
        raise Refused(f"A {part} can have at most {LONGEST[part]:,} characters, and that has {len(text):,}.")
    return text


@writing()
def describe(club_id: str, day: date, **parts: str) -> None:
    """`parts` are any of title, place and note."""
    clubs.lock(club_id)
    night = get(club_id, day).written
    for part, text in parts.items():
        setattr(night, part, tidied(part, text))
    add(night)


def _searchable(text: str) -> str:
    """Phones curl apostrophes, and people leave accents out."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", name_key(text)))


def _mentions(words: list[str], text: str) -> bool:
    # Here rather than in SQL, since SQLite knows the case of English letters only.
    folded = _searchable(text)
    return all(word in folded for word in words)


def _evenings(club_id: str, days: list[date]) -> list[Evening]:
    written, came = nights.nights(club_id, days), nights.attendance(club_id, days)
    wins = {(day, player_id): count for day, player_id, count in came}
    roster = players.of_club(club_id)
    return [
        Evening(
            day,
            written.get(day) or Night(club_id=club_id, played_on=day, title="", place="", note=""),
            count,
            finished,
            sorted(
                ((who, wins[day, who.id]) for who in roster if (day, who.id) in wins), key=lambda at: -at[1]
            ),
        )
        for day, count, finished in sorted(nights.game_counts(club_id, days), reverse=True)
    ]
