"""What there is to know about one kind of change."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from scorekeeper.golf.words import t
from scorekeeper.storage.models import Change, Game


class Made(NamedTuple):
    """A stored change, as its kind reads it."""

    club_id: str
    game_id: str  # "" where it is about no game
    about: dict[str, Any]
    before: Any
    after: Any
    seats: Sequence[str]  # who sat in each of its game's seats at the time

    def name(self, seat: int) -> str:
        return self.seats[seat - 1] if 0 < seat <= len(self.seats) else t("A player")


class Kind(NamedTuple):
    told: Callable[[Made], str]
    # Calls the service that puts `before` back, as this author. Or a `marked` sentence on why nothing can.
    undo: Callable[[Made, str], object] | str
    # The value today, to compare with `before` and `after`. Without it, a game's own history answers,
    # and for any other change `undo` must look for itself.
    now: Callable[[Made], Any] | None = None
    was: Callable[[Made], str | None] = lambda _: None  # what it replaced, where `told` does not say
    heavy: bool = False  # `undo` takes a `heavy.turn()`, so it runs outside any transaction


def names_at(change: Any, game: Game, handovers: Sequence[Change]) -> list[str]:
    """Who sat where when a change or an entry was made. `handovers` are changes of the kind "player"."""
    names = {seat.number: seat.name for seat in game.seats}
    for each in reversed(handovers):
        if (
            each.in_game
            and each.game_id == game.id
            and each.made_at > change.made_at
            and each.before[0] in names
        ):
            names[each.before[0]] = each.before[1]
    return list(names.values())


def made(change: Change, game: Game | None, handovers: Sequence[Change] = ()) -> Made:
    club_id = game.club_id if game else change.club_id or ""
    seats = change.about.get("seats") or (names_at(change, game, handovers) if game else ())
    return Made(club_id, change.game_id or "", change.about, change.before, change.after, seats)
