"""Reads a JSON object a piece at a time. Loaded whole, 50 MB of it can fill gigabytes."""

import io
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import ijson

from scorekeeper.exchange.reading import MEGABYTE, MOST_GAMES, Unreadable, too_many_games
from scorekeeper.golf.words import marked, t

_MOST_PIECES = 25 * MOST_GAMES
_LARGEST_PIECE = 200_000  # values
_DEPTH = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_TOO_LARGE = marked("That file is damaged: one item in its JSON is far too large.")
Event = tuple[str, Any]


class _Metered(io.BytesIO):
    """Stops the parser within a piece, since even one string can fill a gigabyte."""

    began = 0

    def read(self, size: int | None = -1, /) -> bytes:
        if self.tell() - self.began > 8 * MEGABYTE:
            raise Unreadable(t(_TOO_LARGE))
        return super().read(size)

    def readinto(self, buffer: Any, /) -> int:
        self.read(0)
        return super().readinto(buffer)


def members(text: bytes) -> Iterator[tuple[str, Any]]:
    """Each name with its value. A list comes as an iterator, which lasts until the next name."""
    source = _Metered(text)
    events, room = _events(source), iter(range(_MOST_PIECES))

    def piece(first: Event) -> Any:
        if next(room, None) is None:
            raise too_many_games()
        source.began = source.tell()
        return _value(chain([first], events))

    next(events)
    for _, name in iter(events.__next__, ("end_map", None)):
        if (first := next(events))[0] == "start_array":
            items = map(piece, iter(events.__next__, ("end_array", None)))
            yield name, items
            for _ in items:
                pass
        else:
            yield name, piece(first)
    next(events, None)  # anything after the object is damage


def _events(source: _Metered) -> Iterator[Event]:
    try:
        yield from ijson.basic_parse(source, use_float=True)
    except Unreadable:
        raise
    except (ijson.JSONError, ValueError) as error:
        cause = str(error).splitlines()[0].rpartition(": ")[2].rstrip(".")
        raise Unreadable(
            t("That file is damaged or cut short: its JSON cannot be read ({cause}).", cause=cause)
        ) from None


def _value(events: Iterator[Event]) -> Any:
    builder, depth = ijson.ObjectBuilder(), 0
    for kind, value in islice(events, _LARGEST_PIECE):
        builder.event(kind, value)
        if not (depth := depth + _DEPTH.get(kind, 0)):
            return builder.value
        if depth > 50:
            break
    raise Unreadable(t(_TOO_LARGE))
