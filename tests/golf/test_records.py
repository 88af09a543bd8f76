from datetime import date, datetime

from scorekeeper.golf import Rules
from scorekeeper.golf.game.facts import Entry, Facts, Seating
from scorekeeper.golf.game.records import EntryRecord, GameRecord, SeatRecord, night_of

RULES = Rules.preset("jokers")
SEATS = (SeatRecord("North", left=4), SeatRecord("East", joined=2))


def facts_of(*entries, **rest):
    return GameRecord("uid", date(2024, 3, 1), RULES, SEATS, entries, **rest).facts


def test_the_latest_version_of_an_entry_counts_in_whatever_order_they_come():
    facts = facts_of(EntryRecord(1, 2, "A 2 3 / 4 5 6", version=2), EntryRecord(1, 2, points=9))
    assert facts.entries == {(1, 2): Entry("A 2 3 / 4 5 6")}


def test_an_entry_that_was_taken_back_is_gone_but_a_zero_stays():
    facts = facts_of(EntryRecord(1, 1, points=9), EntryRecord(1, 1, version=2), EntryRecord(2, 1, points=0))
    assert facts.entries == {(2, 1): Entry(points=0)}


def test_a_record_keeps_everything_that_scoring_needs():
    rest = {"went_out": {1: 2}, "ended": "abandoned", "totals_only": True, "first_dealer": 2}
    assert facts_of(**rest) == Facts(
        RULES, (Seating(1, left=4), Seating(2, joined=2)), {}, **rest, playoffs={}
    )


def test_a_record_knows_how_its_game_stands():
    entries = EntryRecord(1, 1, points=9), EntryRecord(2, 1, "A 2 3 / 4 2 6")
    result = GameRecord("uid", date(2024, 3, 1), RULES, SEATS, entries).outcome
    assert (result.status, result.holes_played, result.mid_hole) == ("playing", 1, True)
    assert [seat.finals[:3] for seat in result.seats] == [(9, 14, None), (9, None, None)]


def test_a_night_ends_at_five_in_the_morning():
    assert night_of(datetime(2024, 3, 1, 4, 59)) == date(2024, 2, 29)
    assert night_of(datetime(2024, 3, 1, 5, 0)) == date(2024, 3, 1)
