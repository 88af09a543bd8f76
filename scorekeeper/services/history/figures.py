"""Figures kept beside the facts so that lists need no scoring. All can be rebuilt from the facts.

Nearly all of them live on a game's own rows, so they follow it through a merge, a move or the bin. The
one sum over a whole club is its spread of hole scores.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.golf.figures import counted
from scorekeeper.golf.outcome import outcome
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.transaction import open_game
from scorekeeper.services.history import figures
from scorekeeper.storage import clubs, spreads, statistics
from scorekeeper.storage.db.session import writing
from scorekeeper.storage.models import Game


def refresh(scored: ScoredGame) -> None:
    """Called in the same transaction as every change to a game."""
    game, result = scored.game, outcome(scored.facts, scored.card)
    with keeping_spread(game):
        _copy(result.stored, game)
        for seat, own in zip(game.seats, result.seats, strict=True):
            _copy(own.stored, seat)


def club_changed(club_id: str) -> None:
    """Called in the same transaction when games are added in bulk, moved, or given to other players."""
    clubs.lock(club_id)
    spreads.write(club_id, spreads.recount(club_id))


@contextmanager
def keeping_spread(game: Game) -> Iterator[None]:
    """Carry what the block does to a game's scores, or to whether it is seen, into the club's spread."""
    before = _share(game)
    yield
    if (after := _share(game)) == before:
        return
    clubs.lock(game.club_id)
    held = spreads.read(game.club_id)
    held[before[0]].subtract(counted(before[1]))
    held[after[0]].update(counted(after[1]))
    spreads.write(game.club_id, held)


def _share(game: Game) -> tuple[str, list[str]]:
    if game.kind and game.deleted_at is None and not game.staged:
        return game.kind, [seat.scores or "" for seat in game.seats]
    return "", []


def _copy(values: dict[str, object], row: object) -> None:
    """Setting a column costs far more than reading it, and a save during play changes few."""
    for name, value in values.items():
        if getattr(row, name) != value:
            setattr(row, name, value)


_A_TURN = 50  # games, so that tables that are playing never wait long


def recount(club_id: str) -> int:
    ids = statistics.all_ids(club_id)
    for start in range(0, len(ids), _A_TURN):
        with writing():
            for game_id in ids[start : start + _A_TURN]:
                figures.refresh(open_game(game_id))
    with writing():
        figures.club_changed(club_id)
    return len(ids)
