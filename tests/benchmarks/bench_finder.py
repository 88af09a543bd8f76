"""Find my rules, answered by seeded tables with any six-card layout rules. TABLES=50 makes it shorter."""

import os
from collections.abc import Iterator
from statistics import median

from tests.support.tables import interview, random_table, score_alike


def run() -> Iterator[tuple[str, str, str]]:
    count = int(os.getenv("TABLES", "1000"))
    layouts, right, unwarned = [], 0, 0
    for seed in range(count):
        table = random_table(seed)
        inquiry = interview(table)
        alike = score_alike(inquiry.rules, table, seed)
        layouts.append(len(inquiry.answers))
        right += alike
        unwarned += not alike and inquiry.is_sure
    yield f"of {count:,} tables, scored rightly on 300 layouts", f"{right / count:.1%}", "95%"
    yield "layouts asked, median (and most)", f"{median(layouts):g} ({max(layouts)})", "about 15"
    yield "wrong with no warning", f"{unwarned}", "0"
