"""What a phone is called, in the club's list and as the author of entries and changes.

It is stored as facts: a name, a kind and a number, with tabs between. A name that needs no more stands alone.
Archives and earlier releases have the English instead, which is read as the facts that it came from.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.words import filled, marked, t

# A stored kind is permanent, and so is its English.
_WORDS = {
    "name": "{name}",
    "owner": marked("{name}’s phone"),
    "android": marked("Android phone"),
    "computer": marked("Computer"),
    "television": marked("Television"),
    "program": marked("Program"),
    "simulated": marked("Simulated"),
    "file": marked("A phone’s file"),
    "command": marked("The command line"),
}
_STORED = re.compile(rf"(.*)\t({'|'.join(_WORDS)})\t([0-9]*)", re.DOTALL)
_ENGLISH = {
    kind: re.compile(words.format(name="(?P<name>.+)") + "(?: (?P<number>[0-9]+))?")
    for kind, words in _WORDS.items()
    if kind != "name"
}


class Author(NamedTuple):
    kind: str
    name: str = ""
    number: str = ""  # tells it from another that is called the same

    @property
    def stored(self) -> str:
        return self.name if read(self.name) == self else f"{self.name}\t{self.kind}\t{self.number}"

    @property
    def english(self) -> str:
        return self.told(_WORDS[self.kind])

    def told(self, words: str) -> str:
        text = filled(words, {"name": self.name})
        return f"{text} {self.number}" if self.number else text


@lru_cache(maxsize=1024)
def read(stored: str) -> Author:
    if found := _STORED.fullmatch(stored):
        return Author(found[2], found[1], found[3])
    return _from_english(stored)


def author(stored: str) -> str:
    """As it is shown, in the reader's language."""
    who = read(stored)
    return who.told(t(_WORDS[who.kind]))


@lru_cache(maxsize=1024)
def to_archive(stored: str) -> str:
    return read(stored).english


@lru_cache(maxsize=1024)
def from_archive(english: str) -> str:
    return _from_english(english).stored


def _from_english(text: str) -> Author:
    for kind, pattern in _ENGLISH.items():
        if found := pattern.fullmatch(text):
            return Author(kind, **found.groupdict(""))
    return Author("name", text)
