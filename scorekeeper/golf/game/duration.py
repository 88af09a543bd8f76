"""How long a game took, going by when its scores came in."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import pairwise

_QUICKEST_HOLE = timedelta(seconds=30)
_LONGEST_PAUSE = timedelta(hours=1)


def minutes(entered: Iterable[tuple[int, datetime]]) -> int | None:
    """From the first score to the last. `entered` is each entry's hole, and the time of its first version.

    None where the times cannot tell: the game was put aside, or its first or last holes arrived together,
    as they do from paper, a file or a phone that was out of reach.
    """
    entries = sorted(entered, key=lambda entry: entry[1])
    times = [time for _, time in entries]
    holes = sorted(dict(reversed(entries)).values())  # when each had its first score
    if len(holes) < 2 or min(holes[1] - holes[0], holes[-1] - holes[-2]) < _QUICKEST_HOLE:
        return None
    if any(later - earlier > _LONGEST_PAUSE for earlier, later in pairwise(times)):
        return None
    return max(1, round((times[-1] - times[0]) / timedelta(minutes=1)))
