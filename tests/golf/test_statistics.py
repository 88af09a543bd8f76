import pytest

from scorekeeper.golf.statistics import bands, costs, form, mean_score, streaks


@pytest.mark.parametrize(
    "results, current, longest",
    [("", 0, 0), ("LL", 0, 0), ("WWL", 0, 2), ("LW", 1, 1), ("WWWLWLLLLWW", 2, 3)],
)
def test_a_streak_is_wins_in_a_row_and_a_loss_ends_it(results, current, longest):
    assert streaks([result == "W" for result in results]) == (current, longest)


def test_scores_are_banded_in_fives_and_empty_bands_between_are_kept():
    assert bands({"-1": 1, "0": 2, "4": 3, "10": 4}) == [(-5, -1, 1), (0, 4, 5), (5, 9, 0), (10, 14, 4)]
    assert bands({}) == []


@pytest.mark.parametrize("width, wider", [(5, 10), (10, 20), (20, 50), (50, 100), (100, 500)])
def test_bands_widen_rather_than_number_more_than_twelve(width, wider):
    low, high = -width - 1, 10 * width
    twelve = bands({str(low): 1, str(high - 1): 1})
    assert (len(twelve), twelve[0]) == (12, (-2 * width, -width - 1, 1))
    assert {band.high - band.low + 1 for band in bands({str(low): 1, str(high): 1})} == {wider}


def test_a_ranks_cost_adds_up_over_the_values_that_it_has_had():
    assert costs({"Q=10": 2, "Q=12": 1, "2=2": 3, "2=-2": 1}) == [("Q", 3, 32), ("2", 4, 4)]


def test_only_ranks_that_cost_points_are_listed_dearest_first_and_then_by_name():
    loose = {"A=1": 1, "K=0": 9, "2=-2": 4, "Q=10": 1, "J=10": 1, "9=9": 2}
    assert [cost.rank for cost in costs(loose)] == ["9", "J", "Q", "A"]


def test_form_has_a_point_for_each_of_a_few_games():
    assert form([(45, 9), (5, 2)]) == [(0, 0, 5), (1, 1, 2.5)]
    assert form([]) == []


def test_form_cuts_many_games_into_twelve_runs_of_nearly_equal_length():
    spells = form([(9, 9)] * 30)
    assert [spell.last - spell.first + 1 for spell in spells] == [2, 3] * 6
    assert [at for spell in spells for at in range(spell.first, spell.last + 1)] == list(range(30))


def test_a_runs_mean_is_over_its_holes_and_not_its_games():
    assert {spell.mean for spell in form([(90, 9), (0, 1)] * 12)} == {9}


def test_the_mean_score_counts_every_hole():
    assert (mean_score({"10": 3, "-2": 1}), mean_score({})) == (7, None)
