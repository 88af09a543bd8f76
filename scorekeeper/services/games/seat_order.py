"""Putting a game's seats in another order, and removing one that should never have been there.

Seats are numbered clockwise, so all that names one by its number is renumbered too.
"""

from typing import Any

from scorekeeper.golf.words import t
from scorekeeper.services.changes import log
from scorekeeper.services.changes.kind import names_at
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.seats import seat_player
from scorekeeper.services.games.start import check_names
from scorekeeper.services.games.transaction import open_game, publish
from scorekeeper.storage import changes, entries, seats
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Game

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
    return rearrange(opened, numbers, author)


@writing()
def remove_seat(game_id: str, number: int, author: str) -> ScoredGame:
    opened = open_game(game_id)
    numbers = [each for each in opened.card.standings if each != opened.seat(number).number]
    return rearrange(opened, numbers, author)


def rearrange(opened: ScoredGame, order: list[int], author: str) -> ScoredGame:
    """A seat whose number is left out goes. Use it inside `writing()`."""
    return _rearranged(opened, order, _arrangement(opened.game), author)


@writing()
def put_back(
    game_id: str, old: dict[str, Any], new: dict[str, Any], taken: dict[str, Any], author: str
) -> ScoredGame:
    """`taken` is what went with any seat that was removed. A change from an archive has none."""
    opened = open_game(game_id)
    game, before = opened.game, _arrangement(opened.game)
    if before["seats"] != new["seats"]:
        raise Refused(t("The players have changed again since. Put the seats right under Players."))
    called = {row["name"]: players.bring_back(game.club_id, row).name for row in taken.get("players", ())}
    wanted: list[Any] = [[called.get(name, name), joined, left] for name, joined, left in old["seats"]]
    check_names([name for name, _, _ in wanted])
    for name, joined, left in (each for each in wanted if each not in new["seats"]):
        seat_player(game, name, joined, left)
    numbers = {seat.name: seat.number for seat in game.seats}
    order = [numbers[name] for name, _, _ in wanted if name in numbers]
    game.first_dealer = order[min(old["dealer"], len(order)) - 1]
    _rearranged(opened, order, before, author)
    return _with_history(game_id, taken)


def _with_history(game_id: str, taken: dict[str, Any]) -> ScoredGame:
    """The seats have their old numbers again, so what was set aside fits as it is."""
    entries.put_back(taken.get("entries", ()))
    for change_id, in_game in taken.get("changes", ()):
        change = found(changes.get(change_id), "change")
        change.about = {key: value for key, value in change.about.items() if key != "seats"}
        change.in_game, change.undone = in_game, False
    opened = open_game(game_id)
    opened.game.went_out = taken.get("went_out", {}) | opened.game.went_out
    return publish(opened)


def _arrangement(game: Game) -> dict[str, Any]:
    return {
        "seats": [[seat.name, seat.joined, seat.left] for seat in game.seats],
        "dealer": game.first_dealer,
    }


def _rearranged(opened: ScoredGame, order: list[int], before: dict[str, Any], author: str) -> ScoredGame:
    game, numbers = opened.game, {old: new for new, old in enumerate(order, 1)}
    _check_removals(opened, order)
    going = [seat for seat in game.seats if seat.number not in numbers]
    taken = {
        "players": [players.as_row(seat.player) for seat in going],
        "entries": entries.of_seats(game.id, [seat.number for seat in going]),
        "went_out": {hole: seat for hole, seat in game.went_out.items() if seat not in numbers},
        "changes": _renumber_changes(game, numbers),
    }
    game.went_out = {hole: numbers[seat] for hole, seat in game.went_out.items() if seat in numbers}
    game.first_dealer = numbers[min(order, key=lambda seat: (seat < game.first_dealer, seat))]
    seats.renumber(game.id, numbers)
    for seat in going:
        players.drop_if_unseated(game.club_id, seat.player_id)
    opened = open_game(game.id)
    if not all(hole.due for hole in opened.card.holes):
        raise Refused(t("That would leave a hole with nobody playing it."))
    if (after := _arrangement(opened.game)) == before:
        return opened
    log.record_in_game(opened.game, "seats", before, after, author, **taken)
    return publish(opened)


def _check_removals(opened: ScoredGame, order: list[int]) -> None:
    for hole, seat, _, _ in opened.facts.every_entry():
        if seat not in order:
            raise Refused(
                t(
                    "{name} has a score on hole {hole}. Make it blank first, or mark them as having left.",
                    name=opened.seat(seat).name,
                    hole=hole,
                )
            )
    if all(opened.seat(seat).left is not None for seat in order):
        raise Refused(t("Someone has to stay in the game."))


def _renumber_changes(game: Game, numbers: dict[int, int]) -> list[tuple[int, bool]]:
    """One about a seat that is going stays in the club's list alone, with the names that its numbers meant.

    Gives the id of each of those, and whether it was in the game's own history.
    """
    every = [each for each in changes.about_games([game.id], *_SEATS_AT) if "seats" not in each.about]
    handovers = [each for each in every if each.kind == "player"]
    names, set_aside = {each.id: names_at(each, game, handovers) for each in every}, []
    for change in every:
        places = _SEATS_AT[change.kind]
        if any(change.after[at] not in (None, *numbers) for at in places):
            set_aside.append((change.id, change.in_game))
            change.in_game, change.about = False, change.about | {"seats": names[change.id]}
        else:
            change.before, change.after = (
                old and [numbers.get(each) if at in places else each for at, each in enumerate(old)]
                for old in (change.before, change.after)
            )
    return set_aside
