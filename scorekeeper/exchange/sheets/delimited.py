"""CSV, TSV and pasted text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import IO

from scorekeeper.exchange.reading import Unreadable
from scorekeeper.exchange.sheets import listed
from scorekeeper.exchange.sheets.table import MOST_COLUMNS, Budget, Table
from scorekeeper.golf.words import figure, t

_LONGEST_ROW = 100_000
_FORMULA = re.compile(r"'*[=+\-@\t\r]")  # a spreadsheet would run text that starts like this


def write(rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    """With the byte-order mark that Excel needs to show accents."""
    text = io.StringIO()
    csv.writer(text).writerows([_guarded(cell) for cell in row] for row in rows)
    yield text.getvalue().encode("utf-8-sig")


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[0] == "'" and _FORMULA.match(cell, 1) else cell


def table(text: IO[str]) -> Table:
    sample = text.read(_LONGEST_ROW).split("\n")
    sample = (sample[:-1] or sample)[:200]  # the last may be cut short
    text.seek(0)
    if listed.fits(sample):
        return listed.table(text)
    delimiter = _delimiter(sample)
    rows = _split(text, delimiter) if delimiter else _spaced(text, sample)
    lines = ([(at, _unguarded(cell)) for at, cell in enumerate(row) if cell] for row in rows)
    return Table("", Budget().filled(lines))


def _delimiter(sample: list[str]) -> str | None:
    """The one that splits most lines evenly. Commas lose a tie, since "7,0" is a number."""

    def evenness(delimiter: str) -> int:
        widths: Counter[int] = Counter()
        with suppress(csv.Error):
            widths.update(len(row) for row in csv.reader(sample, delimiter=delimiter) if len(row) > 1)
        return max(widths.values(), default=0)

    best = max("\t;,|", key=evenness)
    return best if evenness(best) > 1 or (evenness(best) and len(sample) < 3) else None


def _spaced(text: IO[str], sample: list[str]) -> Iterator[list[str]]:
    """Columns lined up with spaces cannot show a blank cell, so every row of scores must be full."""
    wide = sum("  " in line.strip() for line in sample) > len(sample) / 2
    gap, width = re.compile(r"\s{2,}" if wide else r"\s+"), 0
    for number, line in enumerate(iter(lambda: text.readline(_LONGEST_ROW), ""), 1):
        row = gap.split(line.strip())
        if len(row) > 1 and row[-1][-1:].isdecimal() and row[-2][-1:].isdecimal():
            if len(row) < width:
                raise Unreadable(
                    t("Row {row} is short of a score. Put a dash where there is none.", row=number)
                )
            width = len(row)
        yield row


def _split(text: IO[str], delimiter: str) -> Iterator[list[str]]:
    pending, last, number, width = 0, "", 0, 0
    widths: set[int] = set()

    def lines() -> Iterator[str]:
        nonlocal pending, last
        while line := text.readline(_LONGEST_ROW + 1):
            pending, last = pending + len(line), line
            if pending > _LONGEST_ROW:
                raise csv.Error
            yield line

    try:
        for row in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True):
            if len(row) > 1 and last.endswith("\n"):
                widths.add(len(row))
            pending, width, number = 0, len(row), number + 1
            if row and "\n" in row[-1] and '"' not in last:  # an open quote swallowed the rest
                raise csv.Error
            yield row
    except csv.Error:
        raise Unreadable(
            t(
                "Row {row} has an unclosed quote mark, or is far too long: "
                "the limit is {columns} columns and {characters} characters.",
                row=number + 1,
                columns=figure(MOST_COLUMNS),
                characters=figure(_LONGEST_ROW),
            )
        ) from None
    is_scores = re.match(r"\W*\d", last) or re.search(rf"[{delimiter}]\W*\d", last)
    if is_scores and not last.endswith("\n") and len(widths) == 1 and width < min(widths):
        raise Unreadable(t("That file seems cut short: it stops in the middle of row {row}.", row=number))
