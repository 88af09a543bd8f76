"""A name that nobody typed follows its reader. One that was typed stays as typed."""

import sqlite3
from contextlib import closing

import pytest

from scorekeeper import create_app
from scorekeeper.golf.rules import titles
from tests.released.stored import put_database
from tests.support.client import text_of

GERMAN = {"Accept-Language": "de"}


@pytest.mark.parametrize(
    "english, stored",
    [
        ("House rules", "{house}"),
        ("House rules 2", "{house} 2"),
        ("Wild night, changed", "{wild-night}{changed}"),
        ("Ours, changed", "Ours{changed}"),
        ("House rules of the lake", "House rules of the lake"),
    ],
)
def test_the_english_of_a_file_goes_in_and_comes_out_the_same(english, stored):
    assert (titles.from_english(english), titles.in_english(stored)) == (stored, english)


def test_rules_that_a_german_phone_left_unnamed_are_named_for_each_reader(client):
    client.http.set_cookie("language", "de")
    page = client.submit("/rules", {"name": "", "joker": "-3"}).request.path
    assert "Hausregeln" in text_of(client.get(page))
    client.http.set_cookie("language", "en")
    assert "Hausregeln" not in text_of(client.get(page))
    assert client.get("/api/v1/archive").json["rule_sets"][0]["name"] == "House rules"


def test_a_typed_name_is_never_translated(client):
    page = client.submit("/rules", {"name": "Wild night", "joker": "-3"}).request.path
    assert "Wild night" in text_of(client.get(page, headers=GERMAN))


@pytest.mark.sqlite
def test_the_english_that_an_earlier_release_stored_becomes_marks(tmp_path):
    file = put_database(tmp_path)
    create_app({"DATA": tmp_path})
    with closing(sqlite3.connect(file)) as connection:
        names = {name for [name] in connection.execute("SELECT rules_name FROM games")}
    assert {"{standard}", "{house}"} <= names and not {"Standard", "House rules"} & names
