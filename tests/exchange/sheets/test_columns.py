"""Each column's role, and the shapes that the roles make."""

from datetime import date
from itertools import permutations

import pytest

from tests.exchange.sheets.test_reader import ACROSS, HEADER, HOLES
from tests.support.transfer import DOWN, TOTALS, read, sheet, totals

GAMES = [{"North": 9, "East": 25}, {"North": 30, "East": 3}]
BY_HOLE = [
    (game, name, hole, points)
    for game, scores in enumerate((([7, 2], [20, 5]), ([12, 18], [-4, 7])), 1)
    for name, own in zip(("North", "East"), scores, strict=True)
    for hole, points in enumerate(own, 1)
]


def roles(reading):
    return dict(reading.columns.keys())


@pytest.mark.parametrize("sorted_by", range(3))
def test_a_row_for_each_player_and_hole_in_any_order(sorted_by):
    rows = [("game_id", "player", "hole", "score"), *sorted(BY_HOLE, key=lambda row: row[sorted_by])]
    for order in permutations(range(4)):
        assert totals(read(sheet([[row[at] for at in order] for row in rows]))) == GAMES


def test_a_round_is_a_hole_and_a_game_ends_when_one_comes_again():
    assert totals(read(sheet([("Game", "Name", "Round", "Total"), *BY_HOLE]))) == GAMES
    assert totals(read(sheet([("Name", "Round", "Points"), *(row[1:] for row in BY_HOLE)]))) == GAMES


def test_a_row_for_each_player_and_game_in_any_order():
    rows = [("StartDate", "PlayerName", "Total", "Place", "Jokers")]
    rows += [
        (f"2025-03-1{day} 1930", name, game[name], 1, 2)
        for name in ("North", "East")
        for day, game in enumerate(GAMES)
    ]
    for order in permutations(range(5)):
        reading = read(sheet([[row[at] for at in order] for row in rows]))
        assert (totals(reading), reading.games[1].played_on) == (GAMES, date(2025, 3, 11))
        assert roles(reading)["Place"] == roles(reading)["Jokers"] == "out"


def test_a_year_alone():
    reading = read("North,East,Season\n9,25,2011\n30,3,2017\n")
    assert [game.played_on for game in reading.games] == [date(2011, 1, 1), date(2017, 1, 1)]
    assert reading.warnings == ["A year alone, such as 2011, is taken as 1 January of that year."]


def test_initials_are_a_player_unless_they_count_games():
    assert totals(read("Date,North,GP\n2025-03-14,40,50\n")) == [{"North": 40, "GP": 50}]
    assert totals(read("Player,Total\nNorth,40\nGP,50\n")) == [{"North": 40, "GP": 50}]
    assert roles(read("Date,North,GP\n2025-03-14,40,1\n2025-03-15,50,2\n"))["GP"] == "out"


@pytest.mark.parametrize("values", [[0, 1, 1, 0, 1, 0, 0, 0, 1], range(11, 20), range(300, 390, 10)])
def test_a_player_like_no_other_is_doubted_and_can_be_left_out(values):
    text = sheet([[*HEADER, "Flag"], *([*row, each] for row, each in zip(HOLES, values, strict=True))])
    assert read(text).question.subject == "Flag"
    assert totals(read(text, columns={"flag": "out"})) == [TOTALS]


def test_roles_make_sense_of_headings_in_any_language():
    text = "Wer,Eins,Zwei\nNorth,7,2\nEast,20,5\n"
    assert read(text).question
    assert totals(read(text, columns={"Wer": "names", "Eins": "score", "Zwei": "score"})) == GAMES[:1]


@pytest.mark.parametrize(
    "rows",
    [
        [*DOWN[:2], *DOWN[1:]],
        [*DOWN, DOWN[4]],
        [*ACROSS, ACROSS[2]],
        [["Game", *ACROSS[0]], *([1, *row] for row in [*ACROSS[1:], ACROSS[1]])],
        [["Date", *TOTALS], *[["2025-03-14", *TOTALS.values()]] * 2],
    ],
)
def test_a_repeated_row_is_dropped(rows):
    reading = read(sheet(rows))
    assert totals(reading) == [TOTALS]
    assert "This repeats row" in reading.warnings[0]


@pytest.mark.parametrize("played, zeros, holes", [(9, 9, 9), (9, 1, 9), (6, 3, 6), (8, 1, 9)])
def test_holes_padded_with_zeros_are_dropped(played, zeros, holes):
    reading = read(sheet([HEADER, *HOLES[:played], *([played + n + 1, 0, 0] for n in range(zeros))]))
    assert reading.games[0].rules.holes == holes
    assert ("Everyone has 0" in reading.warnings[0]) is (holes == played)


def test_places_and_notes_go_to_the_night():
    reading = read("Date,North,East,Venue,Comments\n2025-03-14,9,25,Lake,Rain\n,30,3,Pub,Rain\n")
    assert list(reading.nights.values()) == [(date(2025, 3, 14), "", "Lake", "Rain\nPub", "points")]


def test_scores_without_names_can_still_be_given_roles():
    reading = read("H1,H2\n3,4\n5,6\n")
    assert "No scores" in reading.errors[0] and roles(reading) == {"H1": "score", "H2": "score"}


def test_a_date_in_three_columns():
    reading = read("Day,Month,Year,North,East\n14,March,2025,9,25\n2,4,2025,30,3\n")
    assert [game.played_on for game in reading.games] == [date(2025, 3, 14), date(2025, 4, 2)]


def test_holes_with_no_numbers_are_never_games_in_silence():
    rows = [("Name", "Points"), *(row[1::2] for row in BY_HOLE)]
    assert "small scores" in read(sheet(rows)).question.odd
    assert "If they are holes" in read(sheet([rows[0], *rows[1::2], *rows[2:5:2]])).warnings[0]


def test_a_games_number_may_be_written_in_several_ways():
    assert totals(read("Game,Player,Score\n1,North,9\n1.0,East,25\n")) == GAMES[:1]


@pytest.mark.parametrize("role, unused", [("player", "Beers"), ("score", "Score")])
def test_a_column_that_a_choice_leaves_unused_is_left_out(role, unused):
    rows = [("Game", "Name", "Score", "Beers"), (1, "North", 40, 2), (1, "East", 50, 1)]
    assert roles(read(sheet(rows), columns={"Beers": role}))[unused] == "out"
