"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from scorekeeper.exchange.sheets import spoken
from scorekeeper.exchange.sheets.cells import plain
from scorekeeper.golf.language import cached_by_language

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_NTH, _YEAR = r"(?P<d>\d{1,2})(?:st|nd|rd|th)?", r"'?(?P<y>\d{4}|\d\d)"
_SPELLINGS = [
    re.compile(rf"(?<![\d:]){pattern}(?![\d:])", re.ASCII)
    for pattern in (
        r"(?P<y>\d{4})[-/. ] ?(?P<m>\d{1,2}|[a-z]{3,9})[-/. ] ?(?P<d>\d{1,2})",
        rf"(?P<a>\d{{1,2}})[-/.] ?(?P<b>\d{{1,2}})[-/.] ?{_YEAR}",
        rf"{_NTH}[-/. ]*(?:of )?(?P<m>[a-z]{{3,9}})[-/., ]*{_YEAR}",
        rf"(?P<m>[a-z]{{3,9}})[-/. ]+{_NTH}[-/., ]+{_YEAR}",
        r"^(?P<y>\d{4})(?P<m>\d\d)(?P<d>\d\d)",
    )
]
_WORD = re.compile(r"[^\W\d]+|°")
_SERIAL = re.compile(r"([1-6][0-9]{4})([.,][0-9]+)?")  # days since 1899, as spreadsheets count


@cached_by_language(4096)
def readings(text: str) -> dict[str, date]:
    """The date in some text, for each order ("dmy", "mdy") in which it makes sense."""
    written = plain(text)
    if serial := _SERIAL.fullmatch(written):
        return dict.fromkeys(("dmy", "mdy"), date(1899, 12, 30) + timedelta(int(serial[1])))
    return _spelled(written) or _spelled(_in_english(written))


def _spelled(written: str) -> dict[str, date]:
    for spelling in _SPELLINGS:
        if (found := spelling.search(written)) and (dates := _dates(found.groupdict())):
            return dates
    return {}


def _in_english(written: str) -> str:
    """With English months for the spoken language's, and without such small words as "de" and "er"."""

    def english(found: re.Match[str]) -> str:
        if month := spoken.months().get(found[0]):
            return f" {_MONTHS[month - 1]} "
        return found[0] if found[0][3:] else " "

    if spoken.months().keys().isdisjoint(_WORD.findall(text := spoken.folded(written))):
        return ""
    return " ".join(_WORD.sub(english, text.replace(".", " ")).split())


def _dates(parts: dict[str, str]) -> dict[str, date]:
    year = int(parts["y"])
    if len(parts["y"]) == 2:
        year += 2000 if year < 69 else 1900
    dates = {}
    for order, (day, month) in {"dmy": ("a", "b"), "mdy": ("b", "a")}.items() if 1900 <= year < 2200 else ():
        with suppress(ValueError):
            dates[order] = date(
                year, _month(parts.get("m") or parts[month]), int(parts.get("d") or parts[day])
            )
    return dates


def _month(text: str) -> int:
    named = (number for number, name in enumerate(_MONTHS, 1) if name.startswith(text))
    return next(named, None) or int(text)


def day(text: str) -> str:
    """Equal for two times of one day."""
    return str(readings(text) or text)


def year(text: str) -> dict[str, date]:
    """Like `readings`, for a year alone."""
    return readings(f"{text[:4]}-01-01") if re.fullmatch(r"(19|20)\d\d([.,]0+)?", text) else {}


def is_meant(text: str) -> bool:
    """Whether it is a date, even one that lacks its year or has nothing else."""
    found = re.fullmatch(
        r"\d\d?/\d\d?|\d\d?\w{0,2}[ -]([a-z]{3,9})|([a-z]{3,9})[ .-]+\d\d?\w{0,2}", plain(text)
    )
    month = found and (found[1] or found[2] or "")
    day_first = re.fullmatch(r"\d\d?[ -]+[a-z]+", _in_english(plain(text)))  # "Set 1" is no September
    return bool(readings(text) or year(text) or day_first) or (
        month is not None and any(name.startswith(month) for name in _MONTHS)
    )


def shown_order(texts: Iterable[str]) -> str | None:
    """The order that the first telling date has, such as 3/14/2025."""
    return next((next(iter(found)) for found in map(readings, texts) if len(found) == 1), None)


def is_unclear(text: str) -> bool:
    return len(set(readings(text).values())) > 1
