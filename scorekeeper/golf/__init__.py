"""The game itself: cards, rules, scoring and standings. Standard library only."""

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.hole import settle
from scorekeeper.golf.layout import Layout
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scoring import score

__all__ = ["GolfError", "Layout", "Rules", "score", "settle"]
