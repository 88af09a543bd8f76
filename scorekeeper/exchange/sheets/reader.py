"""Score sheets as people keep them.

A table is cut into blocks, each under its own header, and `columns` gives each column a role. By those
roles a block's rows give drafts of games, still as text. That is the one guess: `judging` asks a question
if it makes no sense. The drafts become records once the whole file has shown how it writes dates.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from scorekeeper.exchange.reading import MOST_GAMES, Choices, Mend, Reading, Unreadable, too_many_games
from scorekeeper.exchange.sheets import across, columns, doubts, down, judging, listed, sides
from scorekeeper.exchange.sheets.blocks import blocks
from scorekeeper.exchange.sheets.building import Builder
from scorekeeper.exchange.sheets.drafts import Draft
from scorekeeper.exchange.sheets.regrouping import regrouped
from scorekeeper.exchange.sheets.table import NO_RESULT, Row, Table
from scorekeeper.golf.words import marked, t

_ROWS_SHOWN = 6
_NO_SCORES = marked(
    "No scores were found in that. Under a row of headings, a score sheet needs a column for each player, "
    "or else a column of names and one or more of scores."
)


def read(tables: Iterable[Table], choices: Choices) -> Reading:
    reading = Reading("sheet")
    drafts: list[Draft] = []
    for table in tables:
        before, rows = len(drafts), _corrected(table, choices, reading)
        first_rows = list(islice(rows, _ROWS_SHOWN))
        if first_rows and not first_rows[0].number:
            reading.supplied |= listed.headings()
        if not drafts:
            reading.first_rows = [
                (row.number, {at: text.lstrip(NO_RESULT) for at, text in row.cells.items()})
                for row in first_rows
            ]
        found = _drafts(Table(table.name, chain(first_rows, rows)), choices, reading)
        for draft in regrouped(found, choices):
            drafts += [draft] if doubts.settle(draft, choices, reading) else []
            if len(drafts) > MOST_GAMES:
                raise too_many_games()
        if table.name and len(drafts) == before:
            reading.warnings.add(table.name, t("No games were found on this sheet."))
    if not reading.columns:
        raise Unreadable(t(_NO_SCORES))
    if not (drafts or reading.errors or choices.zeros):
        reading.errors.add("", t(_NO_SCORES))  # giving the columns other roles may mend it
    judging.judge(drafts, choices, reading)
    Builder(drafts, reading, choices).build()
    return reading


def _corrected(table: Table, choices: Choices, reading: Reading) -> Iterator[Row]:
    """With the user's corrections in place, so that all that follows reads them as the sheet's own."""
    corrections: dict[int, dict[int, str]] = {}
    for address, text in choices.cells.items():
        if place := table.place(address):
            corrections.setdefault(place[0], {})[place[1]] = text
    for row in table.rows:
        if own := corrections.get(row.number):
            for at, text in own.items():
                reading.mends[table.address(row.number, at)] = Mend(table.where(row.number, at), text)
            row = Row(row.number, {at: text for at, text in sorted((row.cells | own).items()) if text})
        yield from [row] if row.cells else []


def _drafts(table: Table, choices: Choices, reading: Reading) -> Iterator[Draft]:
    for block in chain.from_iterable(map(sides.apart, blocks(table, reading))):
        columns.assign(block, choices, reading)
        if block.columns("hole") or choices.scores in (None, "games"):  # two holes may well score the same
            block.rows = list(doubts.without_repeats(block, reading))
        if (name_at := block.column("names")) is not None:
            yield from across.drafts(block, name_at, choices, reading)
        elif block.columns("player"):
            yield from down.drafts(block, choices, reading)
