"""Reading many games with their entries."""

from collections.abc import Iterator, Sequence

from scorekeeper.services.scored import ScoredGame
from scorekeeper.storage import history

_BATCH = 100


def in_batches(ids: Sequence[str]) -> Iterator[ScoredGame]:
    """A few at a time, so that memory stays level."""
    for start in range(0, len(ids), _BATCH):
        batch = ids[start : start + _BATCH]
        games, slots = history.games_by_id(batch), history.slots_of(batch)
        yield from (ScoredGame(games[game_id], slots[game_id]) for game_id in batch if game_id in games)
