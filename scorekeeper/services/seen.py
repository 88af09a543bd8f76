"""What the sender of a change saw, as a short mark that a form can carry."""

from scorekeeper.golf.words import marked, t
from scorekeeper.services.errors import Stale
from scorekeeper.storage.models.columns import digest

_CHANGED = {
    "That link": marked(
        "That link changed on another phone meanwhile, so nothing was done. Look again first."
    ),
    "That adjustment": marked(
        "That adjustment changed on another phone meanwhile, so nothing was done. Look again first."
    ),
    "One of those scores": marked(
        "One of those scores changed on another phone meanwhile, so nothing was done. Look again first."
    ),
    "Who went out": marked(
        "Who went out changed on another phone meanwhile, so nothing was done. Look again first."
    ),
    "The rules": marked(
        "The rules changed on another phone meanwhile, so nothing was done. Look again first."
    ),
    "This game": marked(
        "This game changed on another phone meanwhile, so nothing was done. Look again first."
    ),
    "The bin": marked("The bin changed on another phone meanwhile, so nothing was done. Look again first."),
}


def mark(value: object) -> str:
    """Text is the same whatever its spacing, which browsers change."""
    return digest(*str("" if value is None else value).split())[:10]


def check(saw: str | None, current: object, what: str) -> None:
    """Use it inside `writing()`. A sender that does not say what it saw is taken at its word."""
    if saw is not None and saw != mark(current):
        raise Stale(t(_CHANGED[what]))
