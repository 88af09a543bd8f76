"""Past nights, statistics and sharing a result."""

from scorekeeper.web.history import badges, game, night_moves, nights, reviews, shares, stats, what_if
from scorekeeper.web.history.base import blueprint

__all__ = ["badges", "blueprint", "game", "night_moves", "nights", "reviews", "shares", "stats", "what_if"]
