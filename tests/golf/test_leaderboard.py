import pytest

from scorekeeper.golf.leaderboard import Finish, leaderboard


def board(*games):
    """Each game is a total for each player."""
    tables = [
        [
            Finish(name, 1 + sum(other < total for other in game.values()), total)
            for name, total in game.items()
        ]
        for game in games
    ]
    return {name: (each.place, each.beaten, each.rivals) for name, each in leaderboard(tables).items()}


def test_a_small_table_is_no_handicap():
    found = board({"N": 1, "E": 2}, {"S": 1, "W": 2, "P": 3, "A": 4}, {"W": 1, "S": 2, "P": 3, "A": 3})
    assert found == {
        "N": (1, 1, 1),
        "S": (2, 5, 6),
        "W": (2, 5, 6),
        "P": (4, 1.5, 6),
        "A": (5, 0.5, 6),
        "E": (6, 0, 1),
    }


@pytest.mark.parametrize("other_table, winners", [
    ({"S": 1, "W": 2, "P": 3}, ["S"]),  # beat more
    ({"S": 30, "W": 34}, ["N"]),  # by more
    ({"S": 30, "W": 35}, ["N", "S"]),
])  # fmt: skip
def test_equal_shares(other_table, winners):
    assert [
        name for name, (place, *_) in board({"N": 1, "E": 6}, other_table).items() if place == 1
    ] == winners


def test_one_lucky_game_does_not_win_a_long_night():
    found = board({"N": 1, "E": 2}, {"N": 1, "E": 2}, {"S": 1, "N": 2, "E": 3}, {"W": 1})
    assert found == {"N": (1, 3, 4), "E": (2, 0, 4), "S": (None, 2, 2)}
