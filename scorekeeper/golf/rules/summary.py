"""A set of rules in one line: for people, and for links."""

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.words import capital, quoted, t

_MOST_PHRASES = 8


def summary(rules: Rules, whole: bool = False) -> str:
    """What differs from the standard rules: "Jokers −3, twos +2, four of a kind −10." """
    phrases = [
        rule.said(rules[rule.key]).phrase for rule in rules.in_force() if rules[rule.key] != rule.default
    ]
    if len(phrases) > _MOST_PHRASES and not whole:
        phrases[_MOST_PHRASES - 1 :] = [t("and {count} more", count=len(phrases) - _MOST_PHRASES + 1)]
    line = ", ".join(phrases) or t("the standard rules")
    return f"{capital(line)}."


def packed(rules: Rules) -> str:
    """Such as "joker:-3,two:2". Links that people have kept depend on this form."""
    return ",".join(f"{key}:{DEFINITIONS[key].pack(value)}" for key, value in rules.changes) or "standard"


def unpacked(text: str) -> Rules:
    """The reverse of `packed`. A preset's name is understood too."""
    if ":" not in text:
        return Rules.preset(text)
    pairs = [part.partition(":") for part in text.split(",")]
    for key, _, value in pairs:
        if not value:
            raise GolfError(
                t("The rules in this link stop short at {text}. Ask for the link again.", text=quoted(key))
            )
    return Rules.parse(
        {key: DEFINITIONS[key].unpack(value) if key in DEFINITIONS else value for key, _, value in pairs}
    )
