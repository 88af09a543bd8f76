"""Values from someone else's JSON, checked as they are taken."""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any, TypeVar

from scorekeeper.golf import GolfError
from scorekeeper.golf.names import printable
from scorekeeper.golf.words import number, quoted

T = TypeVar("T")
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}
_printable = lru_cache(maxsize=1024)(printable)


def typed(value: Any, kind: type[T], what: str) -> T:
    if type(value) is not kind:
        found = "missing" if value is None else quoted(value)
        raise GolfError(f"`{what}` must be {_KINDS[kind]}, but is {found}.")
    return value


def items(value: Any, what: str) -> Iterator[Any]:
    return value if isinstance(value, Iterator) else iter(typed(value, list, what))


def whole(value: Any, least: int, most: int, what: str) -> int:
    if type(value) is not int or not least <= value <= most:
        raise GolfError(
            f"`{what}` must be a whole number from {number(least)} to {most}, not {quoted(value)}."
        )
    return value


def text(value: Any, longest: int, what: str) -> str:
    if len(typed(value, str, what)) > longest:
        raise GolfError(f"`{what}` can have at most {longest:,} characters.")
    return _printable(value)


def day(value: Any, what: str) -> date:
    try:
        return date.fromisoformat(value)
    except (TypeError, ValueError):
        raise GolfError(f"`{what}` must be a date such as 2025-03-14, not {quoted(value)}.") from None


def moment(value: Any, what: str) -> datetime:
    """In UTC, without a zone."""
    try:
        read = datetime.fromisoformat(value.removesuffix("Z"))
        if 1 < read.year < 9999:  # the outermost years overflow in other time zones
            return read.astimezone(UTC).replace(tzinfo=None) if read.tzinfo else read
    except (AttributeError, ValueError):
        pass
    raise GolfError(f"`{what}` must be a time such as 2025-03-14T20:00:00Z, not {quoted(value)}.")
