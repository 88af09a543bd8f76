"""The geometry of a layout. Places are numbered from 0, in reading order."""

from dataclasses import dataclass
from functools import cached_property

Places = tuple[int, ...]


@dataclass(frozen=True)
class Shape:
    height: int
    width: int

    @cached_property
    def size(self) -> int:
        return self.height * self.width

    @cached_property
    def rows(self) -> tuple[Places, ...]:
        return tuple(tuple(range(start, start + self.width)) for start in range(0, self.size, self.width))

    @cached_property
    def columns(self) -> tuple[Places, ...]:
        return tuple(zip(*self.rows, strict=True))

    @cached_property
    def diagonals(self) -> tuple[Places, ...]:
        falling = tuple(row[index] for index, row in enumerate(self.rows))
        rising = tuple(row[-1 - index] for index, row in enumerate(self.rows))
        return falling, rising

    @cached_property
    def squares(self) -> tuple[Places, ...]:
        starts = (place for row in self.rows[:-1] for place in row[:-1])
        return tuple((at, at + 1, at + self.width, at + self.width + 1) for at in starts)

    @cached_property
    def corners(self) -> Places:
        return 0, self.width - 1, self.size - self.width, self.size - 1
