"""Score sheets as people keep them.

A table is cut into blocks, each under its own header, and `columns` gives each column a role. By those
roles a block's rows give drafts of games, still as text. The drafts become records once the whole file
has shown how it writes dates.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from scorekeeper.exchange.reading import MOST_GAMES, Choices, Reading, Unreadable, too_big
from scorekeeper.exchange.sheets import across, columns, doubts, down, sides
from scorekeeper.exchange.sheets.blocks import blocks
from scorekeeper.exchange.sheets.building import Builder
from scorekeeper.exchange.sheets.drafts import Draft
from scorekeeper.exchange.sheets.table import Table

_NO_SCORES = (
    "No scores were found in that. Under a row of headings, a score sheet needs a column for each player, "
    "or else a column of names and one or more of scores."
)


def read(tables: Iterable[Table], choices: Choices) -> Reading:
    reading = Reading("sheet")
    drafts: list[Draft] = []
    for table in tables:
        before = len(drafts)
        for draft in _drafts(table, choices, reading):
            drafts += [draft] if doubts.settle(draft, reading) else []
            if len(drafts) > MOST_GAMES:
                raise too_big(f"{MOST_GAMES:,} games")
        if table.name and len(drafts) == before:
            reading.warnings.add(table.name, "No games were found on this sheet.")
    if not reading.columns:
        raise Unreadable(_NO_SCORES)
    if not drafts and not reading.errors:
        reading.errors.add("", _NO_SCORES)  # giving the columns other roles may mend it
    doubts.check_players(drafts, choices, reading)
    doubts.check_small_games(drafts, reading)
    Builder(drafts, reading, choices).build()
    return reading


def _drafts(table: Table, choices: Choices, reading: Reading) -> Iterator[Draft]:
    for block in chain.from_iterable(map(sides.apart, blocks(table, reading))):
        columns.assign(block, choices, reading)
        block.rows = list(doubts.without_repeats(block, reading))
        if (name_at := block.column("names")) is not None:
            yield from across.drafts(block, name_at, reading)
        elif block.columns("player"):
            yield from down.drafts(block, reading)
