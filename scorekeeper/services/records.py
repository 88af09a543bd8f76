"""Storing whole games at once: imports, games from paper, and the demo."""

from collections.abc import Sequence
from datetime import datetime, time

from scorekeeper.golf.records import GameRecord
from scorekeeper.services import cache, players
from scorekeeper.services.scored import ScoredGame
from scorekeeper.storage import records as stored
from scorekeeper.storage.database import writing
from scorekeeper.storage.entries import Current
from scorekeeper.storage.history import games_by_id
from scorekeeper.storage.models import Game, Seat
from scorekeeper.storage.models.columns import token


def add_games(club_id: str, records: Sequence[GameRecord]) -> list[Game]:
    """The records must already be valid. Pass a few hundred at a time, so that other tables get a turn."""
    games = scored_games(club_id, records)
    with writing():
        store(club_id, games, records)
        cache.club_changed(club_id)
        models = games_by_id(game.id for game in games)
        return [models[game.id] for game in games]


def scored_games(club_id: str, records: Sequence[GameRecord]) -> list[Game]:
    """The slow half, which needs no lock."""
    return [_game(club_id, record) for record in records]


def store(club_id: str, games: Sequence[Game], records: Sequence[GameRecord]) -> None:
    """Use it inside `writing()`."""
    names = dict.fromkeys(seat.name for record in records for seat in record.seats)
    known = dict(zip(names, players.find_or_add(club_id, names), strict=True))
    stored.add(games, records, {name: player.id for name, player in known.items()})


def _game(club_id: str, record: GameRecord) -> Game:
    started_at = record.started_at or datetime.combine(record.played_on, time(20))
    game = Game(
        id=token(),
        uid=record.uid,
        club_id=club_id,
        played_on=record.played_on,
        started_at=started_at,
        updated_at=started_at,
        rules=record.rules.as_dict(),
        rules_name=record.rules_name,
        first_dealer=record.first_dealer,
        went_out={str(hole): seat for hole, seat in record.went_out.items()},
        ended=record.ended,
        totals_only=record.totals_only,
        deleted_at=record.deleted_at,
        revision=1,
        seats=[
            Seat(number=number, joined=seat.joined, left=seat.left)
            for number, seat in enumerate(record.seats, 1)
        ],
    )
    cache.refresh(ScoredGame(game, {slot: Current(1, entry) for slot, entry in record.facts.entries.items()}))
    return game
