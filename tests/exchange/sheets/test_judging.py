"""A guess that makes no sense is a question, and one that does is not."""

from itertools import accumulate

import pytest

from tests.exchange.sheets.test_reader import ACROSS, HEADER, HOLES
from tests.support.transfer import DOWN, NORTH, TOTALS, ZOE, read, sheet, totals

DAYS = ["2025-03-14", "2025-03-14", "2025-03-21", "2025-03-21", "2025-03-28"]
PAIRS = [(61, 48), (55, 70), (43, 52), (80, 66), (59, 41)]
GAMES = [{"North": north, "East": east} for north, east in PAIRS]
BY_NAME = [(day, *pair) for day, game in zip(DAYS, GAMES, strict=True) for pair in game.items()]
BY_HOLE = [(DAYS[0], name, hole, own) for name, *card, _ in ACROSS[1:] for hole, own in enumerate(card, 1)]


def beside(heading, values):
    rows = ([day, value, *pair] for day, value, pair in zip(DAYS, values, PAIRS, strict=True))
    return [["Date", heading, "North", "East"], *rows]


def likely(question):
    value = next(iter(question.answers))
    return {"columns": {question.subject: value}} if question.option == "column" else {question.option: value}


ASKED = {
    "in step with the date": (beside("Abend", [31, 31, 32, 32, 33]), "only with the date", GAMES),
    "counting up": (beside("Partie", range(50, 55)), "move evenly", GAMES),
    "a sum": (beside("Summe", map(sum, PAIRS)), "sum of the others", GAMES),
    "names under any heading": ([("Dato", "Spiller", "Poeng"), *BY_NAME], "under “Spiller”", GAMES),
    "holes under any heading": (
        [["Wer", *(f"Loch {hole}" for hole in range(1, 10))], *(row[:-1] for row in ACROSS[1:])],
        "under “Wer”",
        [TOTALS],
    ),
    "a number for each row": (
        [("Game", "Date", "Name", "Score"), *((at, *row) for at, row in enumerate(BY_NAME[2:6], 7))],
        "only one player",
        GAMES[1:3],
    ),
    "holes with no numbers": (
        [["Date", *TOTALS], *([DAYS[0], *row[1:]] for row in HOLES)],
        "small scores",
        [TOTALS],
    ),
    "games numbered as holes": (
        [["Round", "North", "East"], *([at, *pair] for at, pair in enumerate(PAIRS, 1))],
        "as large as whole games",
        GAMES,
    ),
    "games of one hole": ([["Round", "North", "East"], *([1, *pair] for pair in PAIRS)], "one hole", GAMES),
    "running totals": (
        [HEADER, *zip(range(1, 10), accumulate(NORTH), accumulate(ZOE), strict=True)],
        "running totals",
        [TOTALS],
    ),
    "zeros for the absent": (
        [["Date", "North", "East", "South"], [DAYS[0], 61, 48, 0], [DAYS[2], 0, 70, 55]],
        "2 of the 6 totals",
        [GAMES[0], {"East": 70, "South": 55}],
    ),
}


@pytest.mark.parametrize("name", ASKED)
def test_the_likely_answer_settles_it(name):
    rows, odd, games = ASKED[name]
    question = read(sheet(rows)).question
    assert odd in question.odd
    assert totals(read(sheet(rows), **likely(question))) == games


UNASKED = {
    "holes in any language": ([["Dato", "Omgang", *TOTALS], *([DAYS[0], *row] for row in HOLES)], [TOTALS]),
    "holes last, over a total": (
        [
            ["Dato", *TOTALS, "Omgang"],
            *([DAYS[0], *own, hole] for hole, *own in HOLES),
            ["Total", 63, 81, 45],
        ],
        [TOTALS],
    ),
    "scores of 1, 2 and 3": ([HEADER, [1, 1, 9], [2, 2, 0], [3, 3, 4]], [{"North": 6, "Zoë": 13}]),
    "games in any language": (beside("Partida", range(1, 6)), GAMES),
    "a total in any language": ([*DOWN, ["Razem", 63, 81]], [TOTALS]),
    "a row for each hole": ([("Date", "Player", "Giro", "Score"), *BY_HOLE], [TOTALS]),
    "text beside the scores": (
        [("Date", "Player", "Hand", "Total", "Gave"), *((*row, "seat_2") for row in BY_HOLE)],
        [TOTALS],
    ),
    "a blank line in every game": (
        [("Date", "Name", "Score"), BY_NAME[2], [], *BY_NAME[3:5], [], BY_NAME[5]],
        GAMES[1:3],
    ),
    "seats": ([("Seat", "Name", "Score"), (1, "North", 61), (2, "East", 48)], GAMES[:1]),
    "a time for each row": (
        [("Date", "Name", "Score"), *((f"{day} 20:1{at}", *rest) for at, (day, *rest) in enumerate(BY_NAME))],
        GAMES,
    ),
    "teams": ([["Date", "N & S", "E & W"], [DAYS[0], 61, 48]], [{"N & S": 61, "E & W": 48}]),
    "one player’s own": (
        [["Date", "Per"], *zip(DAYS, (61, 55, 43), strict=False)],
        [{"Per": n} for n in (61, 55, 43)],
    ),
    "a card of zeros": ([*ACROSS, ["South", *[0] * 10]], [TOTALS]),
    "a game of zeros": ([*DOWN, *([hole, 0, 0] for hole in (1, 2, 3))], [TOTALS]),
}


