"""Seeded evenings of phones and a server, and the same with each old fault put back into a copy of the code.

A fault that the first seeds miss gets four times as many. SEEDS=50 and FAULT_SEEDS=20 make it shorter.
"""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.measuring import folder
from tests.phones.old_faults import FAULTS
from tests.support.server import ROOT

_PLAY = """
import gc, json, pathlib, sys
from tests.phones.simulation import Stage, evening
with Stage(pathlib.Path(sys.argv[1])) as stage:
    gc.freeze()
    json.dump([evening(stage, seed) | {"seed": seed} for seed in map(int, sys.argv[2:])], sys.stdout)
"""


def outcomes(root, count):
    """With the code that is in `root`, on every core."""

    def play(seeds):
        with folder() as data:
            command = [sys.executable, "-c", _PLAY, data, *map(str, seeds)]
            return json.loads(subprocess.check_output(command, cwd=root))

    cores = os.cpu_count() or 1
    with ThreadPoolExecutor(cores) as pool:
        shares = pool.map(play, (range(first, count, cores) for first in range(cores)))
        return sorted((outcome for share in shares for outcome in share), key=lambda outcome: outcome["seed"])


def with_fault(replacements, count):
    with folder() as root:
        for name in ("scorekeeper", "static", "templates", "tests"):
            shutil.copytree(ROOT / name, root / name)
        shutil.copy(ROOT / "package.json", root)
        for name, old, new in replacements:
            source = (root / name).read_text(encoding="utf-8")
            (root / name).write_text(source.replace(old, new), encoding="utf-8")
        return outcomes(root, count)


def run() -> Iterator[tuple[str, str, str]]:
    count, each = int(os.getenv("SEEDS", "1000")), int(os.getenv("FAULT_SEEDS", "100"))
    played = outcomes(ROOT, count)
    failed = [f"seed {outcome['seed']}, {outcome['kind']}" for outcome in played if "kind" in outcome]
    yield f"of {count:,} evenings, those with a violation", "; ".join([str(len(failed)), *failed]), "0"
    tally = sum((Counter(outcome.get("tally")) for outcome in played), Counter())
    answers = sum(times for what, times in tally.items() if what.startswith("answered"))
    yield "moves, and questions answered", f"{tally.total() - answers:,}, and {answers:,}", ""
    for fault, replacements in FAULTS.items() if each else ():
        for tried in (each, 4 * each):
            if caught := [outcome for outcome in with_fault(replacements, tried) if "kind" in outcome]:
                break
        first = f", first by number {caught[0]['seed'] + 1} ({caught[0]['kind']})" if caught else ""
        yield f"caught: {fault}", f"by {len(caught)} of {tried} seeds{first}", "at least 1"
