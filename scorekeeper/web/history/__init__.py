"""Past nights, statistics and sharing a result."""

from scorekeeper.web.history import game, nights, shares, stats, what_if
from scorekeeper.web.history.base import blueprint

__all__ = ["blueprint", "game", "nights", "shares", "stats", "what_if"]
