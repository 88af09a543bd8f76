"""The names in a file, and who they stand for."""

from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.exchange.reading import Choices, Reading
from scorekeeper.golf import GolfError
from scorekeeper.golf.game.facts import MOST_SEATS
from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.golf.words import quoted, t

key_of = lru_cache(maxsize=4096)(name_key)
tidy = lru_cache(maxsize=4096)(clean_name)


def identify(written: str, reading: Reading, choices: Choices) -> str:
    """The player's name, or "" where the user has said that this is not a player."""
    if len(written) > 400:
        raise GolfError(t("{text} is too long for a name.", text=quoted(written)))
    name = tidy(written)
    return choices.names.get(key_of(name), reading.names.setdefault(key_of(name), name))


def check_table(names: Sequence[str]) -> None:
    if not 1 <= len(names) <= MOST_SEATS:
        raise GolfError(
            t("A game has 1 to {most} players, and this one has {count}.", most=MOST_SEATS, count=len(names))
        )
    keys = [key_of(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise GolfError(
                t("{name} is in this game twice. Add an initial to tell two people apart.", name=name)
            )
