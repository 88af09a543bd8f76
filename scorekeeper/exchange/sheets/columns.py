"""Gives each column its role: the one that the user chose, or else what its heading and cells suggest."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.exchange.reading import Choices, Reading, too_big
from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.blocks import Block, game_columns
from scorekeeper.exchange.sheets.doubts import is_unlike
from scorekeeper.exchange.sheets.table import MOST_COLUMNS, letters
from scorekeeper.exchange.sheets.writer import OWN_HEADINGS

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
    def points(self) -> list[int]:
        return [each for each in map(cells.number, self.values) if each is not None]

    def holds(self, kind: Callable[[str], object]) -> bool:
        return 2 * sum(map(bool, map(kind, self.values))) >= len(self.values) > 0


def assign(block: Block, choices: Choices, reading: Reading) -> None:
    values: dict[int, list[str]] = {at: [] for at in block.header.cells}
    for row in block.rows:
        for at, text in row.cells.items():
            if len(held := values.setdefault(at, [])) < 200 and not cells.is_blank(text):
                held.append(text)
    headed = ((at, block.header.cells.get(at, "")) for at in sorted(values))
    columns = [
        Column(at, text, block.labels.get(at), values[at]) for at, text in headed if text or values[at]
    ]
    chosen = {cells.plain(name): role for name, role in choices.columns.items()}
    roles = {each.at: role for each in columns if (role := chosen.get(cells.plain(each.name)))}
    _guess(block, columns, roles)
    for column in columns:
        block.roles[column.at] = role = roles.get(column.at, "out")
        reading.columns[column.name, role] = next(iter(column.values), "")[:40]
    if len(reading.columns) > 5 * MOST_COLUMNS:
        raise too_big(f"{5 * MOST_COLUMNS:,} different headings")


def _guess(block: Block, columns: list[Column], roles: dict[int, str]) -> None:
    def free(fits: Callable[[Column], object]) -> list[Column]:
        return [each for each in columns if each.at not in roles and fits(each)]

    def every(role: str, fits: Callable[[Column], object]) -> None:
        roles.update((each.at, role) for each in free(fits))

    def one(role: str, *likeliest_first: Callable[[Column], object]) -> None:
        for fits in likeliest_first:
            if role not in roles.values():
                roles.update((each.at, role) for each in free(fits)[:1])

    games = game_columns(block.header)
    every("own", lambda c: block.is_export and c.heading.rstrip("0123456789 ") in OWN_HEADINGS)
    every("score", lambda c: block.across and (c.at in games or cells.hole(c.heading) is not None))
    every("note", lambda c: _NOTES & set(cells.words(c.heading)))
    undecided = free(lambda c: c.label != "game")  # whose numbers could pass for dates
    one(
        "date",
        lambda c: (
            c in undecided and (c.label == "date" or c is columns[0]) and any(map(dates.readings, c.values))
        ),
        lambda c: c.holds(dates.readings) and ("date" in cells.words(c.heading) or not c.points),
        lambda c: c in undecided and c.holds(dates.year),
    )
    every("place", lambda c: _PLACES & set(cells.words(c.heading)) and c.holds(cells.is_text))
    wide, scored = "score" in roles.values(), free(lambda c: c.label in ("score", "total"))
    named = free(lambda c: c.heading and not c.label and c.holds(cells.could_be_score))
    one(
        "names",
        lambda c: c.label == "player" and c.holds(cells.is_text) and (wide or scored or len(named) < 2),
        lambda c: c.label != "other" and c.holds(cells.is_text) and (wide or (scored and not named)),
    )
    by_name, dated = "names" in roles.values(), [c for c in columns if roles.get(c.at) == "date"]
    one("date", lambda c: c.label == "date")
    one("length", _is_length)
    # Numbers with no label count games where the dates differ, and holes where they do not.
    unlabelled = not by_name and not any(len(set(each.values[:9])) > 1 for each in dated)
    one(
        "hole",
        lambda c: c.label == "hole" and not wide,
        lambda c: (
            c.label == "round" and not wide and not (by_name and {s.label for s in scored} == {"total"})
        ),
        lambda c: c in columns[:3] and not wide and _counts_holes(c, c is columns[0], unlabelled, by_name),
    )
    one(
        "game",
        lambda c: c.label == "game",
        lambda c: c.label == "round",
        lambda c: c.label == "number" and not by_name,
    )
    if not by_name:
        every("player", lambda c: c.heading and not c.label and _is_player(c, named))
    elif wide:
        every("total", lambda c: c in scored and c.points and not games)
    else:
        # One column holds the row's score. Beside a hole's, a total is only checked.
        by_hole = "hole" in roles.values()
        own = [each for each in scored if each.label == "score" or not by_hole] or named
        one("score", lambda c: c in own[-1:])
        one("total", lambda c: c.label == "total" and by_hole)


def _is_length(column: Column) -> bool:
    """ "Holes" over 9, 18, 9 says how long each game was."""
    if column.label not in ("hole", "round") or not cells.plain(column.heading).endswith("s"):
        return False
    counts = column.points
    stepping = len(counts) > 1 and all(after == before + 1 for before, after in pairwise(counts))
    return bool(counts) and not stepping and all(1 < count <= 36 for count in counts)


def _counts_holes(column: Column, is_first: bool, one_night: bool, by_name: bool) -> bool:
    holes = [cells.hole(text) for text in column.values if not cells.label(text)][:3]
    if column.holds(cells.named_hole) or by_name or holes != [1, 2, 3][: len(holes) or 1]:
        return column.holds(cells.named_hole)
    in_corner = is_first and not column.label and len(holes) == 3
    return (
        in_corner
        or not column.heading
        or column.label == "player"
        or (column.label == "number" and one_night)
    )


def _is_player(column: Column, named: list[Column]) -> bool:
    if cells.plain(column.heading) in _COUNTS_OR_INITIALS:
        others = [points for each in named if each is not column for points in each.points]
        return not is_unlike(column.points, others)
    return column in named or not column.values
