"""Past nights, statistics and sharing a result."""

from scorekeeper.web.history import (
    badges,
    game,
    game_notes,
    night_moves,
    nights,
    reviews,
    rounds,
    shares,
    stats,
    what_if,
)
from scorekeeper.web.history.base import blueprint

__all__ = [
    "badges",
    "blueprint",
    "game",
    "game_notes",
    "night_moves",
    "nights",
    "reviews",
    "rounds",
    "shares",
    "stats",
    "what_if",
]
