"""What the benchmarks share."""

import math
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.golf.cards import RANKS


def p95(values):
    return sorted(values)[math.ceil(len(values) * 0.95) - 1]


def layout(chance):
    """Six cards from a shuffled deck."""
    return "{} {} {} / {} {} {}".format(*chance.sample(list(RANKS) * 4, 6))


@contextmanager
def folder():
    with TemporaryDirectory(prefix="scorekeeper-bench-") as path:
        yield Path(path)
