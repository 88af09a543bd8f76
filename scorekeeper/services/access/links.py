"""Joining one game's table, by link or by code."""

from datetime import timedelta

from scorekeeper.services.access import limits
from scorekeeper.services.errors import Missing, found
from scorekeeper.services.games.scored import load
from scorekeeper.storage import devices, games
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Game, Pass
from scorekeeper.storage.models.columns import now

# No two of these look alike, and without vowels they spell nothing.
CODE_LETTERS = "CDFHJKMNPRTWX3479"
CODE_LENGTH = 6
CODE_LIFE = timedelta(days=1)


def by_link(token: str) -> Game:
    return found(games.by_table_token(token), "game")


def live_code(game: Game) -> str | None:
    return game.code if game.started_at > now() - CODE_LIFE else None


def by_code(typed: str, address: str) -> Game:
    code = "".join(char for char in typed.upper() if char.isalnum())
    with writing():
        limits.check(limits.WRONG_CODES, address)
        game = games.by_code(code, now() - CODE_LIFE)
        if game is None:
            limits.count(limits.WRONG_CODES, address)
    if game is None:
        raise Missing("No game has that code. Check it, or scan the QR code: a code lasts one day.")
    return game


@writing()
def join(device_id: str, game_id: str) -> tuple[Game, int | None]:
    """Let a device into a game and its rematches. Returns the latest of them, and its seat there."""
    game = found(games.lock(game_id), "game")
    latest: tuple[Game, int | None] = game, None
    while True:
        held = devices.pass_for(device_id, game.id) or Pass(device_id=device_id, game_id=game.id)
        add(held)
        if game.deleted_at is None:
            latest = game, held.seat
        if game.rematch_id is None:
            return latest
        game = found(games.lock(game.rematch_id), "game")


@writing()
def take_seat(device_id: str, game_id: str, seat: int | None) -> None:
    """From now on the device opens on this seat's layout; with None, it scores for everyone."""
    join(device_id, game_id)
    found(devices.pass_for(device_id, game_id), "game").seat = seat
    if seat is not None:
        found(devices.get(device_id), "device").label = f"{load(game_id).seat(seat).name}’s phone"
