"""People who arrive late, leave early, or were given the wrong name."""

from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.start import check_names
from scorekeeper.services.games.transaction import log_change, open_game, publish
from scorekeeper.storage import games
from scorekeeper.storage import players as stored_players
from scorekeeper.storage.db.session import add, remove, writing
from scorekeeper.storage.models import Game, Seat


@writing()
def add_seat(game_id: str, name: str, hole: int, author: str) -> ScoredGame:
    opened = open_game(game_id)
    game = opened.game
    if _was_added(game) and (name_key(name), hole) == (name_key(game.seats[-1].name), game.seats[-1].joined):
        return opened  # another phone has just added them
    check_names([*(seat.name for seat in game.seats), name])
    if not 1 <= hole <= opened.rules.holes or game.totals_only:
        raise Refused(f"Someone can join on holes 1 to {opened.rules.holes}.")
    seat_player(game, name, hole)
    log_change(opened, "joined", [len(game.seats), None], [len(game.seats), hole], author)
    return publish(opened)


def _was_added(game: Game) -> bool:
    last = [len(game.seats), game.seats[-1].joined]
    return any(each.kind == "joined" and each.after == last for each in games.changes(game.id))


def seat_player(game: Game, name: str, joined: int, left: int | None = None, key: str | None = None) -> Seat:
    """After the others. Use it inside `writing()`."""
    [player] = players.find_or_add(game.club_id, [name])
    player.retired = False
    game.seats_made += 1
    key = key or name_key(name)
    while key in (seat.key for seat in game.seats):
        key += "+"
    number = len(game.seats) + 1
    game.seats.append(
        Seat(number=number, id=game.seats_made, key=key, player=player, joined=joined, left=left)
    )
    return game.seats[-1]


@writing()
def set_left(game_id: str, number: int, left: bool, author: str) -> ScoredGame:
    """They leave after the last hole that they have an entry for, or come back."""
    opened = open_game(game_id)
    seat = opened.seat(number)
    if left == (seat.left is not None):
        return opened
    if left and not any(other.left is None and other is not seat for other in opened.game.seats):
        raise Refused("Someone has to stay in the game. Finish or abandon it instead.")
    last = max((hole for hole, at in opened.facts.entries if at == number), default=0)
    before, seat.left = seat.left, max(last, seat.joined - 1) if left else None
    if not all(hole.due for hole in ScoredGame(opened.game, opened.slots).card.holes):
        raise Refused("That would leave a hole with nobody playing it.")
    log_change(opened, "left", [number, before], [number, seat.left], author)
    return publish(opened)


@writing()
def correct_name(game_id: str, number: int, name: str, same_person: bool) -> ScoredGame:
    """Respell a player everywhere, or give this one seat to someone else."""
    opened = open_game(game_id)
    game, seat, name = opened.game, opened.seat(number), clean_name(name)
    if name == seat.name:
        return opened
    check_names([name if each is seat else each.name for each in game.seats])
    if same_person and players.named(game.club_id, name) in (None, seat.player):
        players.rename(game.club_id, seat.player_id, name)
    else:
        give_seat(opened, seat, name)
    return publish(opened)


def give_seat(opened: ScoredGame, seat: Seat, name: str) -> None:
    """To someone else, with its scores. Use it inside `writing()`."""
    mistaken, [seat.player] = seat.player, players.find_or_add(opened.game.club_id, [name])
    add(seat)
    if not stored_players.seat_count(mistaken.id):
        remove(mistaken)
