"""The language that messages are made in. It is English, unless a caller is `speaking` another."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import lru_cache, wraps
from gettext import NullTranslations
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# By the Unicode skeleton that asks Babel for the same parts.
_DATES = {
    "MMMEd": "{0:%a} {0.day} {0:%b}",
    "yMMMd": "{0.day} {0:%b %Y}",
    "yMMMMd": "{0.day} {0:%B %Y}",
    "MMM": "{0:%b}",
    "EEEE": "{0:%A}",
}


class Language:
    """English, from the standard library alone. `scorekeeper.languages` has the others."""

    code = "en"
    name = "English"
    messages = NullTranslations()

    def listed(self, items: list[str], either: bool) -> str:
        *rest, last = items or [""]
        return f"{', '.join(rest)} {'or' if either else 'and'} {last}" if rest else last

    def ordinal_form(self, place: int) -> str:
        return "other" if 10 < place % 100 < 14 else {1: "one", 2: "two", 3: "few"}.get(place % 10, "other")

    def date(self, value: date, skeleton: str) -> str:
        return _DATES[skeleton].format(value)

    def figure(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}"


ENGLISH = Language()
_spoken = ContextVar("language", default=ENGLISH)
spoken = _spoken.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def cached_by_language(maxsize: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function whose result holds words."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize)
        def in_language(_: Language, *args: Any, **named: Any) -> T:
            return function(*args, **named)

        @wraps(function)
        def call(*args: P.args, **named: P.kwargs) -> T:
            return in_language(spoken(), *args, **named)  # type: ignore[arg-type]

        return call

    return decorate
