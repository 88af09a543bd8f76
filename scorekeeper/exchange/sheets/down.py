"""Sheets with a column for each player. A row is a hole, or a whole game."""

import re
from collections.abc import Iterator
from statistics import median

from scorekeeper.exchange.reading import Choices, Reading
from scorekeeper.exchange.sheets import cells, dates, judging
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.drafts import END, Draft, Fault, Player
from scorekeeper.exchange.sheets.sums import Sums
from scorekeeper.exchange.sheets.table import NO_RESULT, Row, Written, letters
from scorekeeper.golf.words import figure, quoted, t, tn

_SUFFIX = re.compile(r"(['’]s)? \(?(scores?|points|pts)\)?$", re.IGNORECASE)
Line = tuple[Row, int, bool]  # with its hole, and whether it is the total after that hole


def drafts(block: Block, choices: Choices, reading: Reading) -> Iterator[Draft]:
    headings = ((at, block.header.cells.get(at, letters(at))) for at in block.columns("player"))
    names = [Written(_SUFFIX.sub("", text[:500]), block.header.number, at) for at, text in headings]
    faults: list[Fault] = []  # of the game in hand
    if (hole_at := block.column("hole")) is not None:
        games: Iterator[list[Line]] = (
            list(_by_hole(block, rows, hole_at, faults, reading)) for rows in _games(block, hole_at)
        )
    else:
        games = (_by_game if block.columns("date", "game") or choices.scores else _bare)(block, reading)
    date, date_at = block.date, block.column("date")
    for lines in games:
        players = [Player(name) for name in names]
        for row, hole, is_total in lines:
            for player in players:
                if (score := block.written(row, player.name.column)) and not cells.is_blank(score.text):
                    player.take(hole, score, is_total)
        rows = [row for row, _, _ in lines if not _label(block, row)] or [
            lines[0][0] if lines else block.header
        ]
        date = next(filter(None, (block.written(row, date_at) for row in rows)), date)
        # A sum under an absent guest's blank column is 0.
        playing = [each for each in players if each.played or (each.totals and len(lines) == 1)]
        yield block.draft(rows, date, playing, faults.copy())
        faults.clear()


def _label(block: Block, row: Row) -> str | None:
    """What a row such as "Total" or "Average" is, wherever that stands but among the scores and notes."""
    corner = next(iter(block.labels))
    labels = (
        "other"
        if cells.plain(text) in ("min", "max")
        else cells.label(text)  # over a column, those are names
        for at, text in row.cells.items()
        if block.roles.get(at) in ("date", "hole", "game", "length") or at <= corner
    )
    if all(text.upper().startswith(f"{NO_RESULT}=SUM(") for text in row.cells.values()):
        return "total"
    return next((label for label in labels if label in ("total", "score", "other")), None)


def _points(block: Block, row: Row) -> list[int]:
    return [cells.number(block.text(row, at)) or 0 for at in block.columns("player")]


def _by_game(block: Block, reading: Reading) -> Iterator[list[Line]]:
    """A row that adds up the games above it is a total, unless it has a date or a number of its own."""
    sums, date, date_at = Sums(len(block.columns("player"))), "", block.column("date")
    for row in block.rows:
        points, written = _points(block, row), block.text(row, date_at)
        is_game = block.column("game") in row.cells or dates.is_meant(written)
        new_night, label = written not in ("", date), _label(block, row)
        by_chance = is_game and (new_night or sum(map(bool, points)) < 2)
        if (covered := 0 if by_chance or label else sums.covered_by(points)) > is_game:
            reading.warnings.add(block.table.where(row.number), _about_sum(covered, is_game))
        if label or (covered and not is_game):
            sums.begin("part")
            continue
        if new_night:
            sums.begin("night")
        date = written or date
        sums.add(points)
        yield [(row, END, True)]


