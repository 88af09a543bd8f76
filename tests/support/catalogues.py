"""Finds every message. `python -m tests.support.catalogues [CODE]...` brings the catalogues up to date.

A new message is added with no translation, one that has gone is taken out, and a new code starts a catalogue.
"""

import ast
import json
import re
import sys
from functools import cache
from io import StringIO

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from scorekeeper import languages
from tests.support.server import ROOT

PLACEHOLDER = re.compile(r"\{\w+\}")
_CALLS = {"t": (1,), "marked": (1,), "lazy": (1,), "tn": (1, 2), "tc": ((1, "c"), 2)}
_TEXT = r'("(?:[^"\\]|\\.)*")'
_IN_SCRIPT = re.compile(rf"\b(?:t\(\s*{_TEXT}|(tn|tc)\(\s*{_TEXT},\s*{_TEXT})")
_JINJA = {"silent": "false", "trim_blocks": "true", "lstrip_blocks": "true"}
_HEAD = r"""# Scorekeeper in {name}.
# To correct it, change a msgstr below, keep what is in braces, and start Scorekeeper again.
msgid ""
msgstr ""
"Language: {code}\n"
"Plural-Forms: {plurals}\n"
"Content-Type: text/plain; charset=utf-8\n"
"""
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒĝĥíĵķĺḿñóṕɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŤÚṼŴẊÝŽ",
)


def in_script(path):
    for plain, call, first, second in _IN_SCRIPT.findall(path.read_text(encoding="utf-8")):
        yield _message(call, *(json.loads(text) for text in (plain, first, second) if text))


def _in_python(path):
    """Babel's own reader misses a call inside another."""
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        texts = [argument.value for argument in call.args[:2] if isinstance(argument, ast.Constant)]
        if name in _CALLS and texts:
            yield _message(name, *texts)


def _in_template(path):
    found = extract_from_file("jinja2.ext:babel_extract", path, _CALLS, options=_JINJA)
    return ((message, context) for _, message, _, context in found)


def _message(call, first, second=None):
    """Its English, and its context."""
    return {"tn": ((first, second), None), "tc": (second, first)}.get(call, (first, None))


_READERS = {
    "scorekeeper/**/*.py": _in_python,
    "templates/**/*.*": _in_template,
    "static/js/**/*.[jt]s": in_script,
}


@cache
def messages():
    """Every message in the source, with no translation."""
    found = Catalog()
    for pattern, read in _READERS.items():
        for path in sorted(ROOT.glob(pattern)):
            for message, context in read(path):
                found.add(message, locations=[(path.relative_to(ROOT).as_posix(), None)], context=context)
    return [message for message in found if message.id]


def write(path, translation_of):
    """`translation_of` gives a message's text, or a text for each plural form. The file's head stays."""
    if not path.exists():
        locale = languages.Translated(path).locale
        head = _HEAD.format(name=locale.english_name, code=path.stem, plurals=Catalog(locale).plural_forms)
        path.write_text(head, encoding="utf-8")
    head = path.read_text(encoding="utf-8").partition("\n\n")[0].rstrip()
    catalogue = pofile.read_po(StringIO(head))
    for message in messages():
        added = catalogue.add(
            message.id, translation_of(message), message.locations[:1], context=message.context
        )
        added.flags.clear()
    with path.open("wb") as file:
        file.write(f"{head}\n\n".encode())
        pofile.write_po(file, catalogue, width=None, omit_header=True, include_lineno=False)


def update(path):
    old = languages.Translated(path).catalogue if path.exists() else Catalog()

    def translation_of(message):
        known = old.get(message.id, message.context)
        return known.string if known and known.id == message.id else None

    write(path, translation_of)


def has_its_placeholders(english, translated):
    """A plural form may say its count, or leave it out: "one game", or "{count} game"."""
    if isinstance(english, str):
        return set(PLACEHOLDER.findall(english)) == set(PLACEHOLDER.findall(translated))
    wanted = set(PLACEHOLDER.findall(english[1]))
    *first, last = (set(PLACEHOLDER.findall(form)) for form in translated)
    return last == wanted and all(form in (wanted, wanted - {"{count}"}) for form in first)


def made_up(message):
    """40% longer, and with every letter accented, so that English and clipping both stand out."""

    def stretched(text):
        def word(found):
            letters = found[0]
            longer = letters + letters[: round(len(letters) * 0.4)]
            return letters if letters[0] == "{" else longer.translate(_ACCENTED)

        return re.sub(r"\{\w+\}|[A-Za-z]+", word, text)

    return tuple(map(stretched, message.id)) if message.pluralizable else stretched(message.id)


if __name__ == "__main__":
    named = [languages.FOLDER / f"{code}.po" for code in sys.argv[1:]]
    for each in named or sorted(languages.FOLDER.glob("*.po")):
        update(each)
    print(f"There are {len(messages()):,} messages.")
