"""A game as a sheet has it: text, and where each piece stands."""

from dataclasses import dataclass, field

from scorekeeper.exchange.sheets import cells, dates
from scorekeeper.exchange.sheets.table import Table, Written

END = 999  # a total's place when it covers every hole
Fault = tuple[Written, str]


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

    @property
    def scores(self) -> list[Written]:
        """The holes in order, or else the game's total."""
        return [self.holes[hole] for hole in sorted(self.holes)] or [cell for _, cell in self.totals[-1:]]

    @property
    def total(self) -> int | None:
        return cells.number(self.totals[-1][1].text) if self.totals else None

    @property
    def points(self) -> list[int]:
        """Empty unless every score is a number."""
        points = [cells.number(cell.text) for cell in self.scores]
        return [] if None in points else [each or 0 for each in points]


@dataclass(slots=True)
class Draft:
    table: Table
    row: int
    date: Written | None
    players: list[Player] = field(default_factory=list)
    holes: int | None = None  # how many were played, where a sheet of totals says
    places: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    number: str = ""  # the game's, where the sheet gives one
    faults: list[Fault] = field(default_factory=list)

    @property
    def by_hole(self) -> bool:
        return any(player.holes for player in self.players)

    @property
    def adds_up(self) -> bool:
        """It has totals, and they agree with its holes."""
        return {each.total == sum(each.points) for each in self.players if each.total is not None} == {True}

    @property
    def is_exported(self) -> bool:
        return any(player.details for player in self.players)

    @property
    def night(self) -> tuple[str, str]:
        return self.table.name, dates.day(self.date.text) if self.date else ""

    def where(self, cell: Written | None = None) -> str:
        return self.table.where(cell.row, cell.column) if cell else self.table.where(self.row)
