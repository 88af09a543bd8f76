"""Reads a JSON object a piece at a time. Loaded whole, 50 MB of it can fill gigabytes."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from scorekeeper.exchange.reading import MEGABYTE, MOST_GAMES, Unreadable, too_big

_MOST_PIECES = 25 * MOST_GAMES
_SPACE = re.compile(r"[\s\ufeff]*")
_decode = json.JSONDecoder().raw_decode


def members(text: IO[str]) -> Iterator[tuple[str, Any]]:
    """Each name with its value. A list comes as an iterator, which lasts until the next name."""
    window = _Window(text)
    for _ in window.between("{", "}"):
        name = str(window.value())
        window.expect(":")
        if window.peek() == "[":
            items = (window.value() for _ in window.between("[", "]"))
            yield name, items
            for _ in items:
                pass
        else:
            yield name, window.value()
    if window.peek():
        raise window.damaged()


class _Window:
    """Keeps a megabyte or more in view, which is thus the room for any one value."""

    def __init__(self, source: IO[str]) -> None:
        self.source, self.text, self.at = source, "", 0
        self.line, self.pieces, self.ended = 1, 0, False

    def peek(self) -> str:
        while True:
            self.at = space.end() if (space := _SPACE.match(self.text, self.at)) else self.at
            if self.ended or len(self.text) - self.at >= MEGABYTE:
                return self.text[self.at : self.at + 1]
            more = self.source.read(MEGABYTE)
            self.line += self.text.count("\n", 0, self.at)
            self.text, self.at, self.ended = self.text[self.at :] + more, 0, not more

    def expect(self, mark: str) -> None:
        if self.peek() != mark:
            raise self.damaged()
        self.at += 1

    def between(self, opening: str, closing: str) -> Iterator[None]:
        self.expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self.at += 1
                yield
        self.expect(closing)

    def value(self) -> Any:
        self.peek()
        self.pieces += 1
        if self.pieces > _MOST_PIECES:
            raise too_big(f"{MOST_GAMES:,} games")
        try:
            value, self.at = _decode(self.text, self.at)
        except (ValueError, RecursionError) as error:
            self.at = getattr(error, "pos", self.at)
            raise self.damaged() from None
        return value

    def damaged(self) -> Unreadable:
        line = self.line + self.text.count("\n", 0, self.at)
        return Unreadable(f"That file is damaged or cut short: its JSON cannot be read past line {line:,}.")
