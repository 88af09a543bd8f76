"""A game's read-only link."""

from scorekeeper.services.errors import Missing, found
from scorekeeper.services.games.scored import ScoredGame, load
from scorekeeper.storage import games
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models.columns import link_token


@writing()
def make_link(game_id: str) -> None:
    game = found(games.lock(game_id), "game")
    game.share_token = game.share_token or link_token()


@writing()
def withdraw_link(game_id: str) -> None:
    found(games.lock(game_id), "game").share_token = None


def by_link(token: str) -> ScoredGame:
    game_id = games.by_share_token(token)
    if game_id is None:
        raise Missing(
            "This link does not work. It may have been withdrawn: ask whoever sent it for a new one."
        )
    return load(game_id)
