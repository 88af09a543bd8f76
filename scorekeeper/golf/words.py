"""Messages, numbers, dates and lists as a player would say them, in the language being spoken.

A message is one whole sentence, with its values in braces. static/js/lib/words.ts is the scripts' side.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date

from scorekeeper.golf.language import spoken

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def t(message: str, /, **values: object) -> str:
    return filled(message and spoken().messages.gettext(message), values)


def tn(one: str, many: str, count: int, /, **values: object) -> str:
    """The count is the value `count`."""
    return filled(spoken().messages.ngettext(one, many, count), {"count": figure(count), **values})


def tc(context: str, message: str, /, **values: object) -> str:
    """For a short message whose English has several meanings."""
    return filled(spoken().messages.pgettext(context, message), values)


def marked(message: str) -> str:
    """Puts a constant in the catalogues. It stays English until it is given to `t`."""
    return message


def filled(message: str, values: Mapping[str, object], written: Callable[[object], str] = str) -> str:
    """A placeholder with no value stays, for a script to fill."""

    def value_of(found: re.Match[str]) -> str:
        value = values.get(found[1], found[0])
        return number(value) if isinstance(value, int) else written(value)

    return _PLACEHOLDER.sub(value_of, message) if values else message


def number(value: float | str) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def figure(value: float, decimals: int = 0) -> str:
    """With the language's own marks for thousands and decimals."""
    return number(spoken().figure(value, decimals))


def ordinal(place: int) -> str:
    """By the forms that Unicode gives a language's ordinals. Most languages use only the last."""
    match spoken().ordinal_form(place):
        case "one":
            return tc("place", "{place}st", place=place)
        case "two":
            return tc("place", "{place}nd", place=place)
        case "few":
            return tc("place", "{place}rd", place=place)
        case _:
            return tc("place", "{place}th", place=place)


def dated(value: date, skeleton: str) -> str:
    return spoken().date(value, skeleton)


def full_day(value: date) -> str:
    return dated(value, "yMMMMd")


def listed(items: Iterable[str], joint: str = "and") -> str:
    return spoken().listed(list(items), joint == "or")


def quoted(value: object) -> str:
    """Someone's input, short and printable enough to stand in a one-line message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[:41])
    return t("“{text}”", text=f"{text[:40]}…" if len(text) > 40 else text)
