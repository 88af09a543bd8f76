"""People's names and other short texts, tidied the same way wherever they come from."""

import unicodedata

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.words import figure, marked, t

LONGEST_NAME = 40
LONGEST_NOTE = 2_000
# Direction overrides would turn the rest of a sentence round; joiners stay, since emoji need them.
_DROPPED = {*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x200B, 0xFEFF, 0xFFFE, 0xFFFF}
_STROKED = str.maketrans("đħłø", "dhlo")  # letters that Unicode does not take apart
# By what is being named: for one that is blank, and for one that is too long.
_REFUSALS = {
    "A name": (
        marked("A name cannot be blank."),
        marked("A name can have at most {most} characters, and that has {length}."),
    ),
    "A call’s name": (
        marked("A call’s name cannot be blank."),
        marked("A call’s name can have at most {most} characters, and that has {length}."),
    ),
    "A club’s name": (
        marked("A club’s name cannot be blank."),
        marked("A club’s name can have at most {most} characters, and that has {length}."),
    ),
    "A phone’s name": (
        marked("A phone’s name cannot be blank."),
        marked("A phone’s name can have at most {most} characters, and that has {length}."),
    ),
}


def printable(text: str) -> str:
    """Without the characters that a database, an XML file or a terminal would choke on."""
    kept = (
        char
        for char in text
        if char in "\n\t" or (unicodedata.category(char) not in ("Cc", "Cs") and ord(char) not in _DROPPED)
    )
    return unicodedata.normalize("NFC", "".join(kept))


def clean_name(text: str, what: str = "A name") -> str:
    name = " ".join(printable(text).split())
    blank, too_long = _REFUSALS[what]
    if len(name) > LONGEST_NAME:
        raise GolfError(t(too_long, most=LONGEST_NAME, length=figure(len(name))))
    if all(unicodedata.category(char) in ("Cf", "Mn") for char in name):
        raise GolfError(t(blank))
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case or spaces."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def alphabetical(name: str) -> tuple[str, str]:
    """A key to sort by, with É among the Es. Databases disagree about the order of text."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_STROKED)
    return "".join(char for char in letters if not unicodedata.combining(char)), name
