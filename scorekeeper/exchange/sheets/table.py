"""A sheet's cells as text, wherever they came from."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scorekeeper.exchange.reading import MOST_GAMES, Unreadable, too_big
from scorekeeper.golf.words import figure, t

MOST_ROWS = 25 * MOST_GAMES
MOST_COLUMNS = 1_000
_MOST_TEXT = 50_000_000
MOST_CELLS = 3_000_000
NO_RESULT = "\uffff"  # before a formula that was never worked out; no workbook can hold this character


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # by column, from 0; blank ones are left out


class Written(NamedTuple):
    text: str
    row: int
    column: int
    is_title: bool = False  # a date from above the header


class Table(NamedTuple):
    name: str  # a worksheet's, where there are several
    rows: Iterator[Row]

    def where(self, row: int, column: int | None = None) -> str:
        if column is None:
            return t("{sheet}, row {row}", sheet=self.name, row=row) if self.name else t("Row {row}", row=row)
        if self.name:
            return t("{sheet}, row {row}, column {column}", sheet=self.name, row=row, column=letters(column))
        return t("Row {row}, column {column}", row=row, column=letters(column))

    def address(self, row: int, column: int) -> str:
        """As a spreadsheet writes it, such as B4 or Spring!B4."""
        return f"{self.name}{'!' if self.name else ''}{letters(column)}{row}"

    def place(self, address: str) -> tuple[int, int] | None:
        """The row and column of an address, if it is on this sheet."""
        name, _, cell = address.rpartition("!")
        found = re.fullmatch(r"([A-Z]{1,3})([0-9]{1,7})", cell)
        return (
            (int(found[2]), _COLUMNS[found[1]])
            if found and found[1] in _COLUMNS and name == self.name
            else None
        )


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


_COLUMNS = {letters(at): at for at in range(MOST_COLUMNS)}


def too_many_cells() -> Unreadable:
    limits = {"games": figure(MOST_GAMES), "rows": figure(MOST_ROWS), "cells": figure(MOST_CELLS)}
    return too_big(t("The limit is {games} games, in {rows} rows and {cells} cells.", **limits))


class Budget:
    """Counts rows and cells over a whole file, and keeps one copy of each text."""

    def __init__(self) -> None:
        self.rows = self.cells = self.size = 0
        self.texts: dict[str, str] = {}

    def filled(self, lines: Iterable[Iterable[tuple[int, str]]]) -> Iterator[Row]:
        for number, line in enumerate(lines, 1):
            cells = {at: tidy for at, text in line if (tidy := self.texts.get(text) or self._tidy(text))}
            self.rows, self.cells = self.rows + (1 if cells else 0), self.cells + len(cells)
            self.size += sum(map(len, cells.values()))
            if max(cells, default=0) >= MOST_COLUMNS:
                raise too_big(
                    t(
                        "The limit is {most} columns, and row {row} has {count}.",
                        most=figure(MOST_COLUMNS),
                        row=number,
                        count=figure(max(cells) + 1),
                    )
                )
            if self.rows > MOST_ROWS or number > 4 * MOST_ROWS or self.cells > MOST_CELLS:
                raise too_many_cells()
            if self.size > _MOST_TEXT:
                raise too_big(t("The limit is {size} MB of text.", size=_MOST_TEXT // 1_000_000))
            if cells:
                yield Row(number, cells)

    def _tidy(self, text: str) -> str:
        tidy = text.strip().strip("\ufeff\u200b\u200e\u200f\x1a").strip()
        if len(self.texts) < 20_000:
            self.texts[text] = tidy
        return tidy
