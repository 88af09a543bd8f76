"""What the sender of a change saw, as a short mark that a form can carry."""

from scorekeeper.services.errors import Stale
from scorekeeper.storage.models.columns import digest


def mark(value: object) -> str:
    """Text is the same whatever its spacing, which browsers change."""
    return digest(*str("" if value is None else value).split())[:10]


def check(saw: str | None, current: object, what: str) -> None:
    """Use it inside `writing()`. A sender that does not say what it saw is taken at its word."""
    if saw is not None and saw != mark(current):
        raise Stale(f"{what} changed on another phone meanwhile, so nothing was done. Look again first.")
