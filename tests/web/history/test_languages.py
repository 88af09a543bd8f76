"""History is read in the reader's language, whoever wrote it."""

import re
from datetime import date
from xml.etree import ElementTree

import pytest
from sqlalchemy import select

from scorekeeper import languages
from scorekeeper.golf.history.figures import GameFigures, SeatFigures
from scorekeeper.golf.language import speaking
from scorekeeper.services.history.search import matcher
from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import Game
from tests.support.client import soup
from tests.support.history import PLAIN, finished, texts

DAY = "2024-01-05"
NIGHT = f"/history/nights/{DAY}"
CHRISTMAS, A_TUESDAY, IN_MARCH = date(2025, 12, 25), date(2025, 7, 1), date(2025, 3, 5)


def untranslated(tmp_path, code):
    (path := tmp_path / f"{code}.po").touch()
    return languages.Translated(path)


def speak(client, language):
    client.http.set_cookie("language", language.code)


@pytest.mark.parametrize("code, searches, night", [
    ("de", ["Dezember 2025", "25. Dez.", "25.Dez", "Do., 25. Dez.", "25.12.", "25th of December"], CHRISTMAS),
    ("de", ["März", "marz", "5. Mär", "Mittwoch"], IN_MARCH),
    ("fr", ["25 déc", "25 dec.", "DÉCEMBRE 2025", "jeudi"], CHRISTMAS),
    ("fr", ["1er juillet", "mar. 1 juil."], A_TUESDAY),
    ("es", ["25 de diciembre de 2025", "dic", "Dec"], CHRISTMAS),
    ("es", ["mar 2025", "miercoles"], IN_MARCH),
    ("es", ["mar, 1 jul", "1º de julio", "martes"], A_TUESDAY),
    ("en", ["25 Dec", "Thursday"], CHRISTMAS),
])  # fmt: skip
def test_a_night_is_found_by_the_languages_own_dates(tmp_path, code, searches, night):
    with speaking(untranslated(tmp_path, code)):
        for search in searches:
            found = [day for day in (CHRISTMAS, A_TUESDAY, IN_MARCH) if matcher(search)(day, "")]
            assert found == [night], search


def test_english_knows_no_other_months():
    assert not matcher("Dezember")(CHRISTMAS, "")


def test_averages_take_the_languages_decimal_mark(client, tmp_path, monkeypatch):
    monkeypatch.setitem(languages.every(), "de", german := untranslated(tmp_path, "de"))
    finished(client, [1, 2, 3], on=DAY)
    finished(client, [1, 2], on=DAY)
    speak(client, german)
    assert texts(soup(client.page(NIGHT)), ".ladder .figure") == ["2,0", "0,7", "0,0"]
    assert "1,0" in texts(soup(client.page("/stats?sort=hole")), "td")


def test_stored_figures_are_the_same_whatever_language_finished_the_game(app, client, made_up_language):
    holes = ["Q Q Q / Q 4 5", PLAIN], [PLAIN, 2]
    finished(client, *holes)
    client.http.environ_base["HTTP_SCOREKEEPER_LANGUAGE"] = made_up_language.code
    finished(client, *holes)
    with app.app_context():
        one, other = (
            [getattr(game, name) for name in GameFigures._fields]
            + [getattr(seat, name) for seat in game.seats for name in SeatFigures._fields]
            for game in db.session.scalars(select(Game))
        )
    assert one == other and one[0] == "2x3-standard"


def test_a_shared_link_and_a_picture_follow_their_reader(client, made_up_language):
    game = finished(client, [1, 2], on=DAY)
    link = soup(client.submit(f"/games/{game}/share/link")).select_one(".copyable input")["value"]
    for page, words in ((link[link.index("/s/") :], "Best hole"), (f"{NIGHT}/picture.svg", "wins the night")):
        first, other, again = (client.get(page, headers={"Accept-Language": at}) for at in ("en", "el", "en"))
        assert [words in each.text for each in (first, other, again)] == [True, False, True]
        assert other.headers["Cache-Control"] == "private, no-cache" and "ETag" not in other.headers


def test_a_picture_in_a_longer_language_fits_and_still_marks_its_winner(client, made_up_language):
    finished(client, [1, 2, 3], on=DAY)
    finished(client, [1, 2], on=DAY)
    speak(client, made_up_language)
    picture = ElementTree.fromstring(client.page(f"{NIGHT}/picture.svg").data)
    lines = [each for each in picture.findall(".//{*}text") if each.text]
    english = {word for each in lines for word in re.findall("[A-Za-z]{2,}", each.text)}
    assert english == {"North", "East", "South"}
    assert all(float(each.get("font-size")) * 0.55 * len(each.text) < 1080 for each in lines)
    assert len(picture.findall(".//{*}rect[@fill='#f4bd4c']")) == 1
