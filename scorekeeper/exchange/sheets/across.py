"""Sheets with a column of names. A row is one player's hole, game, or several games."""

from collections.abc import Iterator, Mapping
from statistics import median_high

from scorekeeper.exchange.people import key_of
from scorekeeper.exchange.reading import Choices, Reading
from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.blocks import Block, game_columns
from scorekeeper.exchange.sheets.drafts import END, Draft, Fault, Player
from scorekeeper.exchange.sheets.table import Row, Written
from scorekeeper.golf.words import quoted, t

Side = dict[int, tuple[int, bool]]  # by column: a hole, and whether this is the total after it
Games = list[list[Row]]


def drafts(block: Block, name_at: int, choices: Choices, reading: Reading) -> Iterator[Draft]:
    sides, hole_at = list(_sides(block)), block.column("hole")
    own = {at: cells.plain(block.header.cells[at]) for at in block.columns("own")}
    player_rows = [row for row in block.rows if _is_players(block, row, name_at, choices, reading)]
    for date, rows in _games(block, player_rows, name_at):
        for side in sides:
            headings = (
                block.written(row, min(side, default=None)) for row in [block.header, *block.titles[-1:]]
            )
            date = next((each for each in headings if each and dates.is_meant(each.text)), date)
            players: dict[str, Player] = {}
            faults: list[Fault] = []
            for row in rows:
                name = Written(row.cells.get(name_at, ""), row.number, name_at)
                player = players.setdefault(cells.plain(name.text), Player(name))
                player.details = {label: row.cells[at] for at, label in own.items() if at in row.cells}
                _take(player, row, side if hole_at is None else _for_hole(block, row, hole_at, faults))
            alone = len(side) == 1  # else a total of 0 is only the sum of blanks
            playing = [
                each for each in players.values() if each.played or each.details or (each.totals and alone)
            ]
            draft = block.draft(rows, date, playing, faults)
            draft.number += f" {min(side)}" if sides[1:] else ""
            yield draft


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


def _for_hole(block: Block, row: Row, hole_at: int, faults: list[Fault]) -> Side:
    text = row.cells.get(hole_at, "")
    if (hole := cells.counted(text)) is None and cells.label(text) != "total":
        faults.append(
            (Written(text, row.number, hole_at), t("{text} is not a hole’s number.", text=quoted(text)))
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


def _games(block: Block, rows: list[Row], name_at: int) -> list[tuple[Written | None, list[Row]]]:
    """Rows of one date and game's number go together, however sorted, until a player's comes round again."""
    hole_at, game_at, date_at = map(block.column, ("hole", "game", "date"))
    uid_at = next((at for at in block.columns("own") if block.labels[at] == "game"), None)
    slots = {
        row.number: (cells.plain(block.text(row, name_at)), cells.key(block.text(row, hole_at)))
        for row in rows
    }
    numbered = (hole_at, game_at) != (None, None)
    # Two times are two games, unless the rows are numbered, or each has a time of its own.
    by_day = numbered or len({block.text(row, date_at) for row in rows}) == len(rows)
    groups: dict[object, list[Row]] = {}
    dated: dict[int, Written | None] = {}
    date, number = block.date, cells.key("")
    for row in rows:
        dated[row.number] = date = block.written(row, date_at) or date
        number = cells.key(block.text(row, game_at)) or number
        when = date and (dates.day(date.text) if by_day else date.text)
        groups.setdefault(block.text(row, uid_at) or (when, number), []).append(row)
    games = [_rounds(group, slots, set()) for group in groups.values()]
    if not numbered and len(set(slots.values())) < len(rows):
        gaps = {run[0].number for run in block.runs(rows)}
        cut = [_rounds(group, slots, gaps if len(gaps) < len(rows) else set()) for group in groups.values()]
        games = _likelier(cut, games, date_at is not None)
    in_order = sorted((game for some in games for game in some), key=lambda game: game[0].number)
    return [(dated[game[0].number], game) for game in in_order]


def _likelier(cut: list[Games], whole: list[Games], dated: bool) -> list[Games]:
    """A gap sets two games apart, unless a night's tables are nearer their usual size without it."""
    sizes = [len(game) for games in cut for game in games for _ in game]
    if not dated and min(sizes) > 1:
        return cut
    usual = median_high([size for size in sizes if size > 1] or [2])

    def unusual(games: Games) -> int:
        return sum(abs(len(game) - usual) for game in games)

    return [
        joined if len(joined) < len(apart) and unusual(joined) < unusual(apart) else apart
        for apart, joined in zip(cut, whole, strict=True)
    ]


def _rounds(rows: list[Row], slots: Mapping[int, object], gaps: set[int]) -> Games:
    games: list[dict[object, Row]] = []
    for row in rows:
        if not games or slots[row.number] in games[-1] or row.number in gaps:
            games.append({})
        games[-1][slots[row.number]] = row
    return [list(game.values()) for game in games]


def _is_players(block: Block, row: Row, name_at: int, choices: Choices, reading: Reading) -> bool:
    """Not a row such as "Par" or "Total", nor one with no name and no scores."""
    if block.is_export and row.cells.keys() & block.columns("own"):
        return True
    if not (name := row.cells.get(name_at)):
        return any(map(cells.is_score, row.cells.values())) and not any(map(cells.label, row.cells.values()))
    key, label = key_of(name[:400]), cells.label(name)
    if not label or choices.is_player(key):
        return True
    if label != "total" and key != "par":
        reading.names.setdefault(key, name[:40])
        reading.nobodies.add(key)
        block.leave_out(
            row, t("{name} was not taken for a player, and was left out.", name=quoted(name)), reading
        )
    return False
