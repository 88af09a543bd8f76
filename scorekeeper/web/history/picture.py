"""A poster's few lines, laid out as a picture or as text."""

import textwrap
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from flask import Response, render_template

from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.words import t

_MOST_ROWS = 30


class Row(NamedTuple):
    place: str
    text: str
    figure: str = ""
    details: Sequence[str] = ()
    amount: str = ""  # the figure with what it counts, for text, which has no heading
    best: bool = False

    def __str__(self) -> str:
        said = " · ".join(filter(None, (self.amount or self.figure, *self.details)))
        return labelled(f"{self.place} {self.text}", said).strip()


class Words(NamedTuple):
    """Lines of type, one under another."""

    lines: list[str]
    size: int
    top: int

    @property
    def step(self) -> int:
        return round(self.size * 1.25)

    @property
    def bottom(self) -> int:
        return self.top + self.step * len(self.lines)


class Band(NamedTuple):
    row: Row
    top: int
    text: Words
    details: Words

    @property
    def bottom(self) -> int:
        return self.details.bottom + 14


@dataclass(frozen=True)
class Poster:
    verdict: str
    occasion: str
    rows: Sequence[Row]
    notes: Sequence[str] = ()  # the picture has room for the first
    cards: Layout | None = None
    heading: str = ""  # of the figures
    width = 1080

    @cached_property
    def title(self) -> Words:
        return _set([self.verdict], (84, 72, 60), 960, top=205)

    @cached_property
    def subtitle(self) -> Words:
        return _set([self.occasion], (36, 32), 1000, self.title.bottom + 4)

    @cached_property
    def left(self) -> int:
        """Where names start, clear of the widest place."""
        widest = max((_ems(row.place) for row in self.rows), default=0)
        return max(210, 120 + round(widest * 34)) if widest else 120

    @cached_property
    def bands(self) -> list[Band]:
        rest = len(self.rows) - _MOST_ROWS
        drawn = (
            [*self.rows[:_MOST_ROWS], Row("", t("and {count} more", count=rest))] if rest > 1 else self.rows
        )
        bands, top = [], self.subtitle.bottom + (100 if self.heading else 50)
        for row in drawn:
            text = _set([row.text], (46, 38), (810 if row.figure else 970) - self.left, top + 12)
            bands.append(Band(row, top, text, _set(row.details, (32,), 990 - self.left, text.bottom)))
            top = bands[-1].bottom
        return bands

    @cached_property
    def caption(self) -> Words:
        return _set(
            self.notes[:1], (36,), 1000, (self.bands[-1] if self.bands else self.subtitle).bottom + 40
        )

    @property
    def height(self) -> int:
        return self.caption.bottom + (60 + 104 * len(self.cards.rows) if self.cards else 40)

    def text(self, link: str | None) -> str:
        rows = list(map(str, self.rows))
        parts = [[labelled("Golf", self.verdict), self.occasion], rows, self.notes, [link] if link else []]
        return "\n\n".join("\n".join(part) for part in parts if part)

    def picture(self) -> Response:
        return Response(render_template("history/picture.svg", poster=self), mimetype="image/svg+xml")


def labelled(label: str, text: str) -> str:
    """French has a space before its colon."""
    return t("{label}: {text}", label=label, text=text)


def _set(texts: Sequence[str], sizes: Sequence[int], room: int, top: int) -> Words:
    """In the largest size that needs no more lines, or else wrapped in the smallest."""
    size = next((each for each in sizes if all(_ems(text) * each <= room for text in texts)), sizes[-1])
    return Words([line for text in texts for line in _wrapped(text, room / size)], size, top)


def _wrapped(text: str, ems: float) -> list[str]:
    lines = textwrap.wrap(text, int(ems * 3))
    while any(_ems(line) > ems for line in lines):
        lines = textwrap.wrap(text, max(map(len, lines)) - 1)
    return lines


def _ems(text: str) -> float:
    """A generous guess, since the font is the reader's."""
    return sum(map(_em, text))


@lru_cache
def _em(accented: str) -> float:
    char = unicodedata.normalize("NFD", accented)[0]
    if char in "MWmwŒœÆæ@%" or accented > "⺀":
        return 1.1
    return 0.34 if char in " ·,.:’fijlt" else 0.75 if char.isupper() else 0.61
