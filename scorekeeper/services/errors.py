"""Refusals that are not about cards or rules. Like `GolfError`, each message is written for a player."""

from typing import TypeVar

from scorekeeper.golf import GolfError
from scorekeeper.golf.game.scorecard import Cell
from scorekeeper.golf.words import marked, t
from scorekeeper.storage.entries import Current

T = TypeVar("T")

_NOT_HERE = {
    "change": marked("That change is not here. It may have been deleted."),
    "club": marked("That club is not here. It may have been deleted."),
    "device": marked("That phone is not here. It may have been deleted."),
    "game": marked("That game is not here. It may have been deleted."),
    "import": marked("That import is not here. It may have been deleted."),
    "night": marked("That night is not here. It may have been deleted."),
    "phone": marked("That phone is not here. It may have been deleted."),
    "player": marked("That player is not here. It may have been deleted."),
    "rule set": marked("That rule set is not here. It may have been deleted."),
}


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
        raise Missing(t(_NOT_HERE[what]))
    return thing
