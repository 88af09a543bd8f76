"""Claimed calls and adjustments, in one entry and in a game."""

from dataclasses import replace

import pytest

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.cells import score_entry
from scorekeeper.golf.game.facts import Adjust, Entry, Seating
from scorekeeper.golf.game.standings import tally
from tests.golf.shorthand import game

CALLS = {
    "calls": [
        {"name": "Black queen", "points": 13},
        {"name": "Flush", "points": -5, "to": "instead"},
        {"name": "Run", "points": -20, "to": "instead"},
        {"name": "Corners", "points": 10, "to": "others"},
    ]
}
RULES = Rules.parse(CALLS)


def with_entry(facts, hole, seat, entry):
    return replace(facts, entries={**facts.entries, (hole, seat): entry})


def finals(hole):
    return [cell.final for _, cell in sorted(hole.cells.items())]


@pytest.mark.parametrize(
    "entry, points, why",
    [
        (Entry("2 K 7 / 9 3 7"), 10, "Pair of 7s = 0 · Two (−2) + 9 = 7 · King (0) + 3 = 3"),
        (Entry(None, 4), 4, ""),
        (Entry(None, 4, ("Black queen",)), 17, "Points entered = 4 · Black queen = 13"),
        (Entry("3 4 5 / 6 7 8", None, ("Run", "Black queen")), -7, "Run = −20 · Black queen = 13"),
        (Entry(None, -30, ("Flush", "run")), -20, "Run = −20 · Flush (a lower call counts) = 0"),
        (Entry(None, 4, ("Corners",)), 4, "Points entered = 4 · Corners +10 to the others = 0"),
    ],
)
def test_an_entry_and_its_reasons(entry, points, why):
    cell = score_entry(entry, RULES)
    assert (cell.points, cell.why) == (points, why)


def test_claims_are_kept_as_the_rules_spell_them():
    assert Entry.read(None, 4, RULES, ["run", " BLACK  queen", "Run"]).calls == ("Black queen", "Run")


@pytest.mark.parametrize(
    "calls, message",
    [(["Moon"], "no call named “Moon”. Choose “Black queen”"), ("Run", "a list"), ([1], "a list")],
)
def test_an_unknown_claim_is_refused(calls, message):
    with pytest.raises(GolfError, match=message):
        Entry.read(None, 4, RULES, calls)


def test_calls_to_the_others_wait_for_the_hole_and_come_before_its_rules():
    facts = game([None, 11, None], rules=CALLS | {"exact_21": "zero"})
    facts = with_entry(facts, 1, 1, Entry(None, 4, ("Corners",)))
    assert finals(tally(facts).holes[0]) == [4, 11]
    [hole] = tally(with_entry(facts, 1, 3, Entry(None, 5))).holes
    assert finals(hole) == [4, 0, 15]
    assert hole.cells[2].why == "Corners, by another player +10 · Exactly 21 −21"


def test_an_adjustment_comes_last_and_changes_nobody_else():
    seats = (Seating(1), Seating(2), Seating(3, joined=2))
    facts = game([None, 9, None], [None, None, None], rules={"lowest_bonus": -3}, seats=seats)
    facts = with_entry(facts, 1, 1, Entry(None, 4, (), Adjust(50, "Peeked")))
    hole = tally(facts).holes[0]
    assert finals(hole) == [51, 9, 9]
    assert (hole.cells[1].points, hole.cells[1].why) == (4, "Lowest of the hole −3 · Peeked +50")


def test_they_count_mid_hole_for_a_latecomer_and_in_a_playoff():
    entry, seats = Entry(None, 1, ("Black queen",), Adjust(-4)), (Seating(1), Seating(2, joined=2))
    facts = game([10, None], [None, None], rules=CALLS | {"tie": "playoff"}, seats=seats)
    facts = with_entry(with_entry(facts, 1, 2, entry), 2, 1, entry)
    assert [finals(hole) for hole in tally(facts).holes] == [[10, 10], [10]]
    playoffs = {(3, 1): entry, (3, 2): Entry(None, 11)}
    card = tally(replace(with_entry(facts, 2, 2, entry), playoffs=playoffs))
    assert (finals(card.holes[2]), card.winners) == ([10, 11], [1])
    assert card.holes[2].cells[1].why.endswith("Adjustment −4")
