"""A game as a sheet has it: text, and where each piece stands."""

from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.exchange.sheets.table import Table

END = 999  # a total's place when it covers every hole


class Written(NamedTuple):
    text: str
    row: int
    column: int
    is_title: bool = False  # a date from above the header


@dataclass(slots=True)
class Player:
    name: Written
    holes: dict[int, Written] = field(default_factory=dict)
    totals: list[tuple[int, Written]] = field(default_factory=list)  # each with the hole that it follows
    details: dict[str, str] = field(default_factory=dict)  # the further columns of Scorekeeper's own export


@dataclass(slots=True)
class Draft:
    table: Table
    row: int
    date: Written | None
    players: list[Player] = field(default_factory=list)
    holes: int | None = None  # how many were played, where a sheet of totals says

    def where(self, cell: Written | None = None) -> str:
        return self.table.where(cell.row, cell.column) if cell else self.table.where(self.row)
