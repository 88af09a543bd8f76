import pytest

from scorekeeper.golf.history.statistics import form, mean_score, streaks


@pytest.mark.parametrize(
    "results, current, longest",
    [("", 0, 0), ("LL", 0, 0), ("WWL", 0, 2), ("LW", 1, 1), ("WWWLWLLLLWW", 2, 3)],
)
def test_a_streak_is_wins_in_a_row_and_a_loss_ends_it(results, current, longest):
    assert streaks([result == "W" for result in results]) == (current, longest)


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
