"""Sheets that are easy to misread."""

import io
import zipfile
from datetime import date
from itertools import accumulate

import pytest

from tests.exchange.sheets.test_reader import ACROSS, HEADER, HOLES, workbook
from tests.support.transfer import DOWN, NORTH, TOTALS, ZOE, read, sheet, totals

NIGHT = "Date,North,East\n2025-03-14,40,50\n,31,22\n"
GAMES = [{"North": 40, "East": 50}, {"North": 31, "East": 22}]
RUNNING = [HEADER, *zip(range(1, 10), accumulate(NORTH), accumulate(ZOE), strict=True)]


def said(reading):
    return " ".join(reading.warnings)


@pytest.mark.parametrize("label", ["", "Spring 2025"])
def test_rows_of_sums_are_not_games(label):
    reading = read(f"{NIGHT}{label},71,72\n2025-03-21,5,6\n,7,8\n,12,14\n,83,86\n")
    assert totals(reading) == [*GAMES, {"North": 5, "East": 6}, {"North": 7, "East": 8}]
    assert [line[:5] for line in reading.warnings if "read as a total" in line] == ["Row 4", "Row 7", "Row 8"]


def test_a_dated_row_of_sums_is_a_game_with_a_warning():
    reading = read(NIGHT + "2025-03-14,71,72\n")
    assert len(reading.games) == 3
    assert "If it is a total" in said(reading)


@pytest.mark.parametrize("turned", [False, True])
def test_a_total_proves_running_totals(turned):
    rows = [*RUNNING, ["Total", 63, 81]]
    reading = read(sheet(zip(*rows, strict=True) if turned else rows))
    assert reading.games[0].entries == read(sheet(DOWN)).games[0].entries
    assert "read as running totals" in said(reading)


def test_climbing_scores_are_doubted_unless_their_total_agrees():
    assert "like running totals" in read(sheet(RUNNING)).question.odd
    assert "like running totals" in said(read(sheet([HEADER, [1, 1, 2], [2, 3, 4], [3, 5, 6]])))
    rows = [HEADER, [1, 1, 2], [2, 3, 4], [3, 5, 6], ["Total", 9, 12]]
    assert "running" not in said(read(sheet(rows)))


@pytest.mark.parametrize("heading", ["Games played", "No. of games", "Win %", "North wins", "Best score"])
def test_a_count_is_not_a_player(heading):
    assert totals(read(f"Date,North,East,{heading}\n2025-03-14,40,50,1\n,31,22,2\n")) == GAMES


def test_a_formula_with_no_result_is_refused_but_for_totals():
    error = read(workbook([*DOWN[:-1], [9, "=7+8", 3]])).errors[0]
    assert "Row 10, column B" in error and "save it" in error
    for rows in (
        [*DOWN, ["Total", "=B2+B3", "=C2+C3"]],
        [*DOWN, [None, "=SUM(B2:B10)", "=SUM(C2:C10)"]],
        [ACROSS[0], *([*row[:-1], "=SUM(B2:J2)"] for row in ACROSS[1:])],
    ):
        assert totals(read(workbook(rows))) == [TOTALS]


def test_a_formula_that_gave_empty_text_is_blank():
    source, file = zipfile.ZipFile(io.BytesIO(workbook([*DOWN, [10, '=""']]))), io.BytesIO()
    with zipfile.ZipFile(file, "w") as saved:
        for name in source.namelist():
            saved.writestr(name, source.read(name).replace(b'r="B11"', b'r="B11" t="str"'))
    assert totals(read(file.getvalue())) == [TOTALS]


def test_holes_may_be_a_count():
    reading = read("Date,Holes,North,East\n2025-03-14,9,40,50\n2025-03-15,18,31,22\n")
    assert totals(reading) == GAMES
    assert [game.rules.holes for game in reading.games] == [9, 18]


def test_a_labelled_date_above_the_names():
    rows = [["Date", date(2025, 3, 14)], [None, *HEADER[1:]], *([f"Hole {h}", a, b] for h, a, b in HOLES)]
    reading = read(workbook(rows))
    assert (totals(reading), reading.games[0].played_on) == ([TOTALS], date(2025, 3, 14))


def test_games_side_by_side_keep_their_own_names_and_dates():
    rows = [["2025-03-14", "", "", "", "2025-03-21", "", ""], *([h, a, b, "", h, b, a] for h, a, b in DOWN)]
    reading = read(sheet(rows))
    assert totals(reading) == [TOTALS, TOTALS]
    assert [game.played_on.day for game in reading.games] == [14, 21]
    across = [[*left, "", *right] for left, right in zip(ACROSS, [ACROSS[0], *ACROSS[:0:-1]], strict=True)]
    assert totals(read(sheet(across))) == [TOTALS, TOTALS]
    assert totals(read(sheet([[*row, "", *row[1:]] for row in DOWN]))) == [TOTALS, TOTALS]


@pytest.mark.parametrize(
    "header, days",
    [
        ("Player,Game 1,Game 2,Total", [1, 1]),
        (",14 March 2025,21 March 2025,Total", [14, 21]),
        (",2025-03-14,2025-03-21,\nName,Game 1,Game 2,Total", [14, 21]),
    ],
)
def test_a_column_for_each_game(header, days):
    reading = read(f"{header}\nNorth,40,31,71\nEast,50,22,72\n")
    assert totals(reading) == GAMES
    assert [game.played_on.day for game in reading.games] == days


def test_names_over_bare_columns():
    bare = [row[1:] for row in DOWN]
    for rows in (bare, [*bare, [63, 81]]):
        reading = read(sheet(rows))
        assert totals(reading) == [TOTALS]
        assert "read as 9 holes" in said(reading)
    unclear = "North,East\n40,50\n31,22\n71,72\n"
    assert "holes or whole games" in read(unclear).question.odd
    assert totals(read(unclear, scores="games")) == GAMES


@pytest.mark.parametrize("between, ending", [(", ", ""), (" ", " = {}"), ("+", "={}"), (",", ",{}")])
def test_a_line_for_each_player(between, ending):
    lines = [
        f"{name}: {between.join(map(str, own))}{ending.format(total)}" for name, *own, total in ACROSS[1:]
    ]
    reading = read("\n".join(["Date: 14 March 2025", *lines]))
    assert (totals(reading), reading.games[0].played_on) == ([TOTALS], date(2025, 3, 14))


def test_a_slip_in_a_line_is_named():
    assert "Row 2, column C" in read("North: 5, 3, 9\nEast: 1, 2o, 4\n").errors[0]
    assert totals(read("North: 40\nEast: 50\n")) == GAMES[:1]
