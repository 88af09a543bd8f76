"""Any file gives a result or a clear refusal."""

import gzip
import io
import json
import tracemalloc
import zipfile
from contextlib import suppress
from datetime import date, datetime
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.exchange.archive import games, writer
from scorekeeper.exchange.reading import MEGABYTE, Unreadable
from scorekeeper.exchange.sheets import delimited, workbook
from scorekeeper.exchange.sheets.writer import rows as sheet_rows
from scorekeeper.golf import GolfError, Layout, Rules
from scorekeeper.golf.game.records import ChangeRecord, ClubRecord, EntryRecord, GameRecord, SeatRecord
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.layouts.layout import canonical
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.services.changes.kinds import KINDS
from tests.support.server import ROOT
from tests.support.transfer import DOWN, bg_stats, many_games, read, sheet, totals

GAME = GameRecord(
    "one",
    date(2025, 3, 14),
    Rules.parse({"holes": 1, "tie": "playoff"}),
    (SeatRecord("North"), SeatRecord("East")),
    (EntryRecord(1, 1, "A 2 K / A 7 9"), EntryRecord(1, 2, points=4)),
    went_out={1: 2},
    changes=(ChangeRecord("went_out", [1, None], [1, 2], datetime(2025, 3, 14)),),
)
ARCHIVE = b"".join(writer.write(ClubRecord("Club", False, (), (), ()), [GAME]))
OWN_SHEET = b"".join(delimited.write(sheet_rows([GAME])))


@cache
def own_workbook():
    return b"".join(workbook.write(sheet_rows([GAME])))


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def survives(content):
    with suppress(Unreadable):
        reading = read(content)
        assert all(tally(game.facts).standings for game in reading.games)


REFUSED = {
    "empty": (lambda: b"", "empty"),
    "a picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "not a score sheet"),
    "a web page": (lambda: "<html><td>1</td>", "not a score sheet"),
    "other JSON": (lambda: '{"name": "thing"}', "neither a Scorekeeper archive nor a BG Stats"),
    "a JSON list": (lambda: '[\n  {"name": "thing"}\n]', "neither a Scorekeeper archive nor a BG Stats"),
    "a letter": (lambda: "Dear all,\nsee you at 8, as usual.\n", "No scores"),
    "10,000 columns": (lambda: sheet([["Date", *(f"P{n}" for n in range(10_000))]] * 2), "1,000 columns"),
    "a wide workbook": (
        lambda: b"".join(workbook.write(iter([["Date"], [*[None] * 1000, 0]]))),
        "1,000 columns",
    ),
    "an old workbook": (lambda: b"\xd0\xcf\x11\xe0", "Save it as XLSX"),
    "a cut archive": (lambda: ARCHIVE[:-40], "cut short"),
    "a cut workbook": (lambda: own_workbook()[:-200], "cut short"),
    "a cut sheet": (lambda: sheet(DOWN)[:-4], "cut short"),
    "an open quote": (lambda: sheet(DOWN).replace("12", '"12'), "quote"),
    "a newer archive": (
        lambda: '{"games": 5, "version": 99, "format": "scorekeeper-archive"}',
        "newer release",
    ),
    "a seat that is not there": (lambda: ARCHIVE.replace(b"[1,2,1,4", b"[1,3,1,4"), "item 1 of `games`"),
    "JSON under a comment": (lambda: "// 2020-12-08\n" + bg_stats((0, ["5"])), "above its opening brace"),
    "deep JSON": (lambda: '{"plays":' + "[" * 100_000, "damaged"),
    "too many games": (lambda: many_games(20_001), "20,000 games"),
    "UTF-16 that does not say so": (lambda: sheet(DOWN).encode("utf-16-le"), "saved as UTF-8"),
    "too large": (lambda: bytes(50 * MEGABYTE + 1), "50 MB"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals(name):
    content, said = REFUSED[name]
    with pytest.raises(Unreadable, match=said):
        read(content())


BOMBS = {
    "gzip": lambda: gzip.compress(bytes(MEGABYTE)) * 201,
    "one row": lambda: b"a,b\nc,d\n" + b"," * 20 * MEGABYTE,
    "one list": lambda: b'{"plays":[[' + b"0," * 10 * MEGABYTE + b"0]]}",
    "one string": lambda: '{"plays":["🦊'.encode() + b"a" * 40 * MEGABYTE + b'"]}',
    "one row of a workbook": lambda: zipped(
        {"xl/workbook.xml": "<a/>", "xl/worksheets/1.xml": "<c/>" * MEGABYTE}
    ),
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused_without_being_unpacked(name):
    content = BOMBS[name]()
    tracemalloc.start()
    try:
        with pytest.raises(Unreadable):
            read(content)
        assert tracemalloc.get_traced_memory()[1] < 20 * MEGABYTE + 2 * len(content)  # decoded, or as UTF-8
    finally:
        tracemalloc.stop()


def test_every_kind_of_change_in_an_archive_can_be_told():
    assert games.CHANGES.keys() <= KINDS.keys()


@given(
    st.data(),
    st.sampled_from([ARCHIVE, OWN_SHEET, sheet(DOWN).encode(), bg_stats((0, ["5", "6"])).encode(), None]),
)
def test_damaged_files(data, whole):
    whole = whole or own_workbook()
    start = data.draw(st.integers(0, len(whole)))
    survives(whole[:start] + data.draw(st.binary(max_size=4)) + whole[start + data.draw(st.integers(0, 9)) :])


WORDS = [
    "",
    "",
    "Hole",
    "Date",
    "Player",
    "Total",
    "Score",
    "Game",
    "Game id",
    "Status",
    "#",
    "North",
    "East",
]
WORDS += [
    "1",
    "1",
    "2",
    "3",
    "0",
    "-4",
    "999",
    "H1",
    "H2",
    "4/5/2025",
    "2025-03-14",
    "A 2 K / A 7 9",
    "²",
    "-",
]


@given(st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=5), max_size=7))
def test_any_grid(rows):
    survives(sheet(rows).encode(errors="replace"))


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("whole", [ARCHIVE, bg_stats((0, ["5", "6"]))], ids=["archive", "bgstats"])
@pytest.mark.parametrize(
    "odd", [None, True, 0, -1, 10**30, 1.5, "", "\0\ud800", [], [[]], {}, {"a": {}}], ids=ascii
)
def test_any_value_anywhere_in_json(whole, odd):
    content = json.loads(whole)
    for holder, key in list(places(content)):
        before, holder[key] = holder[key], odd
        survives(json.dumps(content))
        holder[key] = before


@given(
    st.text("A2345 10JQKXHS-/|,jt*♥\n", max_size=24) | st.text(max_size=12), st.sampled_from(list(PRESETS))
)
def test_any_text_as_cards(text, preset):
    rules = Rules.preset(preset)
    try:
        layout = canonical(text, rules)
    except GolfError as error:
        assert str(error).endswith(".")
    else:
        assert layout == str(Layout.parse(text, rules)) == canonical(layout, rules)


def test_the_documented_archive_is_one():
    example = (ROOT / "docs/archive.md").read_text(encoding="utf-8").split("```")[1].removeprefix("json")
    assert totals(read(example)) == [{"North": 18, "South": 5}]
