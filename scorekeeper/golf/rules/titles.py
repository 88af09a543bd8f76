"""What a set of rules is called. A name that nobody typed is stored as a mark, and worded for each reader.

The marks are "{house}", a preset's key such as "{jokers}", and "{changed}" after any name. Files and the API
have the English. static/js/play/lineup.ts words them on the phone.
"""

import re
from functools import lru_cache

from scorekeeper.golf.language import ENGLISH, speaking
from scorekeeper.golf.names import LONGEST_NAME
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.words import filled, t

UNNAMED = "{house}"
_CHANGED = "{changed}"


def of_preset(key: str) -> str:
    return f"{{{key}}}"


def changed(name: str) -> str:
    return name.removesuffix(_CHANGED)[: LONGEST_NAME - len(_CHANGED)] + _CHANGED


def rules_title(name: str) -> str:
    """As it is shown."""
    if name.endswith(_CHANGED):
        return t("{name}, changed", name=rules_title(name.removesuffix(_CHANGED)))
    key = name[1:-1]
    if key in PRESETS and name == of_preset(key):
        return PRESETS[key].title
    return filled(name, {"house": t("House rules")})


@lru_cache(maxsize=256)
@speaking(ENGLISH)
def in_english(name: str) -> str:
    return rules_title(name)


@lru_cache(maxsize=256)
def from_english(title: str) -> str:
    if title.endswith(", changed"):
        return from_english(title.removesuffix(", changed")) + _CHANGED
    presets = {preset.english_title: of_preset(key) for key, preset in PRESETS.items()}
    return presets.get(title) or re.sub(r"^House rules(?=( \d+)?$)", UNNAMED, title)
