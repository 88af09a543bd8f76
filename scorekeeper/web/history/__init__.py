"""Past nights, statistics, and what can be done with a game once it is over."""

from scorekeeper.web.history import game, mending, nights, paper, sharing, stats, what_if
from scorekeeper.web.history.base import blueprint

__all__ = ["blueprint", "game", "mending", "nights", "paper", "sharing", "stats", "what_if"]
