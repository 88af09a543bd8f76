"""What the benchmarks share."""

import math
import re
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


def status_of(server):
    return Path(f"/proc/{server.process.pid}/status").read_text()


def megabytes(status, field):
    """From a Linux process's status: VmRSS is its resident size, and VmHWM the peak of that."""
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6
