"""Formulas that a workbook holds no result for. Read as blanks, they would lose scores."""

import re
from collections.abc import Iterator

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.table import NO_RESULT, Row, Table
from scorekeeper.golf.words import quoted

_SUMMARIES = ("total", "other")
_HEADINGS = {"date", "hole", "round", "game", "player"}
_COLUMN_SUM = re.compile(r"=SUM\(([A-Z]+)\d+:\1\d+\)", re.IGNORECASE)


def checked(table: Table, reading: Reading) -> Iterator[Row]:
    """The rows without such formulas. Each is an error, but for those among totals and notes."""
    spare: set[int] = set()  # columns that no score is read from
    for row in table.rows:
        formulas = {at: text[1:] for at, text in row.cells.items() if text[0] == NO_RESULT}
        if formulas:
            row = Row(row.number, {at: text for at, text in row.cells.items() if at not in formulas})
        roles = {at: role for at, text in row.cells.items() if (role := cells.role(text))}
        labels = {at for at, role in roles.items() if role in _SUMMARIES}
        if _HEADINGS.intersection(roles.values()):
            spare = labels
        elif labels and min(row.cells) not in labels and not formulas:
            spare |= labels
        for at, formula in formulas.items():
            in_total_row = any(label < at for label in labels - spare)
            if not (at in spare or in_total_row or (not row.cells and _COLUMN_SUM.fullmatch(formula))):
                reading.errors.add(
                    table.where(row.number, at),
                    f"The formula {quoted(formula)} has no saved result. "
                    "Open the file in a spreadsheet program, save it, and import it again.",
                )
        if row.cells:
            yield row
