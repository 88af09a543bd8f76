"""Figures kept on a game's own rows, so that lists need no scoring. All can be rebuilt from the facts."""

from scorekeeper.golf.game.outcome import outcome
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.storage import entries, games, statistics
from scorekeeper.storage.db.session import writing

_A_TURN = 50  # games, so that tables that are playing never wait long


def refresh(scored: ScoredGame) -> None:
    """Called in the same transaction as every change to a game."""
    result = outcome(scored.facts, scored.card)
    places = result.places(seat.player.id for seat in scored.game.seats)
    _copy(result.stored | {"places": places}, scored.game)
    for seat, own in zip(scored.game.seats, result.seats, strict=True):
        _copy(own.stored, seat)


def recount(club_id: str) -> int:
    ids = statistics.all_ids(club_id)
    for start in range(0, len(ids), _A_TURN):
        with writing():
            for game in filter(None, map(games.lock, ids[start : start + _A_TURN])):
                refresh(ScoredGame(game, entries.current(game.id)))
    return len(ids)


def _copy(values: dict[str, object], row: object) -> None:
    """Setting a column marks its row for the flush, and a save during play changes few."""
    for name, value in values.items():
        if getattr(row, name) != value:
            setattr(row, name, value)
