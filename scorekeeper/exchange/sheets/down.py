"""Sheets with a column for each player, and a row for each hole or for each game."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.drafts import END, Draft, Player, Written
from scorekeeper.exchange.sheets.sums import Sums
from scorekeeper.exchange.sheets.table import Row, letters
from scorekeeper.golf.words import plural, quoted

_SUFFIX = re.compile(r"(['’]s)? \(?(scores?|points|pts)\)?$", re.IGNORECASE)
_USUAL_HOLE = 20  # most holes score no more than this, and most games score more
_MISTYPED = re.compile(r"#.*|.{0,7}\d.{0,7}|.*\d.*/.*")


def drafts(block: Block, reading: Reading) -> Iterator[Draft]:
    hole_at, date_at = _hole_column(block), _date_column(block)
    names = _names(block, {hole_at, date_at}, reading)
    if not names:
        return
    if hole_at is None and date_at is None and block.column("game", "number") is None:
        yield from _bare(block, names, reading)
    elif hole_at is None:
        yield from _by_game(block, names, date_at, reading)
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


def _count_column(block: Block) -> int | None:
    """ "Holes" over 9, 18, 9 says how long each game was."""
    at = block.column("hole", "round")
    if at is None or not cells.plain(block.header.cells[at]).endswith("s"):
        return None
    counts = [count for text in _values(block, at) if (count := cells.hole(text)) is not None]
    stepping = len(counts) > 1 and all(after == before + 1 for before, after in pairwise(counts))
    return at if counts and not stepping and all(1 < count <= 36 for count in counts) else None


def _hole_column(block: Block) -> int | None:
    if (labelled := block.column("hole", "round")) is not None:
        return None if labelled == _count_column(block) else labelled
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


def _row_points(row: Row, names: list[Written]) -> list[int]:
    return [cells.number(row.cells.get(name.column, "")) or 0 for name in names]


def _by_game(block: Block, names: list[Written], date_at: int | None, reading: Reading) -> Iterator[Draft]:
    date, game_at, count_at = block.date, block.column("game", "number"), _count_column(block)
    sums = Sums(len(names))
    for row in block.rows:
        points, written = _row_points(row, names), block.written(row, date_at)
        is_game = game_at in row.cells or bool(written and dates.is_meant(written.text))
        new_night = written is not None and (date is None or written.text != date.text)
        by_chance = new_night or sum(map(bool, points)) < 2
        covered = 0 if is_game and by_chance else sums.covered_by(points)
        if _label(block, row) or _is_total(block, row, covered, is_game, reading):
            sums.begin("part")
            continue
        if new_night:
            sums.begin("night")
        date = written or date
        players = [Player(name, totals=[(END, score)]) for name, score in _scores(row, names)]
        if players:
            sums.add(points)
        count = block.written(row, count_at)
        yield Draft(block.table, row.number, date, players, count and cells.number(count.text))


def _is_total(block: Block, row: Row, covered: int, is_game: bool, reading: Reading) -> bool:
    """A row that adds up the games above it is, unless it has a date or a number of its own."""
    if covered > is_game:
        verdict = "so it was read as a total, not as a game"
        if is_game:
            verdict = "but was read as a game. If it is a total, write Total in its first column"
        remark = f"This row equals the sum of the {plural(covered, 'game')} above it, {verdict}."
        reading.warnings.add(block.table.where(row.number), remark)
    return bool(covered) and not is_game


def _bare(block: Block, names: list[Written], reading: Reading) -> Iterator[Draft]:
    """Nothing says what a row is. Small scores are holes if there are 9 or 18, or a total under them."""
    runs: list[list[Row]] = []
    for row in block.rows:
        if _label(block, row) != "other":
            runs += [] if runs and row.number == runs[-1][-1].number + 1 else [[]]
            runs[-1].append(row)
    for rows in runs:
        *above, last = points = [_row_points(row, names) for row in rows]
        summed = len(above) > 1 and last == [sum(column) for column in zip(*above, strict=True)]
        holes = rows[:-1] if summed or _label(block, rows[-1]) else rows
        small = holes and median(each for row in points[: len(holes)] for each in row) <= _USUAL_HOLE
        where = block.table.where(rows[0].number)
        if (
            not small
            or any(_label(block, row) for row in holes)
            or (holes is rows and len(rows) not in (9, 18))
        ):
            (reading.warnings if block.table.name else reading.errors).add(
                where,
                "These rows could be holes or whole games, so they were not read. "
                "Add a first column headed Hole with each hole’s number, or Date with each game’s date.",
            )
            continue
        total = ", and the last row as their total" if summed else ""
        reading.warnings.add(
            where, f"These rows have no labels, and were read as {plural(len(holes), 'hole')}{total}."
        )
        players = {name: Player(name) for name in names}
        for hole, row in enumerate(rows, 1):
            for name, score in _scores(row, names):
                if hole > len(holes):
                    players[name].totals.append((END, score))
                else:
                    players[name].holes[hole] = score
        yield Draft(block.table, rows[0].number, block.date, list(filter(_played, players.values())))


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
