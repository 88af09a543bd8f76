"""Sheets with a column for each player, and a row for each hole or for each game."""

import re
from collections.abc import Iterator

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.drafts import END, Draft, Player, Written
from scorekeeper.exchange.table import Row, letters
from scorekeeper.golf.words import quoted

_SUFFIX = re.compile(r"(['’]s)? \(?(scores?|points|pts)\)?$", re.IGNORECASE)
_MISTYPED = re.compile(r"#.*|.{0,7}\d.{0,7}|.*\d.*/.*")


def drafts(block: Block, reading: Reading) -> Iterator[Draft]:
    hole_at, date_at = _hole_column(block), _date_column(block)
    if hole_at is None and date_at is None and block.column("game", "number") is None:
        return
    names = _names(block, {hole_at, date_at}, reading)
    if not names:
        return
    if hole_at is None:
        yield from _by_game(block, names, date_at)
    else:
        yield from _by_hole(block, names, date_at, hole_at, reading)


def _values(block: Block, column: int, most: int | None = None) -> list[str]:
    return [row.cells[column] for row in block.rows[:most] if column in row.cells]


def _date_column(block: Block) -> int | None:
    """Of "Day" and "Date", the one that holds dates. Failing those, a first column that does."""
    labelled = [at for at, role in block.roles.items() if role == "date"]
    first = [min(row.cells) for row in block.rows[:1]]
    holding = (at for at in labelled + first if any(map(dates.readings, _values(block, at, 20))))
    return next(holding, next(iter(labelled), None))


def _hole_column(block: Block) -> int | None:
    if (labelled := block.column("hole", "round")) is not None:
        return labelled
    for at in sorted({at for row in block.rows[:3] for at in row.cells})[:3]:
        labels = _values(block, at, 3)
        counts = [cells.hole(label) for label in labels] == [1, 2, 3][: len(labels)]
        unnamed = at not in block.roles or block.roles[at] in ("number", "player")
        numbers_games = block.roles.get(at) == "number" and _dated_apart(block)
        in_corner = at == min(block.roles) and block.roles[at] is None and len(labels) == 3
        if counts and (unnamed or in_corner or cells.named_hole(labels[0])) and not numbers_games:
            return at
    return None


def _dated_apart(block: Block) -> bool:
    column = _date_column(block)
    return column is not None and len(set(_values(block, column, 9))) > 1


def _names(block: Block, taken: set[int | None], reading: Reading) -> list[Written]:
    """A column is a player's if it is headed by a name and holds scores."""
    names, table, header = [], block.table, block.header
    for at in sorted({at for row in block.rows for at in row.cells} - taken):
        if block.roles.get(at):
            continue
        values = [text for text in _values(block, at, 500) or _values(block, at) if not cells.is_blank(text)]
        scores = sum(cells.is_score(text) or bool(_MISTYPED.fullmatch(text)) for text in values)
        is_scores = scores * 2 >= len(values) and not all(map(dates.readings, values))
        where = table.where(header.number, at)
        if values and is_scores and at in header.cells:
            names.append(Written(_SUFFIX.sub("", header.cells[at][:500]), header.number, at))
        elif values and at in header.cells:
            reading.warnings.add(where, f"{quoted(header.cells[at])} does not hold scores, and was left out.")
        elif values and is_scores:
            reading.warnings.add(where, f"Column {letters(at)} has no name, and was left out.")
    return names


def _scores(row: Row, names: list[Written]) -> Iterator[tuple[Written, Written]]:
    for name in names:
        if (text := row.cells.get(name.column)) and not cells.is_blank(text):
            yield name, Written(text, row.number, name.column)


def _label(block: Block, row: Row) -> str | None:
    """The role of a row such as "Total" or "Average", wherever it stands but among the notes."""
    labels = (
        "other" if cells.plain(text) in ("min", "max") else cells.role(text)  # over a column, those are names
        for at, text in row.cells.items()
        if block.roles.get(at) != "other" and (block.roles.get(at) or at <= min(block.roles))
    )
    return next((role for role in labels if role in ("total", "score", "other")), None)


def _by_game(block: Block, names: list[Written], date_at: int | None) -> Iterator[Draft]:
    date, game_at = block.date, block.column("game", "number")
    sums = dict.fromkeys(names, 0)
    for row in block.rows:
        scores = dict(_scores(row, names))
        points = {name: cells.number(score.text) or 0 for name, score in scores.items()}
        unlabelled = date_at not in row.cells and game_at not in row.cells
        if _label(block, row) or (unlabelled and row is block.rows[-1] and points == sums):
            continue
        sums |= {name: sums[name] + each for name, each in points.items()}
        date = block.written(row, date_at) or date
        players = [Player(name, totals=[(END, score)]) for name, score in scores.items()]
        yield Draft(block.table, row.number, date, players)


def _by_hole(
    block: Block, names: list[Written], date_at: int | None, hole_at: int, reading: Reading
) -> Iterator[Draft]:
    date = block.date
    for rows in _games(block, hole_at):
        players = {name: Player(name) for name in names}
        last, unlabelled, dated = END, 0, []
        for row in rows:
            label, scores = row.cells.get(hole_at, ""), list(_scores(row, names))
            role = _label(block, row)
            hole = None if role else cells.hole(label)
            if role is None and (written := block.written(row, date_at)):
                dated.append(written)
            if hole is not None:
                if unlabelled and hole == last % END + 2:
                    where = block.table.where(unlabelled, hole_at)
                    reading.errors.add(where, "These scores have no hole’s number.")
                last, unlabelled = hole, 0
                for name, score in scores:
                    if players[name].holes.setdefault(hole, score) is not score:
                        reading.errors.add(block.table.where(row.number), f"Hole {hole} is here twice.")
                        break
            elif role in ("total", "score") or not (role or label):
                unlabelled = row.number if scores and not role else unlabelled
                for name, score in scores:
                    players[name].totals.append((last, score))
            elif role is None and scores:
                where = block.table.where(row.number, hole_at)
                reading.errors.add(where, f"{quoted(label)} is not a hole’s number or a total.")
        date = dated[0] if dated else date
        yield Draft(block.table, rows[0].number, date, [each for each in players.values() if _played(each)])


def _played(player: Player) -> bool:
    """A sum under an absent guest's blank column is 0."""
    return bool(player.holes) or any(cells.number(total.text) for _, total in player.totals)


def _games(block: Block, hole_at: int) -> Iterator[list[Row]]:
    """A new game begins wherever the hole's number returns to where it started."""
    rows: list[Row] = []
    holes = [cells.hole(row.cells.get(hole_at, "")) for row in block.rows]
    opening = [hole for hole in holes if hole is not None][:2]
    first = opening[0] if opening[1:] and opening[1] == opening[0] - 1 else 1  # it may be sorted backwards
    begun = False
    for row, hole in zip(block.rows, holes, strict=True):
        if begun and hole == first:
            yield rows
            rows = []
        begun = begun or hole is not None
        rows.append(row)
    yield from [rows] if rows else []
