"""People who arrive late, leave early, or were given the wrong name."""

from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.golf.words import t
from scorekeeper.services.changes import log
from scorekeeper.services.clubs import players
from scorekeeper.services.errors import Refused
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.start import check_names
from scorekeeper.services.games.transaction import open_game, publish, winners
from scorekeeper.storage import changes
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Game, Seat


@writing()
def add_seat(game_id: str, name: str, hole: int, author: str) -> ScoredGame:
    opened = open_game(game_id)
    game = opened.game
    [name] = players.as_known(game.club_id, [name])
    if _was_added(game) and (name_key(name), hole) == (name_key(game.seats[-1].name), game.seats[-1].joined):
        return opened  # another phone has just added them
    check_names([*(seat.name for seat in game.seats), name])
    if not 1 <= hole <= opened.rules.holes or game.totals_only:
        raise Refused(t("Someone can join on holes 1 to {last}.", last=opened.rules.holes))
    seat_player(game, name, hole)
    log.record_in_game(opened.game, "joined", [len(game.seats), None], [len(game.seats), hole], author)
    return publish(opened)


def _was_added(game: Game) -> bool:
    last = [len(game.seats), game.seats[-1].joined]
    return any(each.kind == "joined" and each.after == last for each in changes.in_game(game.id))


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
        raise Refused(t("Someone has to stay in the game. Finish or abandon it instead."))
    last = max((hole for hole, at in opened.facts.entries if at == number), default=0)
    before, seat.left = seat.left, max(last, seat.joined - 1) if left else None
    if not all(hole.due for hole in ScoredGame(opened.game, opened.slots).card.holes):
        raise Refused(t("That would leave a hole with nobody playing it."))
    log.record_in_game(opened.game, "left", [number, before], [number, seat.left], author)
    return publish(opened)


@writing()
def correct_name(game_id: str, number: int, name: str, same_person: bool, author: str = "") -> ScoredGame:
    """Respell a player everywhere, or give this one seat to someone else, as another player's name does."""
    opened = open_game(game_id)
    game, seat, name = opened.game, opened.seat(number), clean_name(name)
    if name == seat.name:
        return opened
    [known] = players.as_known(game.club_id, [name])
    if (meant := players.named(game.club_id, known)) is seat.player and not same_person:
        raise Refused(
            t(
                "That is {name} already. To change how it is written, rename them in every game.",
                name=seat.name,
            )
        )
    if not same_person or meant not in (None, seat.player):
        return hand_over(game_id, number, known, author)
    players.rename(game.club_id, seat.player_id, name, author)
    return publish(opened)


@writing()
def hand_over(game_id: str, number: int, name: str, author: str) -> ScoredGame:
    """The seat and its scores become another player's, in this game only."""
    opened = open_game(game_id)
    game, seat = opened.game, opened.seat(number)
    check_names([name if each is seat else each.name for each in game.seats])
    had_won = winners(game)
    return publish(opened, had_won) if give_seat(game, seat, name, author) else opened


def give_seat(game: Game, seat: Seat, name: str, author: str) -> bool:
    """Whether that was someone else. Use it inside `writing()`."""
    mistaken, [seat.player] = seat.player, players.find_or_add(game.club_id, [name])
    if mistaken is seat.player:
        return False
    add(seat)
    before, after = [seat.number, mistaken.name], [seat.number, seat.name]
    log.record_in_game(game, "player", before, after, author, player=players.as_row(mistaken))
    players.drop_if_unseated(game.club_id, mistaken.id)
    return True
