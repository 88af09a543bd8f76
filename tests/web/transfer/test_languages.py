"""Each phone reads about an import in its own language. Files, and what is stored, are in none."""

import io
import zipfile

import pytest
from sqlalchemy import exc

from scorekeeper.golf.language import speaking, spoken
from scorekeeper.golf.words import t
from scorekeeper.services.transfer import imports
from scorekeeper.storage.db.session import db
from scorekeeper.storage.models.imports import Import
from scorekeeper.web.transfer import background
from tests.support.client import soup, text_of
from tests.support.transfer import DOWN, play_a_bit_of_everything, sheet


@pytest.fixture
def in_made_up(made_up_language):
    return speaking(made_up_language)(t)


def speak(client, code):
    client.http.set_cookie("language", code)


def contents(file):
    """A workbook also holds the time at which it was made."""
    if not zipfile.is_zipfile(io.BytesIO(file)):
        return file
    packed = zipfile.ZipFile(io.BytesIO(file))
    return [packed.read(name) for name in packed.namelist() if name.startswith("xl/")]


@pytest.mark.usefixtures("made_up_language")
def test_exports_are_the_same_in_every_language(client):
    play_a_bit_of_everything(client)

    def exports(code):
        speak(client, code)
        files = (client.get(f"/transfer/all.{kind}") for kind in ("json", "csv", "xlsx", "bgsplay"))
        return [(file.headers["Content-Disposition"], contents(file.data)) for file in files]

    assert exports("el") == exports("en")


def test_an_answer_outlasts_a_change_of_language(client, in_made_up):
    speak(client, "el")
    preview = client.submit("/transfer", {"text": "Date,North,East,\n2025-03-14,40,50,rain\n"})
    assert in_made_up("Column {column}", column="D") in text_of(preview)
    client.submit(preview.request.path, {soup(preview).select("select[name^=column]")[-1]["name"]: "note"})
    speak(client, "en")
    assert "1 game to add" in client.text(preview.request.path)


def test_a_failed_import_is_told_to_each_reader_in_their_language(app, client, monkeypatch, in_made_up):
    def fill_the_disk(*_):
        raise exc.OperationalError("INSERT", None, Exception("database or disk is full"))

    monkeypatch.setattr(imports, "_stage", fill_the_disk)
    speak(client, "el")
    client.submit(client.submit("/transfer", {"text": sheet(DOWN)}).request.path, {"import": ""})
    with app.app_context():
        progress = f"/transfer/imports/{db.session.query(Import).one().id}"
    assert in_made_up("Pasted scores") in client.text(progress)
    speak(client, "en")
    assert "Pasted scores" in client.text(progress) and "disk is full" in client.text(progress)


def test_work_in_the_background_keeps_the_language(app, made_up_language):
    heard = []
    with app.app_context(), speaking(made_up_language):
        background.start(lambda: heard.append(spoken())).result(10)
    assert heard == [made_up_language]
