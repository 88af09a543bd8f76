"""Games that stand side by side under one header row."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from scorekeeper.exchange.reading import too_big
from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.blocks import Block, title_date
from scorekeeper.exchange.sheets.table import Row
from scorekeeper.golf.words import t

_MOST_SIDES = 200


def apart(block: Block) -> Iterator[Block]:
    """A block for each. Columns to the left of the first belong to them all."""
    cuts = [] if block.is_export else _cuts(block)
    if not cuts:
        yield block
        return
    if len(cuts) > _MOST_SIDES:
        raise too_big(t("The limit is {most} games side by side.", most=_MOST_SIDES))
    parts = (_split(rows, cuts) for rows in ([block.header], block.titles, block.rows))
    for headers, titles, rows in zip(*parts, strict=True):
        yield replace(
            block, header=headers[0], date=title_date(titles) or block.date, titles=[], rows=rows, roles={}
        )


def _cuts(block: Block) -> list[int]:
    """Where a label such as "Hole" comes round again, or else the whole run of names."""
    labels = {at: cells.plain(text) for at, text in block.header.cells.items()}
    counts = Counter(labels.values())
    opening = ("player",) if block.across else ("date", "hole", "round", "game")
    kinds = block.labels | {at: cells.heading(labels[at]) for at in list(labels)[:1]}
    repeated = [label for at, label in labels.items() if kinds[at] in opening and counts[label] > 1]
    names = [label for at, label in labels.items() if not block.labels[at]]
    run = list(dict.fromkeys(names))
    if not block.across and 1 < len(run) < len(names) and names == run * counts[run[0]]:
        repeated.append(run[0])
    return [at for at, label in labels.items() if label in repeated[:1]]


def _split(rows: list[Row], cuts: list[int]) -> list[list[Row]]:
    sides: list[list[Row]] = [[] for _ in cuts]
    for row in rows:
        parts: dict[int, dict[int, str]] = {}
        for at, text in row.cells.items():
            parts.setdefault(bisect(cuts, at) - 1, {})[at] = text
        shared = parts.pop(-1, {})
        for side, own in parts.items():
            sides[side].append(Row(row.number, shared | own))
    return sides
