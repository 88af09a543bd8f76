"""House rules: the editor, named sets, the finder, the rule card, and changing a game's rules."""

from scorekeeper.web.rules import card, editor, finder, game, sets
from scorekeeper.web.rules.base import blueprint

__all__ = ["blueprint", "card", "editor", "finder", "game", "sets"]
