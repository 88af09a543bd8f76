"""A game as a sheet has it: text, and where each piece stands."""

from dataclasses import dataclass, field

from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.table import Table, Written

END = 999  # a total's place when it covers every hole


@dataclass(slots=True)
class Player:
    name: Written
    holes: dict[int, Written] = field(default_factory=dict)
    totals: list[tuple[int, Written]] = field(default_factory=list)  # each with the hole that it follows
    details: dict[str, str] = field(default_factory=dict)  # the further columns of Scorekeeper's own export

    def take(self, hole: int, cell: Written, is_total: bool) -> None:
        if is_total:
            self.totals.append((hole, cell))
        else:
            self.holes[hole] = cell

    @property
    def played(self) -> bool:
        return bool(self.holes) or any(cells.number(total.text) for _, total in self.totals)


@dataclass(slots=True)
class Draft:
    table: Table
    row: int
    date: Written | None
    players: list[Player] = field(default_factory=list)
    holes: int | None = None  # how many were played, where a sheet of totals says
    places: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    def where(self, cell: Written | None = None) -> str:
        return self.table.where(cell.row, cell.column) if cell else self.table.where(self.row)
