"""Prints every benchmark's figures: `python -m tests.benchmarks [NAME]...`

A benchmark is a module `bench_NAME.py` here, whose `run()` yields (what, measured, target) as text.
"""

import compileall
import importlib
import sys
from pathlib import Path

compileall.compile_dir(Path(__file__).parents[2] / "scorekeeper", quiet=1)  # as installing it would
every = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
for name in sys.argv[1:] or every:
    if name not in every:
        sys.exit(f"There is no benchmark called {name}. Choose from: {', '.join(every)}.")
    print(f"\n## {name}\n\n| what | measured | target |\n| --- | --- | --- |", flush=True)
    for row in importlib.import_module(f"tests.benchmarks.bench_{name}").run():
        print(f"| {' | '.join(row)} |", flush=True)
