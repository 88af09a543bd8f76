"""Gives each column its role: the one that the user chose, or else what its heading and cells suggest."""

from collections.abc import Callable
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from scorekeeper.exchange.people import key_of
from scorekeeper.exchange.reading import Choices, Reading
from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.blocks import Block, game_columns
from scorekeeper.exchange.sheets.judging import USUAL_GAME, is_unlike
from scorekeeper.exchange.sheets.table import MOST_CELLS, MOST_COLUMNS, NO_RESULT, letters, too_many_cells
from scorekeeper.exchange.sheets.writer import OWN_HEADINGS
from scorekeeper.golf.words import t

_PLACES = {"place", "location", "where", "venue", "course"}
_NOTES = {"note", "notes", "comment", "comments", "remarks"}
_COUNTS_OR_INITIALS = ("gp", "ytd")


class Column(NamedTuple):
    at: int
    heading: str
    label: str | None
    values: list[str]  # the first few hundred

    @property
    def name(self) -> str:
        return " ".join(self.heading[:60].split()) or f"Column {letters(self.at)}"

    @property
    def translation(self) -> str | None:
        """Only a hint, since it could be a name: the cells must bear it out."""
        return cells.translation(self.heading)

    @property
    def points(self) -> list[int]:
        return [each for each in map(cells.number, self.values) if each is not None]

    def holds(self, kind: Callable[[str], object]) -> bool:
        return 2 * sum(map(bool, map(kind, self.values))) >= len(self.values) > 0


Test = Callable[[Column], object]


class _Roles(dict[int, str]):
    """By column. The first role that a column is given stays."""

    columns: list[Column]

    def free(self, fits: Test) -> list[Column]:
        return [each for each in self.columns if each.at not in self and fits(each)]

    def every(self, role: str, fits: Test) -> None:
        self.update((each.at, role) for each in self.free(fits))

    def one(self, role: str, *likeliest_first: Test) -> None:
        for fits in likeliest_first:
            if not self.given(role):
                self.update((each.at, role) for each in self.free(fits)[:1])

    def given(self, role: str) -> list[Column]:
        return [each for each in self.columns if self.get(each.at) == role]


def assign(block: Block, choices: Choices, reading: Reading) -> None:
    columns = _columns(block, choices)
    chosen = {cells.plain(name): role for name, role in choices.columns.items()}
    if len(columns) * len(block.rows) > 5 * MOST_CELLS or len(reading.columns) > 5 * MOST_COLUMNS:
        raise too_many_cells()
    roles = _Roles((each.at, role) for each in columns if (role := chosen.get(cells.plain(each.name))))
    roles.columns, games = columns, set(game_columns(block.header))
    roles.every(
        "own", lambda c: block.is_export and c.heading.capitalize().rstrip("0123456789 ") in OWN_HEADINGS
    )
    roles.every("score", lambda c: block.across and (c.at in games or cells.hole(c.heading) is not None))
    _the_night(roles)
    _the_names(roles)
    _the_row(roles, block)
    _the_scores(roles, by_game=bool(games))
    if roles.given("names"):  # then no column can be one player's
        roles.update((each.at, "out") for each in roles.given("player"))
    elif unused := roles.free(lambda c: _could_be_names(c, roles)):
        reading.maybe_names = unused[0].name
    for column in columns:
        block.roles[column.at] = role = roles.get(column.at, "out")
        if not column.heading:
            reading.supplied[column.name] = t("Column {column}", column=letters(column.at))
        sample = next(iter(column.values), "").lstrip(NO_RESULT)[:40]
        reading.columns[column.name, role] = reading.columns.get((column.name, role)) or sample
    _join_date(block)


def _columns(block: Block, choices: Choices) -> list[Column]:
    values: dict[int, list[str]] = {at: [] for at in block.header.cells}
    for row in block.rows:
        for at, text in row.cells.items():
            if not cells.is_blank(text) and len(held := values.setdefault(at, [])) < 200:
                held.append(text)
    said = {at for at, text in block.header.cells.items() if choices.names.get(key_of(text[:400]))}
    return [
        Column(at, block.text(block.header, at), None if at in said else block.labels.get(at), values[at])
        for at in sorted(values)
    ]


