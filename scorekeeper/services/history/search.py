"""Whether a night is the one that someone is looking for."""

import calendar
import re
import unicodedata
from collections.abc import Callable
from datetime import date

from scorekeeper.golf.names import name_key

_MARKS = re.compile("[\u0300-\u036f'’‘]")
_SHORTEST_NAME = 3  # of a month or a weekday


def matcher(search: str) -> Callable[[date, str], bool]:
    """Each word must be a part of the night's date, or stand in what was written about it."""
    words = [(word, _as_date(word.strip(".,"))) for word in map(_searchable, search.split())]

    def matches(day: date, written: str) -> bool:
        # Here rather than in SQL, since SQLite knows the case of English letters only.
        text = written and _searchable(written)
        return all(word in text or fits(day) for word, fits in words)

    return matches


def _searchable(text: str) -> str:
    """Phones curl apostrophes, and people leave accents out."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", name_key(text)))


def _as_date(word: str) -> Callable[[date], bool]:
    if found := re.fullmatch(r"(\d{4}|\d\d?)(?:st|nd|rd|th)?", word):
        number = int(found[1])
        return lambda day: number in (day.day, day.year)
    if re.fullmatch(r"\d{1,4}([-/.]\d{1,4}){1,2}", word):
        numbers = tuple(map(int, re.findall(r"\d+", word)))
        return lambda day: numbers in _in_numbers(day)
    if word == "of":  # the 25th of December
        return lambda _: True
    months, weekdays = (
        [at for at, name in enumerate(names) if len(word) >= _SHORTEST_NAME and name.lower().startswith(word)]
        for names in (calendar.month_name[:], calendar.day_name[:])
    )
    return lambda day: day.month in months or day.weekday() in weekdays


def _in_numbers(when: date) -> list[tuple[int, ...]]:
    """Day first and month first both find it."""
    year, month, day = when.year, when.month, when.day
    endings = (), (year,), (year % 100,)
    usual = [(*start, *ending) for start in ((day, month), (month, day)) for ending in endings]
    return [*usual, (year, month, day), (year, month), (month, year)]
