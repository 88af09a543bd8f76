"""The game itself: cards, rules, scoring and standings. Standard library only."""

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.hole import settle
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.layouts.scoring import score
from scorekeeper.golf.rules import Rules

__all__ = ["GolfError", "Layout", "Rules", "score", "settle"]
