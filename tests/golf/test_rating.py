from itertools import combinations
from random import Random

import pytest

from scorekeeper.golf.history.rating import duels, ratings, written


def rated(games):
    return ratings(duels(written(game.items()) for game in games))


def test_two_players_worked_out_on_paper():
    """With 30 wins in 40, the gap d solves 30 − 40 / (1 + e^−d) = 15 d / 2: d = 0.580, or 101 points."""
    games = [{"North": 1, "East": 2}] * 30 + [{"North": 2, "East": 1}] * 10
    assert rated(games) == {"North": (1050, 40), "East": (950, 40)}


def test_a_draw_is_level_and_a_leaver_is_left_out():
    found = rated([{"North": 1, "East": 1, "South": 3, "West": None}])
    assert found["North"] == found["East"] > (1000, 1) > found["South"] and "West" not in found
    assert written([("North", 1), ("East", None)]) is None


def test_one_game_with_no_win_does_not_outrank_a_long_good_record():
    games = [{"North": 1, "East": 2}] * 130 + [{"North": 2, "East": 1}] * 98
    found = rated([*games, {"East": 1, "Port": 2, "South": 3, "West": 4}])
    assert found["North"].value > found["Port"].value


def played(random, count, table):
    """Players 0 to 5 are 3 points a game apart, the best first, with a deviation of 24."""
    for _ in range(count):
        order = sorted(table(), key=lambda player: random.gauss(3 * player, 24))
        yield {str(player): place for place, player in enumerate(order, 1)}


def test_the_order_of_the_games_makes_no_difference():
    random = Random(1)
    games = list(played(random, 50, lambda: random.sample(range(6), random.randint(2, 5))))
    assert rated(games) == rated(games[::-1])


def share_beaten(games, player):
    own = [game for game in games if player in game]
    return sum(len(game) - game[player] for game in own) / sum(len(game) - 1 for game in own)


def pairs_in_order(table, clubs=40):
    """The share that the rating puts in the right order, and that the plain share of rivals beaten does."""
    random, by_rating, by_share = Random(1), [], []
    for _ in range(clubs):
        games = list(played(random, 500, lambda: table(random)))
        found = rated(games)
        shares = {player: share_beaten(games, player) for player in found}
        for better, worse in combinations("012345", 2):
            by_rating.append(found[better].value > found[worse].value)
            by_share.append(shares[better] > shares[worse])
    return sum(by_rating) / len(by_rating), sum(by_share) / len(by_share)


def mixed(random):
    return random.sample(range(6), 4)


def like_with_like(random):
    return mixed(random) if random.random() < 0.2 else random.choice([(0, 1, 2), (3, 4, 5)])


def test_it_finds_the_better_player_after_500_games():
    assert pairs_in_order(mixed)[0] >= 0.93


def test_it_allows_for_who_sat_at_the_table():
    by_rating, by_share = pairs_in_order(like_with_like)
    assert by_rating >= by_share


@pytest.mark.parametrize("count", [1, 100_000])
def test_someone_who_never_loses_still_has_a_rating(count):
    met = dict.fromkeys(duels(["North=1 East=2 South=3"]), count)
    north, east, south = (ratings(met)[name].value for name in ("North", "East", "South"))
    assert 3_000 > north > east == 1_000 > south
