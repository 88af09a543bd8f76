"""Find my rules, answered by seeded tables of one to five house rules. TABLES=50 makes it shorter."""

import os
from collections.abc import Iterator
from statistics import median

from tests.support.tables import interview, random_table, score_alike


def run() -> Iterator[tuple[str, str, str]]:
    count = int(os.getenv("TABLES", "1000"))
    screens, right, unwarned = [], 0, 0
    tables = [(seed, random_table(seed)) for seed in range(count)]
    # Like tables one after another, so that the finder's caches serve.
    for seed, table in sorted(tables, key=lambda pair: (str(pair[1].card_values), str(pair[1]))):
        finding, shown = interview(table)
        alike = score_alike(finding.rules, table, seed)
        screens.append(shown)
        right += alike
        unwarned += finding.is_sure and not alike
    yield f"of {count:,} tables, scored rightly on 300 layouts", f"{right / count:.1%}", "95%"
    yield "screens, median (and most)", f"{median(screens):g} ({max(screens)})", "10"
    yield "wrong with no warning", f"{unwarned / count:.1%}", "under 1%"
