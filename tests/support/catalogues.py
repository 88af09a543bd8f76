"""Finds every message. `python -m tests.support.catalogues [CODE]...` brings the catalogues up to date.

A new message is added with no translation, one that has gone is taken out, and a new code starts a catalogue.
"""

import ast
import json
import re
import sys
from functools import cache

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from scorekeeper import languages
from tests.support.server import ROOT

PLACEHOLDER = re.compile(r"\{\w+\}")
_CALLS = {"t": (1,), "marked": (1,), "lazy": (1,), "tn": (1, 2), "tc": ((1, "c"), 2)}
_TEXT = r'("(?:[^"\\]|\\.)*")'
_IN_SCRIPT = re.compile(rf"\b(?:t\(\s*{_TEXT}|(tn|tc)\(\s*{_TEXT},\s*{_TEXT})")
_JINJA = {"silent": "false", "trim_blocks": "true", "lstrip_blocks": "true"}
_NOTICE = """\
# Scorekeeper in {name}. This translation is model-made, and no native speaker has checked it.
# To correct it, change a msgstr below, keep what is in braces, and start Scorekeeper again."""
_UTF_8 = "Content-Type: text/plain; charset=utf-8"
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


def write(path, translation_of, notice=None):
    """`translation_of` gives a message's text, or a text for each plural form."""
    language = languages.Translated(path)
    notice = notice or _NOTICE.format(name=language.locale.english_name)
    catalogue = Catalog(locale=language.locale, fuzzy=False)
    for message in messages():
        catalogue.add(message.id, translation_of(message), message.locations[:1], context=message.context)
        catalogue.get(message.id, message.context).flags.clear()
    head = ("Language: " + language.code, "Plural-Forms: " + catalogue.plural_forms)
    lines = [notice, 'msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in (*head, _UTF_8)), "", ""]
    with path.open("wb") as file:
        file.write("\n".join(lines).encode())
        pofile.write_po(file, catalogue, width=None, omit_header=True, include_lineno=False)


def update(path):
    if not path.exists():
        return write(path, lambda message: None)
    old = languages.Translated(path).catalogue

    def kept(message):
        known = old.get(message.id, message.context)
        return known.string if known and known.id == message.id else None

    return write(path, kept, path.read_text(encoding="utf-8").partition('\nmsgid ""')[0])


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