def _the_night(roles: _Roles) -> None:
    roles.every("note", lambda c: _NOTES & set(cells.words(c.heading)))
    roles.every("note", lambda c: c.translation == "note" and not c.holds(cells.is_score))
    roles.one(
        "date",
        lambda c: "date" in (c.label, c.translation) and any(map(dates.readings, c.values)),
        lambda c: c is roles.columns[0] and c.label != "game" and any(map(dates.readings, c.values)),
        lambda c: c.holds(dates.readings) and ("date" in cells.words(c.heading) or not c.points),
        lambda c: c.label != "game" and c.holds(dates.year),
    )
    parts = roles.free(lambda c: cells.plain(c.heading) in ("month", "day"))
    if len(parts) == 2 and any(each.holds(dates.year) for each in roles.given("date")):
        roles.every("date", lambda c: c in parts)
    places = roles.free(lambda c: _PLACES & set(cells.words(c.heading)) or c.translation == "place")
    roles.every("place", lambda c: c in places and c.holds(cells.is_text))


def _the_names(roles: _Roles) -> None:
    """Text is names only where the scores' headings are not."""
    wide, named = roles.given("score"), roles.free(_is_named)
    scored = roles.free(lambda c: c.label in ("score", "total"))
    roles.one(
        "names",
        lambda c: c.label == "player" and c.holds(cells.is_text) and (wide or scored or len(named) < 2),
        lambda c: c.label != "other" and c.holds(cells.is_text) and (wide or (scored and not named)),
    )
    roles.one("date", lambda c: c.label == "date")  # and holds none, which will be reported


def _the_row(roles: _Roles, block: Block) -> None:
    """Which hole or game it is."""
    by_name, first = roles.given("names"), roles.columns[:3]
    roles.one("length", _is_length)
    counters = roles.free(lambda c: _counts(c, roles))
    if not roles.given("score"):
        rounds_are_games = by_name and not roles.free(lambda c: c.label in ("score", "game") or _is_named(c))
        roles.one(
            "hole",
            lambda c: c.label == "hole",
            lambda c: c.label == "round" and not rounds_are_games,
            lambda c: c in first and c.holds(cells.named_hole),
            lambda c: c in counters and c.translation == "hole" and _counts_holes(c, roles, block),
            lambda c: c in counters and _counts_holes(c, roles, block),
        )
    scores = [points for each in roles.free(lambda c: c not in counters) for points in each.points]
    counters = [
        each for each in counters if each.values[3:] or is_unlike(each.points, scores) or not _is_named(each)
    ]
    roles.one("game", lambda c: c.label == "game", lambda c: c.label == "round", _numbers_games)
    roles.one(
        "game", lambda c: not by_name and (c.label == "number" or (c in counters and not roles.given("date")))
    )
    roles.every("out", lambda c: c in counters)


def _the_scores(roles: _Roles, by_game: bool) -> None:
    named, scored = roles.free(_is_named), roles.free(lambda c: c.label in ("score", "total"))
    given = roles.given("score")
    parts = by_game or given[1:] or any(cells.hole(each.heading) is not None for each in given)
    if not roles.given("names"):
        roles.every("player", lambda c: _is_named(c) and not _counts_games(c, named))
        roles.every("player", lambda c: not (c.label or c.values))  # absent
    elif given and parts and not roles.given("hole"):
        roles.every("total", lambda c: c.label in ("score", "total") and c.points and not by_game)
    else:
        # One column holds the row's score. Beside a hole's, a total is only checked.
        by_hole = roles.given("hole")
        named = [each for each in named if each.holds(cells.is_score)]
        own = [each for each in scored if each.label == "score" or not by_hole] or named or scored
        roles.every("score", lambda c: c in _series(named) and not (given or by_hole))
        roles.one("score", lambda c: c in own[-1:])
        roles.one("total", lambda c: c.label == "total" and by_hole)


def _is_named(column: Column) -> bool:
    """It holds scores, under what could be someone's name."""
    return (
        not column.label
        and cells.words(column.heading) != ["score"]
        and bool(column.heading)
        and column.holds(cells.could_be_score)
    )


