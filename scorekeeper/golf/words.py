"""Numbers, dates and lists as a player would say them."""

from collections.abc import Iterable
from datetime import date

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(value: float | str) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spelled(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ordinal(place: int) -> str:
    suffix = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"


def full_day(value: date) -> str:
    return f"{value.day} {value:%B %Y}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def quoted(value: object) -> str:
    """Someone's input, short and printable enough to stand in a one-line message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[:41])
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"
