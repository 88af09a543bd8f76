"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from scorekeeper.exchange.sheets.cells import plain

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
_SERIAL = re.compile(r"([1-6][0-9]{4})([.,][0-9]+)?")  # days since 1899, as spreadsheets count


@lru_cache(maxsize=4096)
def readings(text: str) -> dict[str, date]:
    """The date in some text, for each order ("dmy", "mdy") in which it makes sense."""
    written = plain(text)
    if serial := _SERIAL.fullmatch(written):
        return dict.fromkeys(("dmy", "mdy"), date(1899, 12, 30) + timedelta(int(serial[1])))
    for spelling in _SPELLINGS:
        if (found := spelling.search(written)) and (dates := _dates(found.groupdict())):
            return dates
    return {}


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
    return bool(readings(text) or year(text)) or (
        month is not None and any(name.startswith(month) for name in _MONTHS)
    )


def shown_order(texts: Iterable[str]) -> str | None:
    """The order that the first telling date has, such as 3/14/2025."""
    return next((next(iter(found)) for found in map(readings, texts) if len(found) == 1), None)


def is_unclear(text: str) -> bool:
    return len(set(readings(text).values())) > 1
