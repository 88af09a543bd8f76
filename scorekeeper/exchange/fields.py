"""Values from someone else's JSON, checked as they are taken."""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any, TypeVar

from scorekeeper.golf import GolfError
from scorekeeper.golf.names import printable
from scorekeeper.golf.words import figure, quoted, t

T = TypeVar("T")
_JSON_TYPES = {str: "string", int: "integer", bool: "boolean", list: "array", dict: "object"}
_printable = lru_cache(maxsize=1024)(printable)


def wrong(value: object, key: str) -> GolfError:
    if value is None:
        return GolfError(t("`{key}` is missing.", key=key))
    return GolfError(t("`{key}` cannot be {value}.", key=key, value=quoted(value)))


def typed(value: Any, kind: type[T], key: str) -> T:
    if value is None:
        raise wrong(value, key)
    if type(value) is not kind:
        names = {"key": key, "type": _JSON_TYPES[kind]}
        raise GolfError(
            t("`{key}` must be of the JSON type `{type}`, not {value}.", value=quoted(value), **names)
        )
    return value


def items(value: Any, key: str) -> Iterator[Any]:
    return value if isinstance(value, Iterator) else iter(typed(value, list, key))


def whole(value: Any, least: int, most: int, key: str) -> int:
    if type(value) is not int or not least <= value <= most:
        raise GolfError(
            t(
                "`{key}` must be a whole number from {least} to {most}, not {value}.",
                key=key,
                least=least,
                most=most,
                value=quoted(value),
            )
        )
    return value


def text(value: Any, longest: int, key: str) -> str:
    if len(typed(value, str, key)) > longest:
        raise GolfError(t("`{key}` can have at most {most} characters.", key=key, most=figure(longest)))
    return _printable(value)


def day(value: Any, key: str) -> date:
    try:
        return date.fromisoformat(value)
    except (TypeError, ValueError):
        raise wrong(value, key) from None


def moment(value: Any, key: str) -> datetime:
    """In UTC, without a zone."""
    try:
        read = datetime.fromisoformat(value.removesuffix("Z"))
        if 1 < read.year < 9999:  # the outermost years overflow in other time zones
            return read.astimezone(UTC).replace(tzinfo=None) if read.tzinfo else read
    except (AttributeError, ValueError):
        pass
    raise wrong(value, key)
