"""What the benchmarks share."""

import math
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.golf.layouts.cards import RANKS
from tests.support.server import ROOT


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


def demo(data, size):
    command = [
        sys.executable,
        "-m",
        "scorekeeper",
        "demo",
        "--games",
        str(size),
        "--host",
        "127.0.0.1",
        "--data",
        str(data),
    ]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return re.search(r"/i/\w+", printed)[0]


def timed(ask):
    began = time.perf_counter()
    answer = ask()
    assert answer.status == 200, answer.text
    return (time.perf_counter() - began) * 1000
