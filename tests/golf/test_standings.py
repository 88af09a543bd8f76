import pytest

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.facts import Entry, Facts, Seating
from scorekeeper.golf.game.standings import tally
from tests.golf.shorthand import game


def card(*holes, rules=None, **facts):
    return tally(game(*holes, rules={"holes": 3, **(rules or {})}, **facts))


def column(scorecard, name):
    return [getattr(standing, name) for standing in scorecard.standings.values()]


def test_the_lowest_total_wins_after_the_last_hole():
    result = card([5, 9], [5, -2], [1, 1])
    assert (result.status, result.winners, result.current) == ("finished", [2], None)
    assert (column(result, "total"), column(result, "behind")) == ([11, 8], [3, 0])
    assert [standing.seat for standing in result.ranking] == [2, 1]
    assert [result.hole(number) and result.hole(number).number for number in (0, 1, 3, 4)] == [
        None,
        1,
        3,
        None,
    ]


def test_equal_totals_share_a_place():
    result = card([4, 9, 4], rules={"holes": 1})
    assert (column(result, "place"), result.winners) == ([1, 3, 1], [1, 3])


def test_places_count_complete_holes_only():
    result = card([5, 9], [30, None])
    assert (column(result, "total"), column(result, "place")) == ([35, 9], [1, 2])
    assert (result.current.number, result.current.missing, result.winners) == (2, [2], [])


def test_blank_is_not_zero():
    result = card([5, None])
    assert (column(result, "total"), column(result, "place")) == ([5, None], [None, None])


def test_a_gap_keeps_the_game_open():
    assert card([1, 2], [None, 2], [1, 2]).status == "playing"


def test_a_game_finished_early_counts_its_complete_holes():
    result = card([5, 9], [30, None], ended="finished")
    assert (column(result, "total"), result.winners, len(result.played)) == ([5, 9], [1], 1)


def test_an_abandoned_game_has_no_winner():
    result = card([5, 9], ended="abandoned")
    assert (result.status, result.winners, result.current) == ("abandoned", [], None)


def test_hole_rules_wait_for_the_whole_hole():
    rules = {"out_not_lowest": 10, "exact_21": "zero"}
    assert card([21, None], rules=rules).holes[0].cells[1].final == 21
    cell = card([9, 12], rules=rules, went_out={1: 2}).holes[0].cells[2]
    assert (cell.points, cell.final, [change.points for change in cell.adjustments]) == (12, 22, [10])


@pytest.mark.parametrize("second, holes, status", [(19, 3, "playing"), (20, 2, "finished")])
def test_a_limit_ends_the_game_after_the_hole_that_reaches_it(second, holes, status):
    result = card([30, 1], [second, 1], rules={"limit": 50})
    assert (len(result.holes), result.status) == (holes, status)


def test_a_limit_waits_for_every_entry_before_it():
    assert len(card([None, 1], [60, 60], rules={"limit": 50}).holes) == 3


def test_the_latest_hole_that_differs_breaks_a_tie_for_the_win():
    result = card([1, 5, 9, 8], [5, 1, 9, 8], [3, 3, 0, 2], rules={"tie": "last-hole"})
    assert (column(result, "place"), result.winners) == ([2, 1, 3, 3], [2])


def test_the_last_hole_breaks_no_tie_until_the_end():
    assert column(card([1, 5], [5, 1], rules={"tie": "last-hole"}), "place") == [1, 1]


def test_equal_on_every_hole_is_a_shared_win():
    assert card([1, 1], rules={"tie": "last-hole", "holes": 1}).winners == [1, 2]


def test_the_tied_play_off_until_one_is_lowest():
    rules = {"tie": "playoff", "holes": 1}
    holes = [[5, 5, 5, 6], [9, 9, 20, None], [8, 7, None, None]]
    assert card(*holes[:1], rules=rules).current.due == (1, 2, 3)
    assert card(*holes[:2], rules=rules).current.due == (1, 2)
    result = card(*holes, rules=rules)
    assert (result.winners, column(result, "place")) == ([2], [2, 1, 3, 4])
    assert (column(result, "total"), len(result.played)) == ([5, 5, 5, 6], 1)
    assert [(hole.playoff, hole.dealer) for hole in result.holes] == [(False, 1), (True, 2), (True, 1)]


def test_a_tie_before_the_end_starts_no_playoff():
    assert len(card([5, 5], rules={"tie": "playoff"}).holes) == 3