def _could_be_names(column: Column, roles: _Roles) -> bool:
    """Text that varies within a date, and is not a winner's name from among the headings."""
    if column.label or len(set(column.values)) < 2 or not column.holds(cells.is_text):
        return False
    days = next((each.values for each in roles.given("date")), [])
    pairs = set(zip(days, column.values, strict=False))
    one_a_night = len(days) == len(column.values) and len(pairs) == len(set(days))
    return not one_a_night and all(each.heading != column.values[0] for each in roles.columns)


def _is_length(column: Column) -> bool:
    """ "Holes" over 9, 18, 9 says how long each game was."""
    if column.label not in ("hole", "round") or not cells.plain(column.heading).endswith("s"):
        return False
    counts = column.points
    stepping = len(counts) > 1 and all(after == before + 1 for before, after in pairwise(counts))
    return bool(counts) and not stepping and all(1 < count <= 36 for count in counts)


def _numbers_games(column: Column) -> bool:
    """Under "Spiel" or "Partida" it never skips a number, as scores would."""
    counts = column.points
    steady = all(now in (1, last, last + 1) for last, now in pairwise(counts))
    return column.translation == "game" and steady and (counts[:1] == [1] or len(counts) > 3)


def _series(columns: list[Column]) -> list[Column]:
    """Those headed "Loch 1", "Loch 2" and so on, in any language."""
    numbered = [each for each in columns if cells.counted(each.heading)]
    return numbered if [cells.counted(each.heading) for each in numbered[:2]] == [1, 2] else []


def _counts(column: Column, roles: _Roles) -> bool:
    """It runs 1, 2, 3, perhaps with repeats and fresh starts, beside other scores."""
    if column.label not in (None, "number", "player") or roles.given("score"):
        return False
    values = [cells.counted(text) for text in column.values if not cells.label(text)]
    counts = [each for each in values if each is not None]
    if not column.heading or column.label:
        return counts[:3] in ([1], [1, 2], [1, 2, 1], [1, 2, 3])
    if (
        counts[:1] != [1]
        or 2 not in counts
        or not (counts[2:] or roles.given("names") or column.translation == "hole")
    ):
        return False
    # The last may be a total row's.
    steady = all(now in (1, last, last + 1) for last, now in pairwise(counts[: max(3, len(counts) - 1)]))
    scores = roles.free(lambda c: c is not column and (_is_named(c) or c.label in ("score", "total")))
    return bool(scores) and (steady or (column is roles.columns[0] and counts[:3] == [1, 2, 3]))


def _counts_holes(column: Column, roles: _Roles, block: Block) -> bool:
    """Unlike a count of games, it moves with each of a player's rows, on one date, beside small scores."""
    name_at, date_at = (next((c.at for c in roles.given(role)), None) for role in ("names", "date"))
    rows = [row for row in block.rows[:200] if cells.counted(block.text(row, column.at))]
    own = [row for row in rows if block.text(row, name_at) == block.text(rows[0], name_at)][:9]
    run = [row for hole, row in enumerate(own, 1) if cells.counted(row.cells[column.at]) == hole]
    again = name_at is None and run[1:] and block.runs(own[:3])[0] == run  # a second table, after a gap
    days = {dates.day(text) for row in (*run, *own[:3]) if (text := block.text(row, date_at))}
    opening = [each.points[0] for each in roles.free(lambda c: c.points and not _counts(c, roles))]
    small = median(opening or [0]) < USUAL_GAME if own[1:] else name_at is None
    return (run[:3] == own[:3] or bool(again)) and len(days) < 2 and small


def _counts_games(column: Column, named: list[Column]) -> bool:
    others = (points for each in named if each is not column for points in each.points)
    return cells.plain(column.heading) in _COUNTS_OR_INITIALS and is_unlike(column.points, list(others))


def _join_date(block: Block) -> None:
    """A year, a month and a day in three columns are one date."""
    parts = {cells.plain(block.text(block.header, at)): at for at in block.columns("date")}
    for row in block.rows if parts.keys() == {"year", "month", "day"} else ():
        written = [row.cells.pop(parts[part], "") for part in ("year", "month", "day")]
        row.cells.update({min(parts.values()): "-".join(filter(None, written))} if any(written) else {})
