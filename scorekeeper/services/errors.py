"""Refusals that are not about cards or rules. Like `GolfError`, each message is written for a player."""

from typing import TypeVar

from scorekeeper.golf import GolfError
from scorekeeper.golf.game.scorecard import Cell
from scorekeeper.storage.entries import Current

T = TypeVar("T")


class Refused(GolfError):
    pass


class Missing(Refused):
    pass


class TooMany(Refused):
    pass


class Stale(Refused):
    """The sender was looking at something that has changed since."""


class Conflict(Refused):
    """Someone else got there first, with something different."""

    def __init__(self, message: str, stored: Current, cell: Cell) -> None:
        super().__init__(message)
        self.stored, self.cell = stored, cell


def found(thing: T | None, what: str) -> T:
    if thing is None:
        raise Missing(f"That {what} is not here. It may have been deleted.")
    return thing
