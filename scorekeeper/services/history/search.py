"""Whether a night is the one that someone is looking for."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date
from functools import cache
from typing import NamedTuple

from babel import Locale, dates

from scorekeeper.golf.language import ENGLISH, spoken
from scorekeeper.golf.names import name_key

_MARKS = re.compile("[\u0300-\u036f'’‘]")
_BETWEEN_WORDS = re.compile(r"\s+|(?<=\d\.)(?=[^\W\d])")  # "25.Dez" is two
_SHORTEST_START = 3  # of a month's or a weekday's name

_Names = set[tuple[str, int]]


class _Calendar(NamedTuple):
    months: _Names
    weekdays: _Names
    joints: set[str]  # the 25th of December, 25 de diciembre


def matcher(search: str) -> Callable[[date, str], bool]:
    """Each word must be a part of the night's date, or stand in what was written about it."""
    typed, calendar = [word for word in _BETWEEN_WORDS.split(search) if word], _calendar(spoken().code)
    one_month = sum(bool(_named(_bare(word), calendar.months)) for word in typed) == 1
    words = [(_searchable(word), _as_date(_bare(word), calendar, one_month)) for word in typed]

    def matches(day: date, written: str) -> bool:
        # Here rather than in SQL, since SQLite knows the case of English letters only.
        text = written and _searchable(written)
        return all(word in text or fits(day) for word, fits in words)

    return matches


def _searchable(text: str) -> str:
    """Phones curl apostrophes, and people leave accents out."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", name_key(text)))


@cache
def _calendar(code: str) -> _Calendar:
    """A language's words for dates, with the English ones."""
    found = _Calendar(set(), set(), {"of"})
    for locale in (Locale.parse(each, sep="-") for each in (ENGLISH.code, code)):
        for names, read in ((found.months, dates.get_month_names), (found.weekdays, dates.get_day_names)):
            in_a_date, alone = read("wide", "format", locale), read("wide", "stand-alone", locale)
            for form in (in_a_date, alone, read("abbreviated", "format", locale)):
                names.update((_bare(name), at) for at, name in form.items())
        found.joints.update(map(_bare, re.findall("'(.+?)'", locale.date_formats["long"].pattern)))
    return found


def _bare(word: str) -> str:
    return _searchable(word).strip(".,")


def _named(word: str, names: _Names) -> set[int]:
    long_enough = len(word) >= _SHORTEST_START
    return {at for name, at in names if name == word or (long_enough and name.startswith(word))}


def _as_date(word: str, calendar: _Calendar, one_month: bool) -> Callable[[date], bool]:
    if found := re.fullmatch(r"(\d{4}|\d\d?)[a-z°]{0,2}", word):  # 25th, 1er
        number = int(found[1])
        return lambda day: number in (day.day, day.year)
    if re.fullmatch(r"\d{1,4}([-/.]\d{1,4}){1,2}", word):
        numbers = tuple(map(int, re.findall(r"\d+", word)))
        return lambda day: numbers in _in_numbers(day)
    if word in calendar.joints:
        return lambda _: True
    months = _named(word, calendar.months)
    # In Spanish "mar" is March, and a Tuesday only beside another month.
    weekdays = set() if months and one_month else _named(word, calendar.weekdays)
    return lambda day: day.month in months or day.weekday() in weekdays


def _in_numbers(when: date) -> list[tuple[int, ...]]:
    """Day first and month first both find it."""
    year, month, day = when.year, when.month, when.day
    endings = (), (year,), (year % 100,)
    usual = [(*start, *ending) for start in ((day, month), (month, day)) for ending in endings]
    return [*usual, (year, month, day), (year, month), (month, year)]