@pytest.mark.parametrize("name", UNASKED)
def test_what_is_believable_is_not_asked_about(name):
    rows, games = UNASKED[name]
    assert totals(read(sheet(rows))) == games


def test_what_the_user_says_wins():
    assert (
        totals(read(sheet(beside("Abend", [31, 31, 32, 32, 33])), columns={"Abend": "player"}))[0]["Abend"]
        == 31
    )
    assert totals(read(sheet([*ACROSS, ["South", *[0] * 10]]), zeros="scores")) == [TOTALS | {"South": 0}]
    for text in ("Name,Score\nNorth,61\nBest,48\n", "Date,North,Best\n2025-03-14,61,48\n"):
        assert totals(read(text)) == [{"North": 61}]
        assert totals(read(text, names={"best": "East"})) == GAMES[:1]


def test_several_names_in_one_cell():
    text = "Date,Players,Score\n2025-03-14,North+East,61\n"
    assert "several players" in read(text).question.odd
    assert totals(read(text, names={"north+east": "Us"})) == [{"Us": 61}]


@pytest.mark.parametrize("between", [[], ["Average", DAYS[2], 50], ["Guest", DAYS[2], "ill"]])
def test_a_gap_or_a_row_left_out_does_not_split_a_game(between):
    first, second = ([[name, day, 50] for name in "NESW"] for day in DAYS[1:3])
    reading = read(sheet([["Player", "Date", "Score"], *first, *second[:2], between, *second[2:]]))
    assert totals(reading) == [dict.fromkeys("NESW", 50)] * 2


def test_a_gap_still_sets_two_tables_apart():
    tables = zip(DAYS, ("NE", "SW", "NS", "EW"), strict=False)
    rows = [row for day, names in tables for row in (*([name, day, 50] for name in names), [])]
    assert len(totals(read(sheet([["Player", "Date", "Score"], *rows])))) == 4


@pytest.mark.parametrize("numbered", [True, False])
@pytest.mark.parametrize("by_name", [True, False])
def test_two_tables_of_one_date_and_the_same_players_are_two_games(numbered, by_name):
    def table(points):
        own = [["North", points], ["East", 2]] if by_name else [[points, 2]]
        return [[DAYS[0], *[hole][:numbered], *row] for hole in range(1, 6) for row in own]

    header = ["Date", *["Hole"][:numbered], *(["Player", "Score"] if by_name else ["North", "East"])]
    reading = read(sheet([header, *table(3), [], *table(7)]), scores="holes")
    assert [game.outcome.seats[0].total for game in reading.games] == [15, 35]


@pytest.mark.parametrize("heading", ["Hole", "Runde", ""])
def test_holes_that_start_again_after_a_gap_are_a_second_game(heading):
    text = f"2025-03-14\n{heading},North,East\n1,12,7\n2,4,2\n\n1,9,5\n2,0,11\n3,6,3\n"
    assert totals(read(text)) == [{"North": 16, "East": 9}, {"North": 15, "East": 19}]


def test_a_warning_names_the_total_that_is_stored():
    reading = read("Hole,North,East\n1,,7\n2,4,2\nTotal,5,9\n")
    assert totals(reading) == [{"North": 11, "East": 9}]
    assert "for a total of 11" in " ".join(reading.warnings)
    assert "add up to 11, which counts" in " ".join(reading.warnings)
