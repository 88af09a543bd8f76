"""The emoji or initials that stand for a player."""

import re
import unicodedata

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.names import printable
from scorekeeper.golf.words import quoted, t

# One picture with its skin tone or tags. An emoji is a flag, or a few of these joined.
_PICTURE = r"[^\w\s\x00-\xa0\u2000-\u202f\ufe0f][\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]{0,8}"
_EMOJI = re.compile(rf"[\U0001f1e6-\U0001f1ff]{{2}}|{_PICTURE}(?:\u200d{_PICTURE}){{0,3}}")


def initials(name: str) -> str:
    """Of the first and last words, or the start of the only one."""
    words = [letters for word in name.split() if (letters := "".join(filter(str.isalnum, word)))]
    if not words:
        return found[0] if (found := _EMOJI.search(name)) else name[:1]
    if unicodedata.east_asian_width(words[0][0]) == "W":  # two would not fit
        return words[0][0]
    return (words[0][0] + words[-1][0]).upper()[:2] if words[1:] else (words[0][0].upper() + words[0][1:])[:2]


def clean_badge(text: str) -> str:
    """Blank leaves it to `initials`."""
    badge = "".join(printable(text).replace(".", "").split())
    letters = "".join(char for char in badge if not unicodedata.category(char).startswith("M"))
    if not badge or _EMOJI.fullmatch(badge) or (letters.isalnum() and len(letters) <= 2 and len(badge) <= 6):
        return badge
    raise GolfError(
        t("A badge is one emoji, or one or two letters, and {text} is neither.", text=quoted(text))
    )