def _about_sum(games: int, is_game: bool) -> str:
    if is_game:
        return t(
            "This row equals the sum of the {count} games above it, but was read as a game. "
            "If it is a total, write Total in its first column.",
            count=figure(games),
        )
    return tn(
        "This row equals the sum of the {count} game above it, so it was read as a total, not as a game.",
        "This row equals the sum of the {count} games above it, so it was read as a total, not as a game.",
        games,
    )


def _about_bare(holes: int, summed: bool) -> str:
    if summed:
        return t(
            "These rows have no labels, and were read as {count} holes, and the last row as their total.",
            count=holes,
        )
    return tn(
        "These rows have no labels, and were read as {count} hole.",
        "These rows have no labels, and were read as {count} holes.",
        holes,
    )


def _bare(block: Block, reading: Reading) -> Iterator[list[Line]]:
    """Nothing says what a row is. Small scores are holes if there are 9 or 18, or a total under them."""
    block.left_out |= {row.number for row in block.rows if _label(block, row) == "other"}
    for rows in block.runs([row for row in block.rows if row.number not in block.left_out]):
        summed = _adds_up(block, rows[:-1], rows[-1])
        holes = rows[:-1] if summed or _label(block, rows[-1]) else rows
        small = holes and median(each for row in holes for each in _points(block, row)) <= judging.USUAL_HOLE
        where, whole = block.table.where(rows[0].number), holes is not rows or len(rows) in (9, 18)
        if small and whole and not any(_label(block, row) for row in holes):
            reading.warnings.add(where, _about_bare(len(holes), summed))
            yield [(row, hole, hole > len(holes)) for hole, row in enumerate(rows, 1)]
        elif block.table.name:  # among other worksheets, it may well be something else
            reading.warnings.add(where, t("These rows could be holes or whole games, so they were not read."))
        else:
            odd = t("Nothing says whether these rows are holes or whole games.")
            reading.question = judging.about_scores(odd, "holes" if small else "games")
            yield from ([(row, END, True)] for row in holes)


def _by_hole(
    block: Block, rows: list[Row], hole_at: int, faults: list[Fault], reading: Reading
) -> Iterator[Line]:
    last, unlabelled = END, None
    holes: dict[int, Row] = {}
    for row in rows:
        cell, label = Written(block.text(row, hole_at), row.number, hole_at), _label(block, row)
        scored = any(not cells.is_blank(block.text(row, at)) for at in block.columns("player"))
        if (hole := None if label else cells.counted(cell.text)) is not None:
            if unlabelled and hole == last % END + 2:
                faults.append((unlabelled, t("These scores have no hole’s number.")))
            last, unlabelled = hole, None
            if not scored or holes.setdefault(hole, row) is row:
                yield row, hole, False
            elif holes[hole].cells == row.cells:
                block.leave_out(
                    row, t("This repeats row {row}, and was dropped.", row=holes[hole].number), reading
                )
            else:
                faults.append((cell, t("Hole {hole} is here twice.", hole=hole)))
        elif (
            label in ("total", "score") or not (label or cell.text) or _adds_up(block, [*holes.values()], row)
        ):
            unlabelled = cell if scored and not label else unlabelled
            yield row, last, True
        elif scored and not label:
            faults.append((cell, t("{text} is not a hole’s number or a total.", text=quoted(cell.text))))


def _adds_up(block: Block, above: list[Row], row: Row) -> bool:
    """Then it is their total, whatever it is called."""
    sums = [sum(column) for column in zip(*(_points(block, each) for each in above), strict=True)]
    return len(above) > 1 and _points(block, row) == sums


def _games(block: Block, hole_at: int) -> Iterator[list[Row]]:
    """A new game begins wherever the hole's number returns to where it started."""
    rows: list[Row] = []
    holes = [cells.counted(block.text(row, hole_at)) for row in block.rows]
    opening = [hole for hole in holes if hole is not None][:2]
    first = opening[0] if opening[1:] and opening[1] == opening[0] - 1 else 1  # it may be sorted backwards
    begun = False
    for row, hole in zip(block.rows, holes, strict=True):
        if begun and hole == first:
            yield rows
            rows = []
        begun = begun or hole is not None
        rows.append(row)
    yield rows
