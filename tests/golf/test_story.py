import pytest

from scorekeeper.golf import Layout, Rules
from scorekeeper.golf.game.facts import Seating
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.history import story
from tests.golf.shorthand import game


def test_shots_leave_out_playoffs_and_the_holes_that_a_latecomer_missed():
    seats = (Seating(1), Seating(2, joined=2))
    card = tally(game([4, None], [7, 7], [1, 2], seats=seats, rules={"holes": 2, "tie": "playoff"}))
    assert card.winners == [1]
    assert [(hole, seat, cell.final) for hole, seat, cell in story.shots(card)] == [
        (1, 1, 4),
        (2, 1, 7),
        (2, 2, 7),
    ]


def test_the_race_is_the_gap_to_the_lead_after_each_complete_hole():
    card = tally(game([5, 9], [10, 1], [0, None]))
    assert story.race(card) == {1: {1: 0, 2: 4}, 2: {1: 5, 2: 0}}


def test_someone_who_left_no_longer_leads_the_race():
    card = tally(game([0, 5, 9], [None, 5, 5], seats=(Seating(1, left=1), Seating(2), Seating(3))))
    assert story.race(card)[2] == {2: 0, 3: 4}


@pytest.mark.parametrize("holes, leads", [
    ([[1, 1]], []),
    ([[1, 1], [2, 1]], [(2, 2)]),
    ([[1, 2], [1, 0], [1, 2]], [(1, 1)]),  # caught, but never passed
    ([[1, 2], [5, 0], [1, 1], [0, 9], [1, 1]], [(1, 1), (2, 2), (4, 1)]),
])  # fmt: skip
def test_the_lead_changes_when_someone_new_leads_alone(holes, leads):
    assert story.leads(tally(game(*holes))) == leads


def test_the_comeback_is_the_furthest_that_a_winner_was_behind():
    card = tally(game([0, 3, 30], [0, 5, 0], [20, 0, 0]))
    assert story.comeback(card) == story.Comeback(points=8, hole=2, seat=2)


def test_a_leader_who_leaves_was_not_overtaken():
    card = tally(game([0, 20, 25], [None, 5, 5], seats=(Seating(1, left=1), Seating(2), Seating(3))))
    assert (card.winners, story.comeback(card), story.leads(card)) == ([2], None, [(1, 2)])


def test_a_comeback_is_measured_against_those_who_stayed():
    card = tally(game([0, 20, 25], [None, 9, 1], seats=(Seating(1, left=1), Seating(2), Seating(3))))
    assert story.comeback(card) == story.Comeback(points=5, hole=1, seat=3)


def test_a_latecomer_who_wins_made_no_comeback():
    card = tally(game([0, 20, None], [30, 30, 1], seats=(Seating(1), Seating(2), Seating(3, joined=2))))
    assert (card.winners, story.comeback(card)) == ([3], None)


@pytest.mark.parametrize("last", [[1, 1], [9, None]], ids=["start to finish", "no winner yet"])
def test_no_comeback(last):
    assert story.comeback(tally(game([1, 2], last))) is None


@pytest.mark.parametrize("cards, layout, paired", [
    ("4 4 5 / 6 7 7", "2x3", 0),
    ("JH 4 5 / J 4 6", "2x3", 2),
    ("4 5 6 / 4 5 7 / 4 8 9", "3x3", 1),
])  # fmt: skip
def test_a_column_is_matched_when_it_is_all_of_one_rank(cards, layout, paired):
    assert story.paired_columns(Layout.parse(cards, Rules.parse({"layout": layout}))) == paired


@pytest.mark.parametrize("row, seat, what", [
    (["Q Q Q / Q 4 5", 3], 1, "four queens"),
    ([3, "4 5 6 / 4 5 6"], 2, "every column matched"),
    (["4 5 6 / 4 5 6", "JH J 3 / 4 JS J"], 2, "four jacks"),
    (["7 7 7 / 7 4 5", "8 8 8 / 8 8 5"], 2, "five 8s"),
    (["8 8 8 / 8 4 5", "7 7 7 / 7 4 5"], 1, "four 8s"),
])  # fmt: skip
def test_the_rarest_layout_has_most_of_a_rank_or_else_every_column_matched(row, seat, what):
    shot, said = story.rarest(tally(game(row)))
    assert (shot.seat, said) == (seat, what)


@pytest.mark.parametrize(
    "rival, what", [("7 7 7 7 / 3 4 5 6", "every column matched"), ("7 7 7 7 / 7 4 5 6", "five 7s")]
)
def test_four_matched_columns_are_rarer_than_four_of_a_rank_but_not_five(rival, what):
    for row in ([rival, "3 4 5 6 / 3 4 5 6"], ["3 4 5 6 / 3 4 5 6", rival]):
        assert story.rarest(tally(game(row, rules={"layout": "2x4"})))[1] == what


def test_three_of_a_rank_and_two_matched_columns_are_not_rare():
    assert story.rarest(tally(game(["7 8 7 / 7 8 5", 3]))) is None
