"""Sheets with a row for each player, and a column for each hole."""

from collections.abc import Iterator
from itertools import pairwise

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.blocks import Block, game_columns
from scorekeeper.exchange.sheets.drafts import END, Draft, Player, Written
from scorekeeper.exchange.sheets.table import Row, letters

Columns = dict[int, tuple[int, bool]]  # by column: a hole, and whether this is the total after it


def drafts(block: Block, reading: Reading) -> Iterator[Draft]:
    name_at, date_at, date = _name_column(block), block.column("date"), block.date
    if name_at is None:
        return
    if games := game_columns(block.header):
        yield from _by_game(block, games, name_at, reading)
        return
    side_by_side = list(_columns(block))
    labels = {at: cells.plain(text) for at, text in block.header.cells.items() if at not in side_by_side[0]}
    for rows in _games(block, name_at):
        date = block.written(rows[0], date_at) or date
        exported = block.column("uid") in rows[0].cells
        for columns in side_by_side:
            draft = Draft(block.table, rows[0].number, date)
            for row in rows:
                player = _player(row, name_at, columns)
                if exported:
                    player.details = {labels[at]: text for at, text in row.cells.items() if at in labels}
                scored = player.holes or any(cells.number(total.text) != 0 for _, total in player.totals)
                if scored and not player.name.text:
                    reading.errors.add(draft.where(player.name), "These scores have no player’s name.")
                elif scored or exported or (player.totals and len(columns) == 1):
                    draft.players.append(player)
            yield draft


def _by_game(block: Block, games: list[int], name_at: int, reading: Reading) -> Iterator[Draft]:
    """A column for each game, with totals only."""
    rows, date = [row for row in block.rows if not _is_summary(row, name_at)], block.date
    drafts = {}
    for at in games:
        headings = (block.written(row, at) for row in [block.header, *block.titles[-1:]])
        date = next((each for each in headings if each and dates.is_meant(each.text)), date)
        drafts[at] = Draft(block.table, block.header.number, date)
    unread = set()
    for row in rows:
        name = Written(row.cells.get(name_at, ""), row.number, name_at)
        if not name.text:
            reading.errors.add(block.table.where(row.number, name_at), "These scores have no player’s name.")
            continue
        for at, text in row.cells.items():
            if at in drafts and not cells.is_blank(text):
                drafts[at].players.append(Player(name, totals=[(END, Written(text, row.number, at))]))
            elif cells.is_score(text) and not block.roles.get(at):
                unread.add(at)
    for at in sorted(unread):
        where = block.table.where(block.header.number, at)
        reading.warnings.add(where, f"Column {letters(at)} has no date or game’s number, and was left out.")
    yield from drafts.values()


def _name_column(block: Block) -> int | None:
    if (labelled := block.column("player")) is not None:
        return labelled
    texts = (each for row in block.rows[:1] for each in row.cells.items())
    return next((at for at, text in texts if not cells.is_score(text) and not dates.readings(text)), None)


def _columns(block: Block) -> Iterator[Columns]:
    """One set for each game: a new one begins wherever the hole's number returns to 1."""
    columns: Columns = {}
    last = END
    for at, text in block.header.cells.items():
        if (hole := cells.hole(text)) is not None:
            if (hole, False) in columns.values():
                yield columns
                columns = {}
            columns[at], last = (hole, False), hole
        elif block.roles[at] == "total" or (block.roles[at] == "score" and cells.plain(text) != "cards"):
            columns[at] = last, True
    yield columns


def _player(row: Row, name_at: int, columns: Columns) -> Player:
    player = Player(Written(row.cells.get(name_at, ""), row.number, name_at))
    for at, (hole, is_total) in columns.items():
        if (text := row.cells.get(at)) and not cells.is_blank(text):
            if is_total:
                player.totals.append((hole, Written(text, row.number, at)))
            else:
                player.holes[hole] = Written(text, row.number, at)
    return player


def _games(block: Block, name_at: int) -> Iterator[list[Row]]:
    """Exported rows go by their game's id, since they may have been sorted by any column."""
    by_id: dict[str, list[Row]] = {}
    uid_at = block.column("uid")
    for row in block.rows:
        by_id.setdefault("" if uid_at is None else row.cells.get(uid_at, ""), []).append(row)
    by_hand = [row for row in by_id.pop("", []) if not _is_summary(row, name_at)]
    yield from by_id.values()
    yield from _in_order(block, by_hand, name_at)


def _is_summary(row: Row, name_at: int) -> bool:
    """Such as "Par" or "Total". So is a row with no name and no scores."""
    if name_at in row.cells:
        return bool(cells.role(row.cells[name_at]))
    return any(map(cells.role, row.cells.values())) or not any(map(cells.is_score, row.cells.values()))


def _in_order(block: Block, rows: list[Row], name_at: int) -> Iterator[list[Row]]:
    names = [cells.plain(row.cells.get(name_at, "")) for row in rows]
    gaps = {after.number for before, after in pairwise(rows) if after.number > before.number + 1}
    if len(set(names)) == len(names) or len(gaps) == len(rows) - 1:
        gaps = set()  # spacing, with no second game to set apart
    marks = [at for at, role in block.roles.items() if role in ("date", "game", "round") and at != name_at]
    game: dict[str, Row] = {}
    current: dict[int, str] = {}
    for name, row in zip(names, rows, strict=True):
        now = current | {at: row.cells[at] for at in marks if at in row.cells}
        if game and (name in game or now != current or row.number in gaps):
            yield list(game.values())
            game = {}
        game[name], current = row, now
    yield from [list(game.values())] if game else []
