"""Storing whole games at once: imports, games from paper, and the demo."""

from collections.abc import Sequence

from scorekeeper.golf.game.outcome import Outcome
from scorekeeper.golf.game.records import GameRecord
from scorekeeper.services.clubs import players
from scorekeeper.storage import records as stored
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.games import by_ids
from scorekeeper.storage.models import Game

Scored = Sequence[tuple[GameRecord, Outcome]]


def add_games(club_id: str, records: Sequence[GameRecord]) -> list[Game]:
    """The records must already be valid. Pass a few hundred at a time, so that other tables get a turn."""
    games = scored_games(records)
    with writing():
        ids = store(club_id, games)
        models = by_ids(ids)
        return [models[game_id] for game_id in ids]


def scored_games(records: Sequence[GameRecord]) -> Scored:
    """The slow half, which needs no lock."""
    return [(record, record.outcome) for record in records]


def store(club_id: str, games: Scored, import_id: str | None = None) -> list[str]:
    """Use it inside `writing()`. An import's games stay unseen until it publishes them."""
    names = dict.fromkeys(seat.name for record, _ in games for seat in record.seats)
    known = dict(zip(names, players.find_or_add(club_id, names), strict=True))
    return stored.add(club_id, games, {name: player.id for name, player in known.items()}, import_id)
