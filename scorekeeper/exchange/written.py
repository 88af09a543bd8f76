"""Scores that were worked out elsewhere."""

from functools import lru_cache

from scorekeeper.golf import Rules
from scorekeeper.golf.rules.play import HOLE


@lru_cache(maxsize=256)
def rules_for_points(rules: Rules, holes: int) -> Rules:
    """Written points already include penalties, bonuses and drops, and the sheet says when it ended."""
    off = {rule.key: rule.default for rule in HOLE}
    tie = "shared" if rules["tie"] == "playoff" else rules["tie"]
    return rules.but(
        {**off, "holes": holes, "limit": "none", "exact_total": "none", "exact_total_to": 0, "tie": tie}
    )
