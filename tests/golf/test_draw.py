from collections import Counter
from itertools import combinations
from random import Random

import pytest

from scorekeeper.golf import GolfError
from scorekeeper.golf.history.draw import by_standing, draw, table_sizes

PEOPLE = "ABCDEFGHIJKLMNOP"


def repeats(tables, earlier):
    return sum({*pair} <= {*old} for table in tables for pair in combinations(table, 2) for old in earlier)


def every_seating(people, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(people, sizes[0]):
        for rest in every_seating([each for each in people if each not in table], sizes[1:]):
            yield [table, *rest]


@pytest.mark.parametrize("people, size, sizes", [
    (12, 4, [4, 4, 4]),
    (13, 4, [4, 3, 3, 3]),
    (9, 4, [3, 3, 3]),
    (5, 4, [3, 2]),
    (3, 6, [3]),
    (7, 2, [3, 2, 2]),  # nobody sits alone
])  # fmt: skip
def test_table_sizes(people, size, sizes):
    assert table_sizes(people, size) == sizes


def test_any_number_of_people_sit_evenly():
    for people in range(2, 100):
        for size in range(2, 17):
            sizes = table_sizes(people, size)
            assert sum(sizes) == people and 2 <= sizes[-1] <= sizes[0] <= min(sizes[-1] + 1, max(size, 3))


@pytest.mark.parametrize(
    "people, size, error",
    [("", 4, "two players"), ("AA", 4, "two players"), ("AB", 1, "2 to 16"), ("AB", 17, "2 to 16")],
)
def test_a_draw_that_cannot_be_made_says_why(people, size, error):
    with pytest.raises(GolfError, match=error):
        draw(people, size, 1)


def test_the_seed_decides_and_the_order_of_the_ticks_does_not():
    first = draw(PEOPLE, 4, "key")
    assert draw(PEOPLE[::-1], 4, "key") == first != draw(PEOPLE, 4, "other")
    assert draw(PEOPLE[::-1], 4, 2, first[::-1]) == draw(PEOPLE, 4, 2, first)


def test_a_first_draw_favours_no_company():
    company = Counter(frozenset(table) for seed in range(600) for table in draw("ABCD", 2, seed))
    assert len(company) == 6 and all(160 < times < 240 for times in company.values())


@pytest.mark.parametrize("people, size, rounds", [(16, 4, 3), (9, 3, 4), (8, 2, 4)])
def test_nobody_meets_twice_while_that_can_be_helped(people, size, rounds):
    earlier = []
    for seed in range(rounds):
        tables = draw(PEOPLE[:people], size, seed, earlier)
        assert repeats(tables, earlier) == 0
        earlier += tables


def test_twelve_at_three_tables_repeat_one_pair_a_table():
    first = draw(PEOPLE[:12], 4, 1)
    assert repeats(draw(PEOPLE[:12], 4, 2, first), first) == 3


@pytest.mark.parametrize("seed", range(3))
def test_no_seating_is_better_though_people_come_and_go(seed):
    chance, earlier = Random(seed), []
    for turn in range(4):
        here, size = chance.sample(PEOPLE[:9], chance.randint(4, 9)), chance.randint(3, 5)
        tables, sizes = draw(here, size, turn, earlier), table_sizes(len(here), size)
        assert sorted(each for table in tables for each in table) == sorted(here)
        assert list(map(len, tables)) == sizes
        assert repeats(tables, earlier) == min(repeats(each, earlier) for each in every_seating(here, sizes))
        earlier += tables


def test_by_standing_skips_who_has_left_and_seats_newcomers_last():
    assert by_standing("ABCDEFG", 3, "FXDBAE") == [list("FDB"), list("AE"), list("CG")]
