"""A game's note."""

from scorekeeper.services.changes import log
from scorekeeper.services.errors import found
from scorekeeper.services.history.nights import tidied
from scorekeeper.storage import games
from scorekeeper.storage.db.session import writing


@writing()
def write(game_id: str, text: str, author: str) -> None:
    game, note = found(games.lock(game_id), "game"), tidied("note", text)
    if log.record(game.club_id, "game_note", game.note, note, author, game.id):
        game.note = note
        game.revision += 1
