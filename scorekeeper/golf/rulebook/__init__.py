"""Every rule as plain data, from which a phone makes plans, the editor and the rule card by itself."""

from scorekeeper.golf.rulebook.planning import planning
from scorekeeper.golf.rulebook.wording import wording

__all__ = ["planning", "wording"]
