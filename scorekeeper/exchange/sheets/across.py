"""Sheets with a column of names. A row is one player's hole, game, or several games."""

from collections.abc import Iterator
from itertools import pairwise

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.blocks import Block, game_columns
from scorekeeper.exchange.sheets.drafts import END, Draft, Player
from scorekeeper.exchange.sheets.table import Row, Written
from scorekeeper.golf.words import quoted

Side = dict[int, tuple[int, bool]]  # by column: a hole, and whether this is the total after it


def drafts(block: Block, name_at: int, reading: Reading) -> Iterator[Draft]:
    sides, hole_at = list(_sides(block)), block.column("hole")
    own = {at: cells.plain(block.header.cells[at]) for at in block.columns("own")}
    for date, rows in _games(block, name_at, reading):
        for side in sides:
            headings = (
                block.written(row, min(side, default=None)) for row in [block.header, *block.titles[-1:]]
            )
            date = next((each for each in headings if each and dates.is_meant(each.text)), date)
            players: dict[str, Player] = {}
            for row in rows:
                name = Written(row.cells.get(name_at, ""), row.number, name_at)
                player = players.setdefault(cells.plain(name.text), Player(name))
                player.details = {label: row.cells[at] for at, label in own.items() if at in row.cells}
                _take(player, row, side if hole_at is None else _for_hole(block, row, hole_at, reading))
            alone = len(side) == 1  # else a total of 0 is only the sum of blanks
            playing = [
                each for each in players.values() if each.played or each.details or (each.totals and alone)
            ]
            yield block.draft(rows, date, playing)


def _sides(block: Block) -> Iterator[Side]:
    """The columns of each game that a row holds. One begins at "Game 2", or where the hole returns to 1."""
    games, side, last = set(game_columns(block.header)), Side(), 0
    only_one = len(block.columns("score")) == 1
    for at in block.columns("score", "total"):
        hole = cells.hole(block.header.cells.get(at, ""))
        if side and (at in games or (hole, False) in side.values()):
            yield side
            side, last = {}, 0
        if at in games or block.roles[at] == "total" or (hole is None and only_one):
            side[at] = last or END, True
        else:
            last = last + 1 if hole is None else hole
            side[at] = last, False
    yield side


def _for_hole(block: Block, row: Row, hole_at: int, reading: Reading) -> Side:
    text = row.cells.get(hole_at, "")
    if (hole := cells.hole(text)) is None and cells.label(text) != "total":
        block.table.fault(
            reading, Written(text, row.number, hole_at), f"{quoted(text)} is not a hole’s number."
        )
    return {
        at: (END, True) if hole is None or block.roles[at] == "total" else (hole, False)
        for at in block.columns("score", "total")
    }


def _take(player: Player, row: Row, side: Side) -> None:
    if row.number != player.name.row and any(at in row.cells for at in side if side[at][1]):
        player.totals.clear()  # it is on each of the player's rows, and the last is the game's
    for at, (hole, is_total) in side.items():
        if (text := row.cells.get(at)) and not cells.is_blank(text):
            player.take(hole, Written(text, row.number, at), is_total)


def _games(block: Block, name_at: int, reading: Reading) -> list[tuple[Written | None, list[Row]]]:
    """Rows of one date and game's number go together, however sorted, until a player's comes round again."""
    hole_at, game_at, date_at = map(block.column, ("hole", "game", "date"))
    uid_at = next(
        (at for at in block.columns("own") if cells.plain(block.header.cells[at]) == "game id"), None
    )
    rows = [row for row in block.rows if uid_at in row.cells or not _is_summary(block, row, name_at, reading)]
    slots = [(cells.plain(row.cells.get(name_at, "")), cells.key(block.text(row, hole_at))) for row in rows]
    gaps = {after.number for before, after in pairwise(rows) if after.number > before.number + 1}
    numbered = (hole_at, game_at) != (None, None)
    if numbered or len(set(slots)) == len(slots) or len(gaps) == len(rows) - 1:
        gaps = set()  # spacing, with no second game to set apart
    games: list[tuple[Written | None, dict[object, Row]]] = []
    latest: dict[object, dict[object, Row]] = {}
    date, number = block.date, cells.key("")
    for slot, row in zip(slots, rows, strict=True):
        date, number = block.written(row, date_at) or date, cells.key(block.text(row, game_at)) or number
        # Two times are two games, unless the rows are numbered: then each may have a time of its own.
        when = date and ((numbered and str(dates.readings(date.text) or "")) or date.text)
        key = block.text(row, uid_at) or (when, number)
        if key not in latest or slot in latest[key] or row.number in gaps:
            latest[key] = {}
            games.append((date, latest[key]))
        latest[key][slot] = row
    return [(date, list(game.values())) for date, game in games]


def _is_summary(block: Block, row: Row, name_at: int, reading: Reading) -> bool:
    """Such as "Par" or "Total". So is a row with no name and no scores."""
    if not (name := row.cells.get(name_at)):
        return any(map(cells.label, row.cells.values())) or not any(map(cells.is_score, row.cells.values()))
    if cells.label(name) not in (None, "total") and cells.plain(name) != "par":
        reading.warnings.add(block.table.where(row.number), f"{quoted(name)} is no name, and was left out.")
    return bool(cells.label(name))
