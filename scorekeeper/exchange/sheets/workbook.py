"""XLSX files. The libraries are imported on first use, since most runs never need them."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from functools import partial
from itertools import repeat
from typing import Any
from zipfile import ZipFile

from scorekeeper.exchange.reading import MEGABYTE, Unreadable, too_big
from scorekeeper.exchange.sheets.table import MOST_CELLS, MOST_ROWS, NO_RESULT, Budget, Table, too_many_cells
from scorekeeper.golf.words import t

_WIDTHS = {"Date": 12, "Player": 20, "Status": 11, "Rules": 16, "Rule values": 16, "Cards": 30}
_FORMULA = re.compile(rb"[<:]f[ >/]")

# It warns of every feature that it does not know, none of which holds a score.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def write(rows: Iterator[Sequence[object]]) -> Iterator[bytes]:
    from xlsxwriter import Workbook

    file, header = io.BytesIO(), next(rows)
    book = Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"})
    sheet, quoted = book.add_worksheet("Scores"), book.add_format({"quote_prefix": True})
    for column, label in enumerate(header):
        sheet.set_column(column, column, _WIDTHS.get(str(label), 8))
    sheet.freeze_panes("D2")
    sheet.write_row(0, 0, header, book.add_format({"bold": True}))
    for number, row in enumerate(rows, 1):
        for column, cell in enumerate(row):
            if isinstance(cell, str):  # never a formula or a link, even once someone edits the cell
                sheet.write_string(number, column, cell, quoted if cell.startswith(tuple("=#+-@")) else None)
            elif cell is not None:
                sheet.write(number, column, cell)
    book.close()
    yield file.getvalue()


def check_size(packed: ZipFile) -> None:
    """openpyxl holds a whole row in memory, and the whole of every part but a worksheet."""
    tags = rows = 0
    for part in packed.infolist():
        if "/media/" in part.filename:
            continue
        streamed = "worksheets/" in part.filename or "sharedStrings" in part.filename
        if part.file_size > (200 if "worksheets/" in part.filename else 40 if streamed else 4) * MEGABYTE:
            raise too_big(t("The limit is 40 MB of text and 4 MB of formatting in a workbook."))
        for chunk in iter(partial(packed.open(part).read, MEGABYTE), b"") if streamed else ():
            tags, rows = tags + chunk.count(b"<"), rows + chunk.count(b"row>")
            endless = len(chunk) == MEGABYTE and b"row" not in chunk and b"si>" not in chunk
            if endless or tags > 5 * MOST_CELLS or rows > 3 * MOST_ROWS:
                raise too_many_cells()


def tables(data: bytes) -> Iterator[Table]:
    from openpyxl import load_workbook

    with _damage_refused():
        load = partial(load_workbook, read_only=True, keep_links=False)
        book = load(io.BytesIO(data), data_only=True)
        # openpyxl gives results or formulas, never both, so a workbook with formulas is read twice.
        formulas = load(io.BytesIO(data)) if _has_formulas(data) else None
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    budget = Budget()
    for sheet in shown:
        yield Table(sheet.title[:40] if len(shown) > 1 else "", budget.filled(_lines(sheet, formulas)))


def _has_formulas(data: bytes) -> bool:
    packed, tail = ZipFile(io.BytesIO(data)), b""
    for name in packed.namelist():
        for chunk in iter(partial(packed.open(name).read, MEGABYTE), b"") if "worksheets/" in name else ():
            if _FORMULA.search(tail + chunk):
                return True
            tail = chunk[-2:]
    return False


def _lines(sheet: Any, formulas: Any) -> Iterator[Iterable[tuple[int, str]]]:
    with _damage_refused():
        twin = formulas[sheet.title] if formulas else sheet
        for each in (sheet, twin):
            each.reset_dimensions()  # some programs write the wrong size
        results = sheet.iter_rows() if formulas else repeat(())
        for written, row in zip(twin.iter_rows(values_only=True), results, strict=False):
            filled = ((at, value) for at, value in enumerate(written) if value is not None)
            yield [(at, _result(row[at], value) if row else _text(value)) for at, value in filled]


def _result(cell: Any, written: object) -> str:
    if cell.value is not None or cell.data_type == "str":  # a formula may well give empty text
        return "" if cell.value is None else _text(cell.value)
    return f"{NO_RESULT}{getattr(written, 'text', written if isinstance(written, str) else '=')}"


def _text(value: object) -> str:
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) else value).isoformat()
    return str(round(value, 9) if isinstance(value, float) else value)


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except Exception:  # openpyxl has no error of its own: a bad part raises whatever it happens to
        raise Unreadable(t("That workbook is damaged or cut short. Open it and save it again.")) from None
