"""Seeded evenings of the real ledger against the real app: `python -m tests.phones.simulation FIRST [LAST]`.

js/evening.js plays one, js/moves.js lists what can happen in it, and js/oracle.js judges it.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.phones.stage import Stage

MOVES = range(45)


def evening(stage, seed, moves=MOVES):
    """With `kind`, `said` and `history` if a promise was broken, and otherwise a `tally` of what happened."""
    return stage.play("return simulate(world, data.seed, data.moves)", seed=seed, moves=list(moves))


def shortened(stage, seed, failure):
    """The failure in words, after leaving out every run of moves that it does not need."""
    moves, size = list(MOVES), len(MOVES)
    while size := size // 2:
        for at in reversed(range(0, len(moves), size)):
            fewer = moves[:at] + moves[at + size :]
            if (outcome := evening(stage, seed, fewer)).get("kind") == failure["kind"]:
                moves, failure = fewer, outcome
    return "\n  ".join([f"Seed {seed}: {failure['said']}", *failure["history"]])


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Stage(Path(folder)) as stage:
        for seed in range(int(sys.argv[1]), int(sys.argv[-1]) + 1):
            if "kind" in (outcome := evening(stage, seed)):
                print(shortened(stage, seed, outcome), flush=True)
