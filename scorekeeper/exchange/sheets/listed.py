"""Pasted notes with a line for each player, such as "North: 5, 3, 8 = 16"."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO

from scorekeeper.exchange.reading import Unreadable
from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.table import Budget, Row, Table
from scorekeeper.golf.words import t

_LINE = re.compile(r"([^:,;|\t]{1,60}):([^:=]*)(?:=(.*))?")
_BETWEEN = re.compile(r" ?[,;] ?|(?<=\d) ?\+ ?| ")
_LONGEST = 1_000


def fits(sample: list[str]) -> bool:
    numbered = [line[:_LONGEST] for line in sample if re.search(r"\d", line)]
    others = [line for line in numbered if not _parts(line)]
    return len(others) < 2 * (len(numbered) - len(others)) and not any(map(_is_stray, others))


def headings() -> dict[str, str]:
    """The words for the header that `table` supplies."""
    return {"Player": t("Player"), "Total": t("Total")}


def table(text: IO[str]) -> Table:
    """As a sheet with a row for each player, under a header that the notes do without."""
    lines = partial(iter, partial(text.readline, _LONGEST), "")
    holes = max((len(parts[1]) for line in lines() if (parts := _parts(line))), default=1)
    text.seek(0)
    labels = ["Player", *(f"H{hole}" for hole in range(1, holes + 1) if holes > 1), "Total"]
    rows = (_cells(number, line, holes) for number, line in enumerate(lines(), 1))
    return Table("", chain([Row(0, dict(enumerate(labels)))], Budget().filled(rows)))


def _cells(number: int, line: str, holes: int) -> Iterator[tuple[int, str]]:
    if parts := _parts(line):
        name, scores, total = parts
        return enumerate([name, *scores, *[""] * (holes - len(scores)), total])
    if _is_stray(line):
        raise Unreadable(t("Row {row} has scores but no name. Begin it with a name and a colon.", row=number))
    return enumerate([line])


def _parts(line: str) -> tuple[str, list[str], str] | None:
    """A name, its scores and its total, which needs no "=" after 9 or 18 holes that add up to it."""
    found = _LINE.fullmatch(line.strip())
    if not found or cells.hole(found[1]) or cells.label(found[1]) or dates.readings(found[1]):
        return None
    scores = _split(found[2])
    if not any(map(cells.is_score, scores)) or (dates.readings(found[2]) and len(scores) < 5):
        return None
    *points, last = (cells.number(score) or 0 for score in scores)
    if not found[3] and len(points) in (9, 18) and sum(points) == last:
        return found[1], scores[:-1], scores[-1]
    return found[1], scores, found[3] or ""


def _split(text: str) -> list[str]:
    return _BETWEEN.split(" ".join(text.split()).rstrip(",;"))


def _is_stray(line: str) -> bool:
    return sum(map(cells.is_score, _split(line.replace("|", ",")))) > 1
