"""What the last release's play page also reads in a plan. It is in English, with {} for a card's name."""

from typing import Any

from scorekeeper.golf.layouts.cards import name
from scorekeeper.golf.rules import Rules

_HOLDING = ("", "one deck holds", "two decks hold", "three decks hold", "four decks hold")


def extended(plan: dict[str, Any], rules: Rules) -> dict[str, Any]:
    sentences = (rule.said(rules[rule.key]).sentence for rule in rules.in_force("hole"))
    matches = {size: _words(reason) for size, reason in plan["match"]["reasons"].items()}
    return plan | {
        "match": plan["match"] | {"words": matches},
        "groups": [group | {"words": _words(group["reason"])} for group in plan["groups"]],
        "wild": rules.wild and plan["wild"] | {"words": _wild_words(name(rules.wild))},
        "hole_rules": [sentence for sentence in sentences if sentence],
        "too_many": "That makes {} {}s, and {} {}.",
        "holding": _HOLDING,
    }


def _words(reason: str) -> str:
    return reason.replace("{cards}", "{}s")


def _wild_words(wild: str) -> tuple[str, str]:
    return f" (wild {wild} as {{}})", f" (wild {wild}s as {{}}s)"
