from fractions import Fraction
from random import Random

import pytest

from scorekeeper.golf.history.leaderboard import Finish, leaderboard

ORDERS = ("points", "total", "wins")


def table(totals, holes=9):
    return [
        Finish(name, 1 + sum(other < total for other in totals.values()), total, holes)
        for name, total in totals.items()
    ]


def board(*games, order="points"):
    """Each game is written as "N1 E2": a letter for each player, and their total."""
    return leaderboard([table({each[0]: int(each[1:]) for each in game.split()}) for game in games], order)


def places(found):
    return " ".join(f"{each.player}{each.place or '-'}" for each in found.tallies)


def reasons(found):
    return {each.player: (each.reason.by, "".join(each.reason.over)) for each in found.tallies if each.reason}


def test_a_point_for_each_player_beaten_and_a_half_for_a_draw():
    found = board("N1 E2 S3", "N5 E5 S9")
    assert [(each.points, each.wins, each.total) for each in found.tallies] == [
        (3.5, 2, 6),
        (2.5, 1, 7),
        (0, 0, 12),
    ]
    assert found[1:] == ("points", None, None)


def test_a_small_table_is_no_handicap():
    found = board("N1 E2", "S1 W2 P3 A4", "W1 S2 P3 A3")
    assert places(found) == "N1 S2 W2 P4 A5 E6"
    assert [each.points_a_game for each in found.tallies] == [3, 2.5, 2.5, 0.75, 0.25, 0]
    assert (found.measure, found.usual_size) == ("points_a_game", 4)


@pytest.mark.parametrize(
    "order, expected", [("points", "E1 N2 S3 W4"), ("total", "S1 E2 W3 N4"), ("wins", "N1 E2 S3 W4")]
)
def test_each_order_can_have_its_own_winner(order, expected):
    found = board(
        "N10 E11 S12 W13",
        "N10 E11 S12 W13",
        "E20 S21 W22 N90",
        "S0 E20 W21 N90",
        "N1 E2 W3 S4",
        "E1 W2 S3 N4",
        order=order,
    )
    assert (places(found), found.measure) == (expected, order)


@pytest.mark.parametrize("order, games, expected, why", [
    ("points", ["N1 E9", "N5 E4"], "N1 E2", {"N": ("total", "E")}),
    ("points", ["N1 E2", "N2 E1"], "E1 N1", {}),
    ("points", ["N1 E6", "S30 W34"], "N1 S2 W3 E4", {"N": ("margin", "S"), "W": ("margin", "E")}),
    ("points", ["N1 E6", "S1 W2 P2"], "S1 N2 P3 W3 E5", {"S": ("points", "N")}),
    ("points", ["N0 E9", "S1 W2", "P1 A2"], "N1 P2 S2 A4 W4 E6",
        {"N": ("margin", "PS"), "A": ("margin", "E"), "W": ("margin", "E")}),
    ("total", ["N1 E2", "N1 E2", "N4 E2"], "N1 E2", {"N": ("wins", "E")}),
    ("wins", ["N1 E9", "N5 E4"], "N1 E2", {"N": ("total", "E")}),
    ("wins", ["N4 E9", "S5 N6 E7"], "N1 S1 E3", {}),
    ("wins", ["N2 E9", "S5 N6 E7"], "N1 S2 E3", {"N": ("total_a_game", "S")}),
])  # fmt: skip
def test_equal_figures(order, games, expected, why):
    found = board(*games, order=order)
    assert (places(found), reasons(found)) == (expected, why)


@pytest.mark.parametrize("order", ORDERS)
def test_one_lucky_game_does_not_win_a_long_night(order):
    assert places(board("N5 E9", "N5 E9", "S1 N2 E3", "W1", order=order)) == "N1 E2 S-"


def test_missing_a_game_or_playing_a_short_one_lowers_no_total():
    games = [table({"N": 36, "E": 45}), table({"N": 36, "E": 45}), table({"S": 18, "W": 21}, holes=3)]
    found = leaderboard(games, "total")
    assert [(each.player, each.total_a_game) for each in found.tallies] == [
        ("N", 36),
        ("E", 45),
        ("S", 54),
        ("W", 63),
    ]
    assert (found.measure, found.usual_holes) == ("total_a_game", 9)


@pytest.mark.parametrize("order", ORDERS)
def test_a_night_with_no_contest_has_an_empty_board(order):
    assert board(order=order).tallies == board("N1", order=order).tallies == []


def nights():
    chance = Random(1)
    for _ in range(600):
        people, top = "NESWPAFULIOR"[: chance.randint(2, 12)], chance.choice([2, 6, 90])
        seated = (chance.sample(people, chance.randint(1, len(people))) for _ in range(chance.randint(1, 7)))
        yield [
            table({who: chance.randint(-2, top) for who in each}, chance.choice([9, 9, 3])) for each in seated
        ]


def by_share_of_rivals_beaten(games):
    """The order that released nights were won by."""
    marks, played = {}, {}
    for who in {own.player for game in games if len(game) > 1 for own in game}:
        seats = [(own, game) for game in games for own in game if own.player == who and len(game) > 1]
        duels = [(own, rival) for own, game in seats for rival in game if rival != own]
        halves = sum((own.place < rival.place) + (own.place <= rival.place) for own, rival in duels)
        marks[who] = (
            Fraction(halves, len(duels)),
            halves,
            sum(rival.total - own.total for own, rival in duels),
        )
        played[who] = len(seats)
    ranked = [who for who in marks if played[who] > 1 or max(played.values()) < 3]
    return {who: 1 + sum(marks[other] > marks[who] for other in ranked) for who in ranked}


def test_no_past_night_changes_its_order():
    for games in nights():
        found = {each.player: each.place for each in leaderboard(games).tallies if each.place}
        assert found == by_share_of_rivals_beaten(games)


@pytest.mark.parametrize("order", ORDERS)
def test_figures_run_in_order_and_equal_ones_in_different_places_have_a_true_reason(order):
    def better(one, other, measure):
        return (getattr(one, measure) - getattr(other, measure)) * (-1 if "total" in measure else 1)

    for games in nights():
        found = leaderboard(games, order)
        ranked = [each for each in found.tallies if each.place]
        for own in ranked:
            lower = [each for each in ranked if each.place > own.place]
            assert all(better(own, each, found.measure) >= 0 for each in lower)
            level = [
                each
                for each in lower
                if each.place == lower[0].place and not better(own, each, found.measure)
            ]
            assert [each.player for each in level] == list(own.reason.over if own.reason else ())
            assert all(better(own, each, own.reason.by) > 0 for each in level)
