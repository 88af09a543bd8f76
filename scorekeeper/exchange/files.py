"""Tells what kind of file something is, from its content alone, and hands it to the right reader."""

import codecs
import gzip
import io
import math
import re
import zipfile
import zlib
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import IO

import charset_normalizer

from scorekeeper.exchange.archive import reader as archive
from scorekeeper.exchange.bgstats import reader as bgstats
from scorekeeper.exchange.json_stream import members
from scorekeeper.exchange.reading import (
    ENCODINGS,
    LARGEST_FILE,
    LARGEST_UNPACKED,
    MEGABYTE,
    Choices,
    Question,
    Reading,
    Unreadable,
    not_scores,
    too_big,
)
from scorekeeper.exchange.sheets import delimited, workbook
from scorekeeper.exchange.sheets import reader as sheets
from scorekeeper.golf.words import listed, marked, quoted, t

_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": marked(
        "That is an old or password-protected Excel file. Save it as XLSX or CSV first."
    ),
    b"SQLite format 3": marked("That is a backup of a whole server. Put it back with `scorekeeper restore`."),
    b"%PDF": marked("That is a PDF, which cannot be read. Import the spreadsheet that it was made from."),
}
_SAMPLE = 16 * MEGABYTE
_SAVE_AS = marked("Text is best saved as UTF-8.")
_OTHER_JSON = marked(
    "That is JSON, not a score sheet, and it is neither a Scorekeeper archive nor a BG Stats file."
)
_JSON_LIST = re.compile(r'\[\s*(?:[\[{"\]]|[-\d.,\s]+\]\s*$)')
_BEYOND_ASCII = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


def read(data: bytes, choices: Choices) -> Reading:
    """Raises `Unreadable` for the file as a whole. Faults in its rows are listed in the result."""
    if len(data) > LARGEST_FILE:
        raise too_big(t("The limit is {size} MB.", size=LARGEST_FILE // MEGABYTE))
    try:
        plain = _unpacked(data)
    except Unreadable:
        raise
    except _DAMAGE:
        raise Unreadable(t("That file is damaged or cut short, and cannot be unpacked.")) from None
    return sheets.read(workbook.tables(data), choices) if plain is None else _read_text(plain, choices)


def _unpacked(data: bytes) -> bytes | None:
    """The file inside a gzip or zip file, or the file itself. None for a workbook."""
    if data.startswith(b"\x1f\x8b"):
        return _within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)))
    if not data.startswith(b"PK\x03\x04"):
        return data
    if data.count(b"PK\x01\x02") > 5_000:
        raise too_big()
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
    return too_big(t("The limit is {size} MB unpacked.", size=LARGEST_UNPACKED // MEGABYTE))


def _read_text(data: bytes, choices: Choices) -> Reading:
    for start, message in _OTHER_FILES.items():
        if data.startswith(start):
            raise Unreadable(t(message))
    # Only the start is shown to the library, which would hold all of it at up to four bytes a character.
    end = next((at for at in range(_SAMPLE, len(data), 2)[:1000] if data[at] < 0x80), _SAMPLE)
    # Its judgement of prose is off: a few names among symbols and numbers look a mess in any encoding.
    unicode = charset_normalizer.from_bytes(
        data[:end], cp_isolation=["utf_8", "utf_16"], steps=1, chunk_size=1, threshold=math.inf
    ).best()
    if unicode is None:
        return _read_legacy(data, choices)
    encoding = "utf_8_sig" if unicode.encoding == "utf_8" else unicode.encoding
    del unicode
    try:
        return _read_decoded(io.TextIOWrapper(io.BytesIO(data), encoding), choices)
    except UnicodeError:
        raise Unreadable(f"{t('Part of that file cannot be read as text.')} {t(_SAVE_AS)}") from None


def _read_legacy(data: bytes, choices: Choices) -> Reading:
    """Such text does not say which alphabet it is in, so the user is shown it in each."""
    encoding = _known(choices.encoding or "cp1252")
    reading = _read_decoded(io.TextIOWrapper(io.BytesIO(data), encoding, "replace"), choices)
    words = dict.fromkeys(found[0] for found in islice(_BEYOND_ASCII.finditer(data, 0, MEGABYTE), 200))
    sample = b", ".join(islice(words, 3))
    reading.encoding = encoding
    reading.spellings = {each: sample.decode(each, "replace") for each in ENCODINGS}
    if not choices.encoding and (garbled := [name for name in reading.names.values() if "\ufffd" in name]):
        whole = {each: text for each, text in reading.spellings.items() if "\ufffd" not in text}
        odd = t("The name {name} has a letter that could not be read.", name=quoted(garbled[0]))
        reading.question = Question(odd, "encoding", whole or reading.spellings)
    return reading


def _known(encoding: str) -> str:
    with suppress(LookupError, ValueError):
        if (name := codecs.lookup(encoding).name) in ENCODINGS:
            return name
    raise Unreadable(f"That file is not Unicode. Its encoding can be {listed(ENCODINGS, 'or')}.")


def _read_decoded(stream: IO[str], choices: Choices) -> Reading:
    start = stream.read(4096)
    opening = start.lstrip()
    if not opening and len(start) < 4096:
        raise Unreadable(t("That file is empty."))
    if opening.count("\0") > 2 or opening.startswith("<"):
        raise Unreadable(f"{not_scores()} {t(_SAVE_AS)}")
    if _JSON_LIST.match(opening):
        raise Unreadable(t(_OTHER_JSON))
    if re.match(r'[^{\n]*\n\s*\{\s*"', opening):
        raise Unreadable(t("That JSON file has a line above its opening brace. Take the line out."))
    stream.seek(0)
    if not opening.startswith("{"):
        return sheets.read([delimited.table(stream)], choices)
    text = _as_utf8(stream)
    for name, _ in members(text):
        if name == "format":
            return archive.read(text, choices)
        if name == "plays":
            return bgstats.read(text, choices)
    raise Unreadable(t(_OTHER_JSON))


def _as_utf8(stream: IO[str]) -> bytes:
    text = io.BytesIO()
    for chunk in iter(partial(stream.read, MEGABYTE), ""):
        if text.write(chunk.encode()) and text.tell() > LARGEST_UNPACKED:
            raise _too_big_unpacked()
    return text.getvalue()
