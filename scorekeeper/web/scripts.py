"""Puts a language into a built script.

.ci/build.js wraps each plain message in MESSAGE(). Its translation takes its place, so that a phone is not
sent the English too. static/js/lib/words.ts looks up the others, which have a context or a plural.
"""

import json
import re

from scorekeeper import languages
from scorekeeper.golf.language import spoken

_MESSAGE = re.compile(r'\bMESSAGE\("([^"]*)"\)')


def translated(built: str) -> str:
    """Into the language being spoken."""
    script = _MESSAGE.sub(lambda found: as_json(spoken().messages.gettext(found[1])), built)
    table = look_ups(_MESSAGE.sub("", built))
    return (f"const LANGUAGE={as_json(table)};" if table else "") + _with_codes(script)


def numbered(built: str) -> tuple[str, list[str]]:
    """A script that takes its messages from the list MESSAGES, and that list in English."""
    messages = list(dict.fromkeys(_MESSAGE.findall(built)))
    return _with_codes(_MESSAGE.sub(lambda found: f"MESSAGES[{messages.index(found[1])}]", built)), messages


def look_ups(script: str) -> dict[str, object] | None:
    """English needs none."""
    language = spoken()
    if not isinstance(language, languages.Translated):
        return None
    return {"code": language.code, "messages": language.for_script(script)}


def as_json(value: object) -> str:
    """With nothing that could end a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _with_codes(script: str) -> str:
    if "LANGUAGES" not in script:
        return script
    return f"const LANGUAGES={as_json(list(languages.every()))};{script}"
