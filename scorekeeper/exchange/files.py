"""Tells what kind of file something is, from its content alone, and hands it to the right reader."""

import gzip
import io
import math
import re
import zipfile
import zlib
from functools import partial
from typing import IO

import charset_normalizer

from scorekeeper.exchange.archive import reader as archive
from scorekeeper.exchange.bgstats import reader as bgstats
from scorekeeper.exchange.json_stream import members
from scorekeeper.exchange.reading import (
    LARGEST_FILE,
    LARGEST_UNPACKED,
    MEGABYTE,
    Choices,
    Reading,
    Unreadable,
    not_scores,
    too_big,
)
from scorekeeper.exchange.sheets import delimited, workbook
from scorekeeper.exchange.sheets import reader as sheets

_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "That is an old or password-protected Excel file. Save it as XLSX or CSV first.",
    b"SQLite format 3": "That is a backup of a whole server. Put it back with `scorekeeper restore`.",
    b"%PDF": "That is a PDF, which cannot be read. Import the spreadsheet that it was made from.",
}
_SAMPLE = 16 * MEGABYTE
_ENCODINGS = "Text must be saved as UTF-8, UTF-16 or Windows-1252."
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


def read(data: bytes, choices: Choices) -> Reading:
    """Raises `Unreadable` for the file as a whole. Faults in its rows are listed in the result."""
    if len(data) > LARGEST_FILE:
        raise too_big(f"{LARGEST_FILE // MEGABYTE} MB")
    try:
        plain = _unpacked(data)
    except Unreadable:
        raise
    except _DAMAGE:
        raise Unreadable("That file is damaged or cut short, and cannot be unpacked.") from None
    return sheets.read(workbook.tables(data), choices) if plain is None else _read_text(plain, choices)


def _unpacked(data: bytes) -> bytes | None:
    """The file inside a gzip or zip file, or the file itself. None for a workbook."""
    if data.startswith(b"\x1f\x8b"):
        return _within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)))
    if not data.startswith(b"PK\x03\x04"):
        return data
    if data.count(b"PK\x01\x02") > 5_000:
        raise too_big("5,000 parts in a zip file")
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        parts = [each for each in packed.infolist() if each.file_size and "__MACOSX" not in each.filename]
        if sum(each.file_size for each in parts) > LARGEST_UNPACKED:
            raise _too_big_unpacked()
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in parts):
            raise not_scores()
        if "xl/workbook.xml" in packed.namelist():
            workbook.check_size(packed)
            return None
        if len(parts) != 1:
            raise not_scores()
        return _within_limit(packed.open(parts[0]))


def _within_limit(stream: IO[bytes] | gzip.GzipFile) -> bytes:
    """Measured before it is kept, so that a bomb costs no memory."""
    size = 0
    for chunk in iter(partial(stream.read, MEGABYTE), b""):
        if (size := size + len(chunk)) > LARGEST_UNPACKED:
            raise _too_big_unpacked()
    stream.seek(0)
    return stream.read(size)


def _too_big_unpacked() -> Unreadable:
    return too_big(f"{LARGEST_UNPACKED // MEGABYTE} MB unpacked")


def _read_text(data: bytes, choices: Choices) -> Reading:
    for start, message in _OTHER_FILES.items():
        if data.startswith(start):
            raise Unreadable(message)
    # Only the start is shown to the library, which would hold all of it at up to four bytes a character.
    end = next((at for at in range(_SAMPLE, len(data), 2)[:1000] if data[at] < 0x80), _SAMPLE)
    # Its judgement of prose is off: a few names among symbols and numbers look a mess in any encoding.
    decoded = charset_normalizer.from_bytes(
        data[:end], cp_isolation=["utf_8", "utf_16", "cp1252"], steps=1, chunk_size=1, threshold=math.inf
    ).best()
    if decoded is None:
        raise _not_text()
    encoding = "utf_8_sig" if decoded.encoding == "utf_8" else decoded.encoding
    del decoded
    try:
        return _read_decoded(io.TextIOWrapper(io.BytesIO(data), encoding), choices)
    except UnicodeError:
        raise Unreadable(f"Part of that file cannot be read as text. {_ENCODINGS}") from None


def _not_text() -> Unreadable:
    return Unreadable(f"{not_scores()} {_ENCODINGS}")


def _read_decoded(stream: IO[str], choices: Choices) -> Reading:
    start = stream.read(4096)
    opening = start.lstrip()
    if not opening and len(start) < 4096:
        raise Unreadable("That file is empty.")
    if opening.count("\0") > 2 or opening.startswith("<"):
        raise _not_text()
    if re.match(r'[^{\n]*\n\s*\{\s*"', opening):
        raise Unreadable("That JSON file has a line above its opening brace. Take the line out.")
    stream.seek(0)
    if not opening.startswith("{"):
        return sheets.read([delimited.table(stream)], choices)
    text = _as_utf8(stream)
    for name, _ in members(text):
        if name == "format":
            return archive.read(text, choices)
        if name == "plays":
            return bgstats.read(text, choices)
    raise not_scores()


def _as_utf8(stream: IO[str]) -> bytes:
    text = io.BytesIO()
    for chunk in iter(partial(stream.read, MEGABYTE), ""):
        if text.write(chunk.encode()) and text.tell() > LARGEST_UNPACKED:
            raise _too_big_unpacked()
    return text.getvalue()
