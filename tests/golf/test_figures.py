import pytest

from scorekeeper.golf import Rules
from scorekeeper.golf.game.facts import Seating
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.history.figures import (
    GameFigures,
    SeatFigures,
    counted,
    figures,
    kind_name,
    kind_of,
    rules_of,
)
from tests.golf.shorthand import game


def figures_of(*holes, **options):
    facts = game(*holes, **options)
    return figures(facts, tally(facts))


@pytest.mark.parametrize("preset, kind, name", [
    ("standard", "2x3-standard", "six-card"),
    ("wild-night", "2x3-standard", "six-card"),
    ("nine-card", "3x3-standard", "nine-card"),
    ("play-nine", "2x4-play-nine", "eight-card Play Nine"),
])  # fmt: skip
def test_a_kind_is_a_layout_and_a_deck(preset, kind, name):
    assert (kind_of(Rules.preset(preset)), kind_of(rules_of(kind)), kind_name(kind)) == (kind, kind, name)


def test_the_figures_of_a_finished_game():
    whole, seats = figures_of([4, 11, 20], [12, -1, 9])
    assert whole == GameFigures(
        "2x3-standard", table_size=3, best_total=10, best_hole=-1, worst_hole=20, margin=6, comeback=7
    )
    assert seats[2] == SeatFigures(holes=2, hole_sum=10, scores="11 -1")


@pytest.mark.parametrize("ended", [None, "abandoned"])
def test_a_game_that_is_not_finished_counts_for_nothing(ended):
    assert figures_of([4, 9], [4, None], ended=ended) == (GameFigures(), {1: SeatFigures(), 2: SeatFigures()})


@pytest.mark.parametrize("row, margin", [([4], None), ([4, 4, 9], None), ([5, 4], 1)])
def test_only_a_win_over_someone_has_a_margin(row, margin):
    whole, _ = figures_of(row)
    assert (whole.margin, whole.comeback) == (margin, None)


def test_a_total_of_nothing_is_still_a_total():
    assert figures_of([0, 5])[0].best_total == 0


def test_a_leavers_holes_count_but_they_are_not_part_of_the_table():
    whole, seats = figures_of([1, 5], [None, 5], seats=(Seating(1, left=1), Seating(2)))
    assert (whole.table_size, whole.best_total, whole.best_hole, seats[1].scores) == (1, 10, 1, "1")


def test_a_latecomers_total_sets_no_record():
    whole, seats = figures_of([5, None, 5], [9, 0, 8], seats=(Seating(1), Seating(2, joined=2), Seating(3)))
    assert (whole.best_total, seats[2].scores) == (13, "0")


def test_there_is_no_best_total_when_nobody_played_the_whole_game():
    whole, _ = figures_of([5, None], [None, 5], seats=(Seating(1, left=1), Seating(2, joined=2)))
    assert whole.best_total is None


def test_final_totals_are_in_no_figure_about_holes():
    whole, seats = figures_of([40, 55], totals_only=True)
    assert (whole.best_total, whole.best_hole, whole.worst_hole, seats[1]) == (40, None, None, SeatFigures())


def test_a_holes_score_is_the_one_after_its_rules():
    whole, seats = figures_of([21, 5], rules={"exact_21": "zero"})
    assert (whole.best_hole, seats[1].hole_sum, seats[1].scores) == (0, 0, "0")


def test_figures_about_cards_rest_on_layouts_and_not_on_bare_points():
    _, seats = figures_of(["7 JH 4 / 7 2 4"], [3], ["5 6 Q / 5 6 K"], rules={"one_eyed_jack": 1})
    assert seats[1] == SeatFigures(3, 12, "-1 3 10", layouts=2, paired=4)


def test_stored_scores_are_counted_across_seats():
    assert counted(["4 -2 4", "", "4"]) == {"4": 3, "-2": 1}
