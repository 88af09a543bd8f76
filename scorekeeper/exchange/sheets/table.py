"""A sheet's cells as text, wherever they came from."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scorekeeper.exchange.reading import MOST_GAMES, too_big

MOST_ROWS = 25 * MOST_GAMES
MOST_CELLS = 3_000_000
NO_RESULT = "\uffff"  # before a formula that was never worked out; no workbook can hold this character


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # by column, from 0; blank ones are left out


class Table(NamedTuple):
    name: str  # a worksheet's, where there are several
    rows: Iterator[Row]
    has_formulas: bool = False

    def where(self, row: int, column: int | None = None) -> str:
        place = f"Row {row}" if column is None else f"Row {row}, column {letters(column)}"
        return f"{self.name}, {place[0].lower()}{place[1:]}" if self.name else place


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


class Budget:
    """Counts rows and cells over a whole file, and keeps one copy of each text."""

    def __init__(self) -> None:
        self.rows = self.cells = 0
        self.texts: dict[str, str] = {}

    def filled(self, lines: Iterable[Iterable[tuple[int, str]]]) -> Iterator[Row]:
        for number, line in enumerate(lines, 1):
            cells = {at: tidy for at, text in line if (tidy := self.texts.get(text) or self._tidy(text))}
            self.rows, self.cells = self.rows + (1 if cells else 0), self.cells + len(cells)
            if self.rows > MOST_ROWS or number > 4 * MOST_ROWS:
                raise too_big(f"{MOST_GAMES:,} games, in {MOST_ROWS:,} rows")
            if self.cells > MOST_CELLS:
                raise too_big(f"{MOST_GAMES:,} games, in {MOST_CELLS:,} cells")
            if cells:
                yield Row(number, cells)

    def _tidy(self, text: str) -> str:
        tidy = text.strip().strip("\ufeff\u200b\u200e\u200f\x1a").strip()
        if len(self.texts) < 20_000:
            self.texts[text] = tidy
        return tidy
