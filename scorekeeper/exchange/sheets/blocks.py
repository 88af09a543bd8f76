"""Finds a table's headers, and the rows that belong under each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.drafts import Draft, Fault, Player
from scorekeeper.exchange.sheets.table import Row, Table, Written
from scorekeeper.golf.words import t

_ABOUT_THE_FILE = re.compile("export|creat|generat|print|updat|modif|saved|download|as of", re.IGNORECASE)
_MOST_HEADINGS = 200  # rows above the first header; a file with more is something else


@dataclass
class Block:
    table: Table
    header: Row
    across: bool  # its header is one for a row for each player
    date: Written | None  # from a title above it
    titles: list[Row] = field(default_factory=list)  # the rows just above it
    rows: list[Row] = field(default_factory=list)
    roles: dict[int, str] = field(default_factory=dict)  # by column, once `columns.assign` has given them
    left_out: set[int] = field(default_factory=set)  # numbers of rows, which never split a game

    def __post_init__(self) -> None:
        self.labels = {at: cells.label(text) for at, text in self.header.cells.items()}
        self.is_export = self.across and {"game id", "rule values"} <= set(
            map(cells.plain, self.header.cells.values())
        )

    def columns(self, *roles: str) -> list[int]:
        return [at for at, role in self.roles.items() if role in roles]

    def column(self, role: str) -> int | None:
        return next(iter(self.columns(role)), None)

    def text(self, row: Row, column: int | None) -> str:
        return "" if column is None else row.cells.get(column, "")

    def written(self, row: Row, column: int | None) -> Written | None:
        return Written(text, row.number, column or 0) if (text := self.text(row, column)) else None

    def draft(
        self, rows: list[Row], date: Written | None, players: list[Player], faults: list[Fault]
    ) -> Draft:
        lengths, places, notes = (
            tuple(row.cells[at] for at in self.columns(role) for row in rows if at in row.cells)
            for role in ("length", "place", "note")
        )
        holes = cells.number(lengths[0]) if lengths else None
        number = self.text(rows[0], self.column("game"))
        return Draft(self.table, rows[0].number, date, players, holes, places, notes, number, faults)

    def leave_out(self, row: Row, why: str, reading: Reading) -> None:
        self.left_out.add(row.number)
        reading.warnings.add(self.table.where(row.number), why)

    def runs(self, rows: list[Row]) -> list[list[Row]]:
        """Cut wherever a blank line, a title or a total stands between two of these."""
        runs: list[list[Row]] = []
        for row in rows:
            if not runs or not self.left_out.issuperset(range(runs[-1][-1].number + 1, row.number)):
                runs.append([])
            runs[-1].append(row)
        return runs


def blocks(table: Table, reading: Reading) -> Iterator[Block]:
    block: Block | None = None
    above: list[Row] = []  # rows without scores, since the last one with some
    date = Written(table.name, 1, 0, True) if dates.readings(table.name) else None
    for row in table.rows:
        if block and block.is_export and row.cells != block.header.cells:
            block.rows.append(row)  # Scorekeeper's own, where a player may be called anything
            continue
        is_header = bool(game_columns(row)) or _heads_holes(row, block, above)
        if not is_header and not _has_scores(row, block):
            above += [] if all(map(cells.is_blank, row.cells.values())) else [row]
            if len(above) > _MOST_HEADINGS:
                break
            continue
        header = _merged(above[-1:], row) if is_header else _names_above(above, row)
        header = row if is_header and game_columns(row) else header
        titled = title_date([each for each in above if not _is_absentee(each, block)])
        date = titled or date
        if header and block and not is_header and not _opens_like_a_header(header, block):
            header = None  # a remark, or a row of misspelt scores
        if header and block and not block.across and header.cells == block.header.cells:
            header, above = None, []  # repeated, perhaps over the back nine
        if header or (block and titled):
            yield from [block] if block else []
            titles = [block.header, *above] if block and not block.rows else above
            if header:
                block = Block(table, header, is_header, date, titles)
            elif block:
                block = Block(table, block.header, block.across, date, titles)
        elif block:
            _report(above, block, reading)
        if block and not is_header:
            block.rows.append(row)
        above = [] if block else [*above, row][-_MOST_HEADINGS:]
    if block:
        _report(above, block, reading)
        yield block


def _is_absentee(row: Row, block: Block | None) -> bool:
    """A row with a name and a date in their usual columns, but no scores, is no title."""
    if not (block and block.rows and row.cells.keys() <= block.header.cells.keys()):
        return False
    dated = [at for at, text in block.rows[-1].cells.items() if dates.readings(text)]
    return len(row.cells) > 1 and any(dates.readings(row.cells.get(at, "")) for at in dated)


def _opens_like_a_header(row: Row, block: Block) -> bool:
    labelled = {"hole", "round", "date", "game"} & set(map(cells.heading, row.cells.values()))
    return bool(labelled) or (not block.across and row.cells.get(0) == block.header.cells.get(0))


def _report(rows: list[Row], block: Block, reading: Reading) -> None:
    for row in rows:
        labels = list(row.cells.values())
        if len(labels) > 1 and not cells.label(labels[0]):
            block.leave_out(row, t("This row has no scores, and was left out."), reading)
    if len(rows) > _MOST_HEADINGS:
        reading.errors.add(
            block.table.where(rows[0].number), t("The scores stop here, and much else follows.")
        )


def _has_scores(row: Row, block: Block | None) -> bool:
    if any(map(cells.is_score, row.cells.values())):
        return True
    if block is None or len(row.cells) < 2:
        return False
    # Misspelt scores must be reported, and not taken for a new header.
    first = next(iter(row.cells.values()))
    if block.across:
        return sum(any(map(str.isdecimal, text)) for text in row.cells.values()) > 1 and not dates.readings(
            first
        )
    dated = (row.cells.get(at, "") for at, label in block.labels.items() if label == "date")
    return bool(cells.named_hole(first)) or any(map(dates.readings, dated))


def game_columns(row: Row) -> list[int]:
    """Those headed by a date or "Game 1", if this heads a row for each player and a column for each game."""
    first, corner = next(iter(row.cells.items()))
    labelled = cells.heading(corner) in ("player", "date", "game")
    if not (labelled or first) or any(
        cells.is_score(text) or cells.named_hole(text) for text in row.cells.values()
    ):
        return []
    games = [at for at, text in row.cells.items() if cells.names_game(text) or dates.is_meant(text)]
    if cells.label(corner) == "player":
        return games
    only_games = all(at in games or cells.heading(text) for at, text in row.cells.items())
    return games if only_games and len(games) > 1 and games[1] == games[0] + 1 else []


def _heads_holes(row: Row, block: Block | None, above: list[Row]) -> bool:
    """Whether this is the header of a sheet with a row for each player."""
    texts = list(row.cells.values())
    if block and cells.number(texts[0]) is not None and not block.across:
        return False
    named = [hole for hole in map(cells.named_hole, texts) if hole]
    has_points = any(cells.number(text) is not None for text in texts)
    if len(set(named)) > 1 and not (block and not block.across and has_points):
        return True
    labels = list(map(cells.label, texts))
    numbers = [hole for hole in map(cells.hole, texts) if hole is not None]
    if "player" in labels and not numbers:
        return "score" in labels or ("total" in labels and labels.count(None) < 2)
    if "player" in labels and numbers == named == [1]:
        return True
    counted = len(numbers) > 1 and all(
        now in (1, last + 1) for last, now in zip([0, *numbers], numbers, strict=False)
    )
    if not counted or numbers[1] != 2 or labels[0] == "total":
        return False
    if {"player", "hole", "round"} & set(labels):
        return True
    # With no label to go by, it could as well be scores of 1, 2 and 3.
    bare_corner = next(iter(row.cells)) > 0 and cells.hole(texts[0]) == 1
    if block:
        return block.across and bare_corner
    names = _names_above(above, row)
    return names is None or sum(not cells.label(text) for text in names.cells.values()) < len(numbers) - 1


def _names_above(above: list[Row], row: Row) -> Row | None:
    """The header of a sheet with a column for each player, if the rows above this one hold it."""
    scored = {at for at, text in row.cells.items() if cells.is_score(text)}
    fitting = [each for each in above[-4:] if scored & set(each.cells) and not _is_summary(each)]
    wide = [index for index, each in enumerate(fitting) if len(each.cells) > 1]
    if not wide:
        return None
    upper, lower = fitting[max(wide[-1] - 1, 0)], fitting[min(wide[-1] + 1, len(fitting) - 1)]
    header = fitting[wide[-1]]
    if lower is not header and cells.label(next(iter(lower.cells.values()))):
        return _merged([header], lower)
    return header if upper is header else _merged([upper], header)


def _is_summary(row: Row) -> bool:
    """Such as "Winner, South" under a game, or a row that has scores itself."""
    texts = list(row.cells.values())
    labels = {"hole", "round", "date", "game", "player"} & set(map(cells.heading, texts))
    labels |= {"date"} if cells.plain(texts[0]) in ("year", "season") else set()
    return (cells.label(texts[0]) in ("other", "total") and not labels) or any(map(cells.is_score, texts))


def _merged(above: list[Row], lower: Row) -> Row:
    """Two header rows as one: names may stand over labels such as "Score", or under a heading."""
    merged = dict(lower.cells)
    for upper in above:
        if cells.heading(next(iter(upper.cells.values()))) == "date" and any(
            map(dates.is_meant, upper.cells.values())
        ):
            continue  # "Date, 28 Nov" is a title, and heads no column
        for at, text in upper.cells.items() if upper.number >= lower.number - 2 else ():
            under = lower.cells.get(at)
            fills_gap = under is None and (cells.label(text) or at > 0) and not dates.readings(text)
            if fills_gap or (under and cells.label(under) == "score" and not cells.label(text)):
                merged[at] = text
    return Row(lower.number, dict(sorted(merged.items())))


def title_date(above: list[Row]) -> Written | None:
    titles = (row for row in reversed(above) if not _ABOUT_THE_FILE.search(" ".join(row.cells.values())))
    found = (Written(text, row.number, at, True) for row in titles for at, text in row.cells.items())
    return next((each for each in found if dates.readings(each.text)), None)
