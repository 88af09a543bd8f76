import gzip
import io
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from scorekeeper.exchange.reading import Unreadable
from scorekeeper.golf import Rules
from tests.support.transfer import DOWN, NORTH, TODAY, TOTALS, ZOE, read, sheet, totals

HEADER, *HOLES = DOWN
ACROSS = [["Player", *range(1, 10), "Total"], ["North", *NORTH, 63], ["Zoë", *ZOE, 81]]


def workbook(*sheets):
    book, file = Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        page = book.create_sheet()
        for row in rows:
            page.append(row)
    book.save(file)
    return file.getvalue()


def spelled(number):
    return [HEADER, *([hole, *map(number, scores)] for hole, *scores in HOLES)]


SAME_GAME = {
    "semicolons": sheet(DOWN, ";"),
    "tabs": sheet(DOWN, "\t"),
    "spaces": sheet(DOWN, " "),
    "stray spaces": sheet(DOWN, " ,  "),
    "a table in Markdown": sheet([HEADER, ["---"] * 3, *HOLES], " | "),
    "Windows lines": sheet(DOWN, ending="\r\n"),
    "old Mac lines": sheet(DOWN, ending="\r"),
    "no last line break": sheet(DOWN).strip(),
    "a separator hint": "sep=;\n" + sheet(DOWN, ";"),
    **{name: sheet(DOWN).encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")},
    "gzip": gzip.compress(sheet(DOWN).encode(), mtime=0),
    "a title": sheet([["Golf, at the lake"], [], ["", "", ""], *DOWN]),
    "a note of when it was saved": sheet([["Exported", "2020-01-02"], *DOWN]),
    "rounds": sheet([["ROUND", "North", "Zoë"], *([f"round {hole}", *rest] for hole, *rest in HOLES)]),
    "H1": sheet([["", "North", "Zoë"], *([f"H{hole}", *rest] for hole, *rest in HOLES)]),
    "a bare corner": sheet([["", "North", "Zoë"], *HOLES]),
    "holes last": sheet([[*rest, hole] for hole, *rest in [*DOWN, ["Total", 63, 81]]]),
    "sorted backwards": sheet([HEADER, *HOLES[::-1]]),
    "real minus signs": sheet(DOWN).replace("-", "−"),
    "7.0": sheet(spelled(float)),
    "7,0": sheet(spelled(lambda points: f"{points},0"), ";"),
    "exponents": sheet(spelled("{:.2E}".format)),
    "subtotals": sheet([*DOWN[:4], ["Subtotal", 3, 34], *DOWN[4:], ["In", 60, 47], ["TOTAL:", 63, 81]]),
    "the header again, half way": sheet([*DOWN[:5], HEADER, *DOWN[5:]]),
    "whose score": sheet([["Hole", "North’s score", "Zoë (pts)"], *HOLES]),
    "a bare total": sheet([*DOWN, ["", 63, 81]]),
    "a total on top": sheet([HEADER, ["Total", 63, 81], *HOLES]),
    "rows under it": sheet([*DOWN, ["Average", 7, 9], ["Max", 20, 30], ["Winner", "North"]]),
    "a heading over the names": sheet([["", "Players", ""], *DOWN]),
    "labels under the names": sheet([["", "North", "Zoë"], ["Hole", "Score", "Score"], *HOLES]),
    "a label alone": sheet([["", "North", "Zoë"], ["Hole", "", ""], *HOLES]),
    "running totals": sheet(
        [
            ["", "North", "", "Zoë", ""],
            ["Hole", *["Points", "Total"] * 2],
            *([h, a, 99, b, 99] for h, a, b in HOLES),
        ]
    ),
    "other columns": sheet(
        [[*HEADER, "Dealer", "Notes", "Guest"], *([*row, "North", "final", ""] for row in HOLES)]
    ),
    "across": sheet(ACROSS),
    "across, with a bare corner": sheet([["", *ACROSS[0][1:]], *ACROSS[1:]]),
    "across, with par": sheet([["Hole", *ACROSS[0][1:]], ["Par", *[4] * 9, 36], *ACROSS[1:]]),
    "across, under a heading": sheet(
        [["Name", "Holes"], ["", *range(1, 10)], ["North", *NORTH], ["Zoë", *ZOE]]
    ),
    "a workbook": workbook([["Golf"], [], *DOWN]),
    "a workbook, across": workbook(ACROSS),
}


@pytest.mark.parametrize("name", SAME_GAME)
def test_one_game_however_it_is_written(name):
    reading = read(SAME_GAME[name])
    assert totals(reading) == [TOTALS]
    assert reading.games[0].uid == read(sheet(DOWN)).games[0].uid
    assert reading.warnings == ["1 game had no date, and will be dated 1 June 2026."]
    assert reading.games[0].played_on == TODAY


@pytest.mark.parametrize(
    "written",
    [
        *("2025-03-14", "2025/3/14", "3/14/2025", "14/03/25", "14.3.2025", "14 March 2025", "14-Mar-25"),
        *("Friday, March 14th, 2025", "2025-03-14T20:15:00", "3/14/2025 8:15 PM", "45730", "20250314"),
    ],
)
def test_dates(written):
    assert read(f"Date;North;East\n{written};40;50\n").games[0].played_on == date(2025, 3, 14)


def test_every_worksheet_is_read_with_its_own_dates():
    dated = [["Date", "North", "East"], [datetime(2025, 3, 4), 40.0, -4]]
    reading = read(workbook(dated, [["Shopping"]], [["Golf on 5 March 2025"], *DOWN]))
    assert totals(reading) == [{"North": 40, "East": -4}, TOTALS]
    assert [game.played_on.day for game in reading.games] == [4, 5]


def test_day_and_month_are_asked_about_unless_another_date_tells():
    unclear = "Date,North,East\n4/5/2025,40,50\n"
    assert read(unclear).unclear_date == "4/5/2025"
    assert [read(unclear, dates=order).games[0].played_on.month for order in ("dmy", "mdy")] == [5, 4]
    told = read(unclear + "4/13/2025,1,2\n")
    assert (told.unclear_date, told.games[0].played_on.month) == (None, 4)
    assert "Row 4, column A" in read(unclear + "4/13/2025,1,2\n13/4/2025,1,2\n").errors[0]


def test_a_new_game_begins_where_the_hole_returns_to_one():
    guests = [[*HEADER, "Guest"], *([*row, row[1]] for row in HOLES), *HOLES, ["Total", 126, 162, 63]]
    reading = read(sheet(guests))
    assert totals(reading) == [TOTALS | {"Guest": 63}, TOTALS]
    assert not any("total" in warning for warning in reading.warnings[:-2])


@pytest.mark.parametrize(
    "rows",
    [
        [*DOWN, [], ["Hole", "Zoë", "North"], *([hole, b, a] for hole, a, b in HOLES)],
        [*ACROSS, [], *ACROSS],
        [*ACROSS, *ACROSS[1:]],
        [[*row, *row[1:]] for row in ACROSS],
    ],
)
def test_two_games_on_a_sheet(rows):
    reading = read(sheet(rows))
    assert totals(reading) == [TOTALS, TOTALS]
    assert len({game.uid for game in reading.games}) == 2


@pytest.mark.parametrize("label, first", [("Date", "2025-03-14"), ("Hole", 1), ("", 1)])
def test_scores_that_count_up_are_not_a_header(label, first):
    names = ["Max", "Min", "H", "Kat", "Jack", *(f"Player {number}" for number in range(6, 12))]
    for scores in (range(1, 12), range(2, 13)):
        rows = [[label, *names], *[[first, *scores]] * (2 if label else 1)]
        assert totals(read(sheet(rows)))[-1] == dict(zip(names, scores, strict=True))


def test_a_first_row_of_fractions_is_not_a_header():
    assert "Row 2, column B" in read("Date,North,East\n2025-03-14,1.5,2.5\n2025-03-15,1,2\n").errors[0]


def test_a_game_begins_on_hole_one():
    assert "begins on hole 4" in read(sheet([HEADER, *HOLES[3:]])).errors[0]


def test_totals_only():
    reading = read("Date,North,East,South,Winner\n2025-01-20,40,,55,North\n,,30,20,South\nTotal,40,30,75,\n")
    assert totals(reading) == [{"North": 40, "South": 55}, {"East": 30, "South": 20}]
    assert all(game.totals_only and game.played_on == date(2025, 1, 20) for game in reading.games)


def test_cells_may_hold_cards_which_the_chosen_rules_score():
    text = "Hole\tNorth\tEast\n1\ta2k/a7x\t7\n2\t7, 7, K | 7, 3, 2\t-1\n"
    assert totals(read(text, rules=Rules.preset("jokers"))) == [{"North": 19, "East": 6}]
    assert "Row 2, column B" in read(text).errors[0] and "no jokers" in read(text).errors[0]


def test_written_points_take_no_second_penalty():
    assert totals(read("Hole,North,East\n1,5,5\n", rules=Rules.parse({"tie_penalty": 5}))) == [
        {"North": 5, "East": 5}
    ]


@pytest.mark.parametrize(
    "rows, said",
    [
        (
            [*DOWN, ["Total", 63, 80]],
            "Row 11, column C: Zoë’s total is written as “80”. The holes add up to 81",
        ),
        ([*ACROSS[:2], ["Zoë", *ZOE, 80]], "Row 3, column K: Zoë’s total"),
        (
            [*DOWN[:3], [3, "", 22], *DOWN[4:]],
            "North has no score for hole 3, so the game is left unfinished",
        ),
        ([HEADER, [1, "", 10], *DOWN[2:]], "North joins on hole 2"),
        ([*DOWN[:-1], [9, 15, "-"]], "Zoë has no scores after hole 8"),
        ([*DOWN[:5], ["Break", "pizza"], *DOWN[5:]], "Row 6: This row has no scores"),
        ([ACROSS[0], ["South", "ten", "six"], *ACROSS[1:]], "Row 2: This row has no scores"),
        (DOWN[:6], "only 5 holes"),
    ],
)
def test_warnings(rows, said):
    reading = read(sheet(rows))
    assert len(reading.games) == 1
    assert said in reading.warnings[0]


@pytest.mark.parametrize(
    "row, said",
    [
        ([3, "ten", 22], "Row 4, column B: “ten” for North is not a score"),
        ([3, 7.5, 22], "Row 4, column B: “7.5”"),
        ([3, 0, 501], "from −200 to 500"),
        ([3, "#REF!", "?"], "Row 4, column B"),
        ([2, 0, 22], "Row 4, column A: Hole 2 is here twice"),
        (["", 0, 22], "Row 4, column A: These scores have no hole’s number"),
        (["Bonus", 0, 22], "“Bonus” is not a hole’s number"),
    ],
)
def test_problems_name_their_place(row, said):
    assert said in read(sheet([*DOWN[:3], row, *DOWN[4:]])).errors[0]


@pytest.mark.parametrize(
    "names, said",
    [
        (["North", " north"], "twice"),
        (["N" * 41], "40 characters"),
        ([f"P{n}" for n in range(17)], "1 to 16"),
    ],
)
def test_a_table_that_cannot_be(names, said):
    assert said in read(sheet([["Hole", *names], [1, *[5] * len(names)]])).errors[0]


def test_a_name_can_stand_for_someone_else_or_nobody():
    assert totals(read(sheet(DOWN), names={"north": "South", "zoë": ""})) == [{"South": 63}]


def test_spaced_columns_cannot_hide_a_blank():
    with pytest.raises(Unreadable, match="Row 3 is short"):
        read("Hole North East South\n1 5 6 7\n2 5 7\n")


def test_a_games_identity_is_the_one_that_released_data_holds():
    assert (
        read("Hole,North,East\n1,A 2 K / A 7 9,-4\n2,5,6\n").games[0].uid
        == "sheet-babbb01a4549270bf06b6b20-1"
    )
