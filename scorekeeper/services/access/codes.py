"""Codes that are read from one phone and typed into another."""

import secrets
from collections.abc import Callable
from typing import TypeVar

from scorekeeper.services.access import limits
from scorekeeper.services.errors import Missing
from scorekeeper.storage.db.session import writing

# No two of these look alike, and without vowels they spell nothing.
LETTERS = "CDFHJKMNPRTWX3479"
T = TypeVar("T")


def draw(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def tidy(typed: str) -> str:
    return "".join(char for char in typed.upper() if char.isalnum())


def look_up(typed: str, address: str, find: Callable[[str], T | None], wrong: str) -> T:
    """Codes are short enough to guess, so wrong ones are counted."""
    with writing():
        limits.check(limits.WRONG_CODES, address)
        if (thing := find(tidy(typed))) is not None:
            return thing
        limits.count(limits.WRONG_CODES, address)
    raise Missing(wrong)
