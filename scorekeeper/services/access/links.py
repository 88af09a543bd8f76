"""Joining one game's table, by link or by code."""

from collections.abc import Iterator, Mapping
from datetime import timedelta

from scorekeeper.golf.words import t
from scorekeeper.services.access import codes, labels
from scorekeeper.services.errors import Missing, found
from scorekeeper.storage import devices, games
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.devices import table_is_open
from scorekeeper.storage.models import Game, Pass
from scorekeeper.storage.models.columns import now

CODE_LENGTH = 6
CODE_LIFE = timedelta(days=1)


def by_link(token: str) -> Game:
    game = games.by_table_token(token)
    if game is None:
        raise Missing(t("This table link no longer works. Ask someone in the game for the new one."))
    return game


def live_code(game: Game) -> str | None:
    return game.code if game.started_at > now() - CODE_LIFE else None


def by_code(typed: str, address: str) -> Game:
    wrong = t("No game has that code, and a code lasts one day. Check it, or scan with the Camera app.")
    return codes.look_up(typed, address, lambda code: games.by_code(code, now() - CODE_LIFE), wrong)


def new_code() -> str:
    while True:
        code = codes.draw(CODE_LENGTH)
        if games.by_code(code, now() - CODE_LIFE) is None:
            return code


def check_admits(device_id: str | None, game: Game) -> None:
    """A link that has run out still leads those who were in to the game."""
    if not table_is_open(game) and not (device_id and _may_read(device_id, game)):
        raise Missing(
            t("That game ended over a day ago, so its link lets no new phone in. Ask for a new link.")
        )


@writing()
def join(device_id: str, game_id: str) -> tuple[Game, int | None]:
    """Let a device into a game and its rematches. Returns the latest that it may open, and its seat there."""
    first = found(games.lock(game_id), "game")
    check_admits(device_id, first)
    if table_is_open(first) and not _may_read(device_id, first):
        labels.tell_apart(found(devices.get(device_id), "phone"), first.club_id, first.id)
    latest: tuple[Game, int | None] = first, None
    for game in with_rematches(first):
        held = devices.pass_for(device_id, game.id)
        if table_is_open(first):
            held = held or Pass(device_id=device_id, game_id=game.id, link_game_id=first.id)
            if game is first:
                held.link_game_id = None
            add(held)
        if held and game.deleted_at is None:
            latest = game, held.seat
    return latest


def follow(game: Game, rematch: Game, seats: Mapping[int, int]) -> None:
    """Take phones to a rematch: members', and guests' while their link lasts. Use it inside `writing()`."""
    for held in devices.passes(game.id):
        link = games.get(held.link_game_id or game.id)
        welcome = devices.membership(held.device_id, game.club_id) or (link and table_is_open(link))
        if welcome and not devices.pass_for(held.device_id, rematch.id):
            seat, link_id = seats.get(held.seat or 0), held.link_game_id or game.id
            add(Pass(device_id=held.device_id, game_id=rematch.id, seat=seat, link_game_id=link_id))


def _may_read(device_id: str, game: Game) -> bool:
    return bool(devices.pass_for(device_id, game.id) or devices.membership(device_id, game.club_id))


def with_rematches(game: Game | None) -> Iterator[Game]:
    while game:
        yield game
        game = games.get(game.rematch_id) if game.rematch_id else None
