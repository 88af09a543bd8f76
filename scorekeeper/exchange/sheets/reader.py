"""Score sheets as people keep them.

A table is cut into blocks, each under its own header. A block's shape gives drafts of games, still
as text, and the drafts become records once the whole file has shown how it writes dates.
"""

from collections.abc import Iterable
from itertools import chain

from scorekeeper.exchange.reading import MOST_GAMES, Choices, Reading, Unreadable, too_big
from scorekeeper.exchange.sheets import across, down, formulas, running, sides
from scorekeeper.exchange.sheets.blocks import blocks
from scorekeeper.exchange.sheets.building import Builder
from scorekeeper.exchange.sheets.drafts import Draft
from scorekeeper.exchange.sheets.table import Table


def read(tables: Iterable[Table], choices: Choices) -> Reading:
    reading = Reading("sheet")
    drafts: list[Draft] = []
    for table in tables:
        before = len(drafts)
        checked = Table(table.name, formulas.checked(table, reading)) if table.has_formulas else table
        for block in chain.from_iterable(map(sides.apart, blocks(checked, reading))):
            for draft in (across if block.across else down).drafts(block, reading):
                running.settle(draft, reading)
                drafts += [draft] if draft.players else []
                if len(drafts) > MOST_GAMES:
                    raise too_big(f"{MOST_GAMES:,} games")
        if table.name and len(drafts) == before:
            reading.warnings.add(table.name, "No games were found on this sheet.")
    if not drafts and not reading.errors:
        raise Unreadable(
            "No scores were found in that. A score sheet needs a header row: Hole and the players’ names, "
            "or Player and the holes’ numbers. For totals only, it needs Date and the names, "
            "or Player and each game’s date."
        )
    builder = Builder(drafts, reading, choices)
    drafts.reverse()
    while drafts:  # each is let go as its record is made
        builder.add(drafts.pop())
    builder.finish()
    return reading
