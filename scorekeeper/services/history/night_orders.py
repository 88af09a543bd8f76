"""What decides who won a night. Each night keeps its own, so a later choice changes no earlier winner."""

from collections.abc import Sequence
from datetime import date

from scorekeeper.golf.history.leaderboard import Order
from scorekeeper.golf.words import marked
from scorekeeper.services.changes import log
from scorekeeper.services.errors import found
from scorekeeper.storage import clubs, nights
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Game, Night

NAMES: dict[Order, str] = {
    "points": marked("Points"),
    "total": marked("Lowest total"),
    "wins": marked("Most wins"),
}


def of_game(game: Game) -> Order:
    return nights.order_on(game.club_id, game.played_on)


@writing()
def choose(club_id: str, day: date, order: Order, author: str, for_new: Order | None = None) -> None:
    """New nights then take it too. `for_new` is for an undo: what they took before."""
    club = found(clubs.lock(club_id), "club")
    found(nights.game_ids(club_id, day) or None, "night")
    before = nights.order_on(club_id, day)
    if log.record(
        club_id, "night_order", before, order, author, day=day.isoformat(), for_new=club.night_order
    ):
        put(club_id, day, order)
        if for_new is None or club.night_order == before:  # an undo leaves a later choice alone
            club.night_order = for_new or order


def begin(club_id: str, day: date) -> None:
    """Use it inside `writing()`, before a new game takes a date."""
    if not nights.game_ids(club_id, day, binned_too=True):
        put(club_id, day, found(clubs.get(club_id), "club").night_order)


def after_move(
    club_id: str, game_ids: Sequence[str], old: date, new: date, undoing: bool
) -> dict[date, Order]:
    """The two dates' orders once these games have moved. A night that they join keeps its own."""
    own, other = nights.order_on(club_id, old), nights.order_on(club_id, new)
    if nights.game_ids(club_id, new):
        return {}
    if set(nights.game_ids(club_id, old)) <= set(game_ids):
        return {new: own, old: other}  # exchanged, so that moving back restores both
    return {} if undoing else {new: own}


def put(club_id: str, day: date, order: Order) -> None:
    """Use it inside `writing()`."""
    if order != nights.order_on(club_id, day):
        night = nights.nights(club_id, [day]).get(day) or Night(club_id=club_id, played_on=day)
        night.order = order
        add(night)
        nights.touch_games(club_id, day)
