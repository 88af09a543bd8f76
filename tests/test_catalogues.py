"""`python -m tests.support.catalogues` adds what a catalogue lacks, and takes out what is stale."""

import pytest

from scorekeeper import languages
from tests.support import catalogues

TRANSLATED = list(languages.every().values())[1:]
each_language = pytest.mark.parametrize("language", TRANSLATED, ids=lambda language: language.code)


def keys(messages):
    return {(message.context, message.id) for message in messages if message.id}


def texts(message):
    return message.string if message.pluralizable else [message.string]


def test_the_languages_on_offer():
    assert {"de", "en", "es", "fr", "it"} <= languages.every().keys()


@each_language
def test_it_has_every_message_and_no_other(language):
    assert keys(language.catalogue) ^ keys(catalogues.messages()) == set()


@each_language
def test_every_message_is_translated(language):
    held = [message for message in language.catalogue if message.id]
    assert [message.id for message in held if message.fuzzy or not all(texts(message))] == []


@each_language
def test_every_message_has_the_placeholders_of_its_english(language):
    held = [message for message in language.catalogue if message.id]
    assert [each.id for each in held if not catalogues.has_its_placeholders(each.id, each.string)] == []


@pytest.mark.parametrize(
    "english, translated, fits",
    [
        ("{name} won", "{name} gewinnt", True),
        ("{name} won", "{Name} gewinnt", False),
        ("{name} won", "Gewonnen", False),
        (("{count} game", "{count} games"), ("eine Partie", "{count} Partien"), True),
        (("{count} game", "{count} games"), ("{count} Partie", "Partien"), False),
    ],
)
def test_other_placeholders_are_noticed(english, translated, fits):
    assert catalogues.has_its_placeholders(english, translated) == fits
