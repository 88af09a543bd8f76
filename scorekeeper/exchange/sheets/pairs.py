"""Several values in one cell, such as `joker=-2 note="Loser washes up"`. Any text survives, as JSON."""

import json
import re
from collections.abc import Mapping
from typing import Any

from scorekeeper.golf import GolfError

_WORD = re.compile(r"[a-z0-9-]+")
_KEY = re.compile(r"\s*(\w+)=")
_WORKBOOK_ESCAPE = re.compile(r"(?<=x[0-9A-Fa-f]{4})_")  # a spreadsheet reads _x0041_ as A


def write(values: Mapping[str, object]) -> str | None:
    return " ".join(f"{key}={_text(value)}" for key, value in values.items()) or None


def _text(value: object) -> str:
    if isinstance(value, str) and _WORD.fullmatch(value):
        return value
    return _WORKBOOK_ESCAPE.sub(r"\\u005f", json.dumps(value, ensure_ascii=False))


def read(text: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    at = 0
    try:
        while key := _KEY.match(text, at):
            if word := _WORD.match(text, key.end()):
                values[key[1]], at = word[0], word.end()
            else:
                values[key[1]], at = json.JSONDecoder().raw_decode(text, key.end())
    except (ValueError, RecursionError):
        pass
    if text[at:].strip():
        raise GolfError("That cell is not as it was exported.")
    return values
