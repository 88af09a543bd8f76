import pytest

from scorekeeper.golf import GolfError, Rules, settle


@pytest.mark.parametrize(
    "scores, went_out, rules, totals",
    [
        ([12, 21, 21], 0, {}, (12, 21, 21)),
        ([21, 20, 22], None, {"exact_21": "zero"}, (0, 20, 22)),
        ([12, 9], 0, {"out_not_lowest": 10}, (22, 9)),
        ([12, 9], 1, {"out_not_lowest": 10}, (12, 9)),
        ([12, 9], None, {"out_not_lowest": 10}, (12, 9)),
        ([12, 9], 0, {"out_not_lowest": "double"}, (24, 9)),
        ([-1, -4], 0, {"out_not_lowest": "double"}, (-1, -4)),
        ([12, 9], 0, {"out_not_lowest": "double-plus-5"}, (29, 9)),
        ([-1, -4], 0, {"out_not_lowest": "double-plus-5"}, (4, -4)),
        ([12, 9, 30], 0, {"out_not_lowest": "worst"}, (30, 9, 30)),
        ([7, 9], 0, {"out_lowest": -5}, (2, 9)),
        ([7, 9], 0, {"out_lowest": "zero"}, (0, 9)),
        ([-3, 9], 0, {"out_lowest": "zero"}, (-3, 9)),
        ([12, 9], 0, {"out_always": -2}, (10, 9)),
        ([9, 9], 0, {"out_lowest": -5, "out_not_lowest": 10}, (4, 9)),
        ([9, 9], 0, {"out_lowest": -5, "out_not_lowest": 10, "out_tie": "not-lowest"}, (19, 9)),
        ([8, 9], 0, {"out_lowest": -5, "out_tie": "not-lowest"}, (3, 9)),
        ([4, 4, 9], None, {"lowest_bonus": -3}, (1, 1, 9)),
        ([4, 9, 9], None, {"tie_penalty": 5}, (4, 14, 14)),
        # Each rule sees the scores as the one before left them.
        ([21, 5], 0, {"exact_21": "zero", "out_lowest": -5, "out_not_lowest": 10}, (-5, 5)),
        ([10, 9], 0, {"out_always": -1, "lowest_bonus": -3, "tie_penalty": 5}, (11, 11)),
        ([], None, {"lowest_bonus": -3}, ()),
    ],
)
def test_hole_rules(scores, went_out, rules, totals):
    assert settle(scores, went_out, Rules.parse(rules)).totals == totals


def test_each_adjustment_has_its_reason():
    rules = Rules.parse(
        {"exact_21": "zero", "out_not_lowest": 10, "out_always": 1, "lowest_bonus": -3, "tie_penalty": 5}
    )
    assert settle([4, 21, 15], 0, rules).adjustments == (
        (1, -21, "Exactly 21", "exact_21"),
        (0, 10, "Went out, but not lowest", "out_not_lowest"),
        (0, 1, "Went out", "out_always"),
        (1, -3, "Lowest of the hole", "lowest_bonus"),
        (0, 5, "Same score as another player", "tie_penalty"),
        (2, 5, "Same score as another player", "tie_penalty"),
    )
    lowest = settle([4, 9], 0, Rules.parse({"out_lowest": -5}))
    assert lowest.adjustments == ((0, -5, "Went out lowest", "out_lowest"),)


@pytest.mark.parametrize("went_out", [-1, 2])
def test_only_a_player_can_go_out(went_out):
    with pytest.raises(GolfError, match="cannot have gone out"):
        settle([1, 2], went_out, Rules.parse({}))
