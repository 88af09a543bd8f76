"""A result says the same on its page, big screen, picture and text."""

from datetime import datetime, timedelta
from xml.etree import ElementTree

import pytest
from sqlalchemy import select

from scorekeeper.storage.db.session import db, writing
from scorekeeper.storage.models import EntryVersion
from tests.support.client import soup
from tests.support.history import finished, texts

DAY = "2024-01-05"
NIGHT = f"/history/nights/{DAY}"


def lettering(client, page):
    return ElementTree.fromstring(client.page(f"{page}/picture.svg").data).findall(".//{*}text")


def everywhere(client):
    return [
        client.text(NIGHT),
        client.text(f"{NIGHT}/screen"),
        " ".join(each.text or "" for each in lettering(client, NIGHT)),
        soup(client.page(f"{NIGHT}/share")).textarea.text,
    ]


@pytest.mark.parametrize("order, games, figures, said", [
    ("points", [[1, 9], [5, 4]], "1 1",
        ["One point for each player you beat.", "Ahead of East on a lower total, 6 to 13"]),
    ("points", [[1, 2, 3], [1, 2]], "2.0 0.7 0.0",
        ["counts as 2 a game", "3 of 3 points · 2 wins · total 2"]),
    ("points", [[1, 2], [1, 2], [2, 3, 1]], "3 0 2", ["One game is too few for a place"]),
    ("total", [[1, 2], [1, 2], [4, 2]], "6 6", ["The lowest total wins", "Ahead of East on wins, 2 to 1"]),
    ("total", [[-3, 2, 3], [0, 9]], "−1.5 3.0 5.5",
        ["averaged because games were unequal", "2 games · 2 wins · total −3"]),
    ("wins", [[1, 9], [5, 4]], "1 1", ["wins most games", "Ahead of East on a lower total, 6 to 13"]),
    ("wins", [[2, 9], [6, 7, 5]], "1 1 0", ["Ahead of South on a lower total a game, 4.0 to 5.0"]),
])  # fmt: skip
def test_each_order_is_shown_with_its_reasons(client, order, games, figures, said):
    for scores in games:
        finished(client, scores, on=DAY)
    client.submit(f"{NIGHT}/order", {"order": order})
    assert texts(soup(client.page(NIGHT)), ".ladder .figure") == figures.split()
    assert texts(soup(client.page(f"{NIGHT}/screen")), ".ranking b") == figures.split()
    for shown in everywhere(client):
        assert [words for words in ("North wins the night", *said) if words not in shown] == []


def test_a_margin_is_explained_where_it_decides(client):
    finished(client, [30, 39], on=DAY)
    finished(client, [1, 2], players=["South", "West"], on=DAY)
    for shown in everywhere(client):
        assert "Ahead of South on margin, +9 to +1" in shown and "A margin is how far" in shown


def test_unequal_averages_never_look_equal(client):
    for own in (1, 1, 2):
        finished(client, [own, 9], on=DAY)
    for own in (1, 1, 1, 2):
        finished(client, [own, 8], players=["South", "West"], on=DAY)
    client.submit(f"{NIGHT}/order", {"order": "total"})
    assert texts(soup(client.page(NIGHT)), ".ladder .figure") == ["1.25", "1.33", "8.00", "9.00"]


@pytest.mark.parametrize("tie, holes, reason", [
    ("playoff", [[3, 1], [1, 3], [0, 5]], "A playoff settled the tie."),
    ("last-hole", [[3, 1], [1, 3]], "The last hole that differed settled the tie."),
])  # fmt: skip
def test_equal_totals_in_one_game_say_what_parted_them(client, tie, holes, reason):
    game = client.start(["North", "East"], holes=2, tie=tie)
    night = f"/history/nights/{client.play(game, *holes)['played_on']}"
    assert f"1st North: 4 · {reason}" in soup(client.page(f"/games/{game}/share")).textarea.text
    for page in (night, f"{night}/screen", f"/games/{game}/picture.svg"):
        assert reason in client.page(page).text
    assert "settled" not in client.page(f"/games/{finished(client, [1, 2], tie=tie)}/share").text


@pytest.mark.parametrize("title", ["The long midwinter match " * 3, "W" * 80, "杯" * 80], ids=len)
def test_a_long_title_wraps_in_the_picture_and_stays_large(client, title):
    finished(client, [1, 1, 1], players=["North " * 6, "East " * 8, "W" * 40], on=DAY)
    client.submit(NIGHT, {"title": title, "place": "The back room of the hall " * 3})
    lines = [each for each in lettering(client, NIGHT) if each.text]
    assert title.replace(" ", "") in "".join(each.text for each in lines).replace(" ", "")
    for each in lines:
        size = float(each.get("font-size"))
        assert size >= 32 and size * sum(1 if char in "W杯" else 0.45 for char in each.text) < 1080


def test_a_game_says_how_long_it_took_whatever_was_corrected_later(app, client):
    game = finished(client, [1, 2], [3, 4], [5, 6])
    assert "took" not in client.text(f"/games/{game}")
    with app.app_context(), writing():
        for entry in db.session.scalars(select(EntryVersion)):
            entry.made_at = datetime(2024, 1, 5, 20) + timedelta(minutes=32 * entry.hole + entry.seat)
    assert (
        client.put(f"/api/v1/games/{game}/holes/3/seats/1", json={"points": 0, "replaces": 1}).status_code
        == 200
    )
    assert "This game took 1 hour 5 minutes" in client.text(f"/games/{game}")
    assert "3 holes · 1 hour 5 minutes" in soup(client.page(f"/games/{game}/share")).textarea.text
