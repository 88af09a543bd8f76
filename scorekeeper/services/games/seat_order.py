"""Putting a game's seats in another order, and removing one that should never have been there.

Seats are numbered clockwise, so all that names one by its number is renumbered too.
"""

from typing import Any

from scorekeeper.services.changes import log
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.seats import seat_player
from scorekeeper.services.games.transaction import open_game, publish
from scorekeeper.storage import changes, seats
from scorekeeper.storage.db.session import remove, writing
from scorekeeper.storage.models import Change, Game

_SEATS_AT = {
    "went_out": (1,),
    "left": (0,),
    "joined": (0,),
    "swap": (1, 3),
    "player": (0,),
    "entry": (1,),
}  # in a change's lists


def ids(game_id: str) -> list[int]:
    return seats.order(game_id)


@writing()
def move_up(game_id: str, number: int, author: str) -> ScoredGame:
    opened = open_game(game_id)
    numbers = list(opened.card.standings)
    numbers.insert(max(number - 2, 0), numbers.pop(opened.seat(number).number - 1))
    return _rearranged(opened, numbers, _arrangement(opened.game), author)


@writing()
def remove_seat(game_id: str, number: int, author: str) -> ScoredGame:
    opened = open_game(game_id)
    numbers = [each for each in opened.card.standings if each != opened.seat(number).number]
    return _rearranged(opened, numbers, _arrangement(opened.game), author)


@writing()
def put_back(game_id: str, old: dict[str, Any], new: dict[str, Any], author: str) -> ScoredGame:
    opened = open_game(game_id)
    game, before = opened.game, _arrangement(opened.game)
    if before["seats"] != new["seats"]:
        raise Refused("The players have changed again since. Put the seats right under Players.")
    for name, joined, left in (each for each in old["seats"] if each not in new["seats"]):
        seat_player(game, name, joined, left)
    numbers = {seat.name: seat.number for seat in game.seats}
    order = [numbers[name] for name, _, _ in old["seats"] if name in numbers]
    game.first_dealer = order[min(old["dealer"], len(order)) - 1]
    return _rearranged(opened, order, before, author)


def _arrangement(game: Game) -> dict[str, Any]:
    return {
        "seats": [[seat.name, seat.joined, seat.left] for seat in game.seats],
        "dealer": game.first_dealer,
    }


def _rearranged(opened: ScoredGame, order: list[int], before: dict[str, Any], author: str) -> ScoredGame:
    game, numbers = opened.game, {old: new for new, old in enumerate(order, 1)}
    _check_removals(opened, order)
    unseated = [players.as_row(seat.player) for seat in game.seats if seat.number not in numbers]
    game.went_out = {hole: numbers[seat] for hole, seat in game.went_out.items() if seat in numbers}
    game.first_dealer = numbers[min(order, key=lambda seat: (seat < game.first_dealer, seat))]
    for change in changes.about_games([game.id], *_SEATS_AT):
        _renumber(change, numbers)
    seats.renumber(game.id, numbers)
    for row in unseated:
        players.drop_if_unseated(game.club_id, row["id"])
    opened = open_game(game.id)
    if not all(hole.due for hole in opened.card.holes):
        raise Refused("That would leave a hole with nobody playing it.")
    if (after := _arrangement(opened.game)) == before:
        return opened
    log.record_in_game(opened.game, "seats", before, after, author, unseated=unseated)
    return publish(opened)


def _check_removals(opened: ScoredGame, order: list[int]) -> None:
    for hole, seat, _, _ in opened.facts.every_entry():
        if seat not in order:
            name = opened.seat(seat).name
            raise Refused(
                f"{name} has a score on hole {hole}. Make it blank first, or mark them as having left."
            )
    if all(opened.seat(seat).left is not None for seat in order):
        raise Refused("Someone has to stay in the game.")


def _renumber(change: Change, numbers: dict[int, int]) -> None:
    places = _SEATS_AT[change.kind]
    if any(change.after[at] not in (None, *numbers) for at in places):
        remove(change)  # it was about a seat that is going
        return
    change.before, change.after = (
        old and [numbers.get(each) if at in places else each for at, each in enumerate(old)]
        for old in (change.before, change.after)
    )
