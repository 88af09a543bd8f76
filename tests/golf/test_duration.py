from datetime import datetime, timedelta

import pytest

from scorekeeper.golf.game.duration import minutes


@pytest.mark.parametrize("holes, taken", [
    ([[0, 1], [5, 5.5], [11, 12]], 12),
    ([[0], [9], [9], [15], [20]], 20),  # out of reach for a while, in the middle
    ([[0, 0, 14], [5, 5], [14, 14, 14], [20, 20, 20]], 20),  # a latecomer's first hole
    ([[0], [50], [100]], 100),
    ([[0, 0], [0, 0], [0, 0]], None),  # from paper
    ([[0], [0.1], [5], [10]], None),  # the first holes waited on a phone
    ([[0], [5], [40], [40]], None),  # the last did
    ([[0], [5], [900], [905]], None),  # finished the next day
    ([[0, 0], [5, 900]], None),
    ([[0, 3]], None),
    ([], None),
])  # fmt: skip
def test_from_the_first_score_to_the_last_where_the_times_can_tell(holes, taken):
    start = datetime(2024, 1, 5, 23, 55)
    entered = [(hole, start + timedelta(minutes=at)) for hole, times in enumerate(holes, 1) for at in times]
    assert minutes(entered) == minutes(entered[::-1]) == taken
