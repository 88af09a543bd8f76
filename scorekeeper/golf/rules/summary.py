"""A set of rules in one line."""

from scorekeeper.golf.rules import Rules
from scorekeeper.golf.words import number


def summary(rules: Rules) -> str:
    changes = (f"{key.replace('_', ' ')} {number(value)}" for key, value in rules.changes)
    return f"{', '.join(changes).capitalize() or 'The standard rules'}."