def test_a_latecomer_takes_each_missed_holes_highest_score_unless_given_another():
    seats = (Seating(1), Seating(2), Seating(3, joined=3))
    result = card([4, 9, None], [4, 9, 2], [1, 1, 1], seats=seats, rules={"lowest_bonus": -1})
    assert [(hole.cells[3].points, hole.cells[3].stand_in) for hole in result.holes[:2]] == [
        (9, True),
        (2, False),
    ]
    assert column(result, "total") == [6, 18, 11]


def test_a_latecomer_gets_nothing_for_a_hole_that_is_not_complete():
    result = card([4, None, None], seats=(Seating(1), Seating(2), Seating(3, joined=2)))
    assert list(result.holes[0].cells) == [1]


def test_a_leaver_keeps_their_entries_and_gets_no_place():
    result = card([1, 9, 8], [None, 9, 8], [None, 9, 8], seats=(Seating(1, left=1), Seating(2), Seating(3)))
    assert (column(result, "total"), column(result, "place"), result.winners) == (
        [1, 27, 24],
        [None, 2, 1],
        [3],
    )
    assert [standing.seat for standing in result.ranking] == [3, 2, 1]


def test_the_deal_passes_clockwise_and_skips_empty_chairs():
    seats = (Seating(1, left=2), Seating(2), Seating(3))
    result = card([None] * 3, rules={"holes": 6}, seats=seats, first_dealer=3)
    assert [hole.dealer for hole in result.holes] == [3, 1, 2, 3, 2, 3]


def test_final_totals_from_paper_meet_no_hole_rule():
    result = card([21, 30], rules={"exact_21": "zero"}, totals_only=True)
    assert (result.status, column(result, "total")) == ("finished", [21, 30])


@pytest.mark.parametrize("points", [-200, 0, 500])
def test_bare_points_in_range(points):
    assert Entry.read(None, points, Rules.parse({})) == Entry(points=points)


@pytest.mark.parametrize(
    "layout, points, message",
    [
        (None, -201, "−200 to 500"),
        (None, 501, "−200 to 500"),
        (None, True, "whole number"),
        (None, None, "exactly one"),
        ("A 2 3 / 4 5 6", 3, "exactly one"),
    ],
)
def test_an_entry_is_a_layout_or_points_in_range(layout, points, message):
    with pytest.raises(GolfError, match=message):
        Entry.read(layout, points, Rules.parse({}))


def test_layouts_are_read_and_scored_under_the_games_own_rules():
    rules = Rules.preset("jokers")
    entry = Entry.read("a2k/a7x", None, rules)
    result = tally(Facts(rules, (Seating(1), Seating(2, joined=2)), {(1, 1): entry, (1, 2): entry}))
    assert (entry, column(result, "total")) == (Entry("A 2 K / A 7 X"), [7, 7])
    cell = result.holes[0].cells[1]
    assert (str(cell.layout), cell.points, [item.points for item in cell.items]) == (
        entry.layout,
        7,
        [0, 9, -2],
    )


def test_only_someone_who_played_the_hole_can_have_gone_out():
    seats = (Seating(1), Seating(2, left=1))
    result = card([4, 9], [4, None], seats=seats, went_out={1: 2, 2: 2}, rules={"out_always": 5})
    assert ([hole.went_out for hole in result.holes], column(result, "total")) == ([2, None, None], [8, 14])


def test_a_tie_in_a_game_finished_early_is_broken_on_complete_holes():
    assert card([1, 5], [5, 1], [0, None], rules={"tie": "last-hole"}, ended="finished").winners == [2]


def test_the_deal_goes_on_round_the_table_in_a_playoff():
    assert card([1, 1, 5], [1, 1, 5], [1, 1, 5], rules={"tie": "playoff"}).current.dealer == 1


def test_a_game_finished_before_any_hole_is_complete_has_no_winner():
    assert card([1, None], rules={"tie": "last-hole"}, ended="finished").winners == []


def test_a_hole_that_nobody_plays_is_not_complete_and_the_deal_stays():
    result = card([1, 2], seats=(Seating(1, left=1), Seating(2, left=1)))
    assert [(hole.complete, hole.dealer) for hole in result.holes] == [(True, 1), (False, 1), (False, 1)]


def test_a_hole_rule_applies_when_it_is_the_only_house_rule():
    assert column(card([21, 5], rules={"holes": 9, "exact_21": "zero"}), "total") == [0, 5]


def test_a_bare_zero_is_a_score():
    cell = card([0, 5]).holes[0].cells[1]
    assert (cell.points, cell.final) == (0, 0)
