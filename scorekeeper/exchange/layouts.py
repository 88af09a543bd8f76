"""Checks layouts by the hundred thousand."""

import re
from functools import lru_cache

from scorekeeper.golf import Layout, Rules


def canonical(text: str, rules: Rules) -> str:
    """Text that is canonical already, as most is, skips the parser."""
    return text if _pattern(rules).fullmatch(text) else str(Layout.parse(text, rules))


@lru_cache(maxsize=64)
def _pattern(rules: Rules) -> re.Pattern[str]:
    row = " ".join([f"(?:{'|'.join(rules.card_values)})"] * rules.shape.width)
    return re.compile(" / ".join([row] * rules.shape.height))
