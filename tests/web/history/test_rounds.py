"""A night of several tables."""

import io
from datetime import timedelta
from itertools import combinations

import pytest

from scorekeeper.web import clock
from tests.support.changes import joined, lines, undo
from tests.support.client import soup, text_of
from tests.support.history import finished, texts

TWELVE = [f"Seat {letter}" for letter in "ABCDEFGHIJKL"]


def form(client):
    """What the page would send, untouched."""
    page = soup(client.page("/history/draw"))
    fields = {
        each["name"]: each["value"] for each in page.select("main [type=hidden], [type=radio][checked]")
    }
    ticked = [each["value"] for each in page.select("[name=here][checked]")]
    return fields | {"here": ticked, "rules": page.select_one("option[selected]")["value"]}


def draw(client, typed=(), **fields):
    return client.submit("/history/draw", form(client) | {"newcomers": "\r\n".join(typed)} | fields)


def seating(response):
    return [texts(table, "bdi") for table in soup(response).select(".round > li")]


def games(response):
    return [each["href"].split("/")[2] for each in soup(response).select(".round a")]


def finish(client, response):
    """Places follow the seats, by wider margins at later tables."""
    for table, (game, names) in enumerate(zip(games(response), seating(response), strict=True)):
        client.play(game, [seat**2 * (table + 1) for seat, _ in enumerate(names)])
        client.submit(f"/games/{game}/status/finished")


def pairs(tables):
    return {frozenset(pair) for table in tables for pair in combinations(table, 2)}


def count(client):
    return sum(not game["deleted_at"] for game in client.get("/api/v1/archive").json["games"])


def test_each_table_gets_a_number_a_game_and_a_code(client, new_client):
    drawn = draw(client, [", ".join(TWELVE[:5]), *TWELVE[5:10]])
    assert [len(table) for table in seating(drawn)] == [4, 3, 3]
    assert sorted(name for table in seating(drawn) for name in table) == TWELVE[:10]
    assert texts(soup(drawn), ".round h2") == ["Table 1", "Table 2", "Table 3"]
    guest = new_client().submit("/join", {"code": texts(soup(drawn), ".code")[1]})
    assert games(drawn)[1] in guest.request.path
    assert "was drawn, with 3 tables" in lines(client)[0]


def test_the_next_round_keeps_apart_those_who_met_and_plays_alike(client):
    first = draw(client, TWELVE[:9], size=3, rules="jokers", holes=18)
    assert "Tables 1, 2 and 3 are still playing" in client.text("/history/draw")
    second = draw(client)
    assert [len(table) for table in seating(second)] == [3, 3, 3]
    assert not pairs(seating(first)) & pairs(seating(second))
    assert client.game(games(second)[0])["rules"] == client.game(games(first)[0])["rules"]


def test_by_standing_with_one_gone_and_one_arrived(client):
    first = draw(client, TWELVE[:6], size=3)
    finish(client, first)
    (a1, a2, a3), (b1, b2, b3) = seating(first)
    staying = [each["id"] for each in client.get("/api/v1/club").json["players"] if each["name"] != a3]
    second = draw(client, ["Late"], here=staying, seating="standing")
    assert seating(second) == [[b1, a1, b2], [a2, b3, "Late"]]


def test_the_big_screen_shows_who_sits_where_and_then_each_table_by_number(client):
    drawn = draw(client, TWELVE)
    screen = drawn.request.path.replace("tables", "screen")
    assert [texts(each, "bdi") for each in soup(client.page(screen)).select(".seating")] == seating(drawn)
    finish(client, drawn)
    client.submit(f"/games/{games(drawn)[0]}/rematch")
    headings = ["Table 1", "Table 2 Final score", "Table 3 Final score"]
    assert texts(soup(client.page(screen)), ".tables h2") == headings


@pytest.mark.parametrize("same_phone", [True, False])
def test_a_draw_happens_once(client, new_client, same_phone):
    finished(client, [1, 2])
    other = client if same_phone else joined(client, new_client())
    sent = [(each, form(each) | {"newcomers": "South, West", "size": 2}) for each in (client, other)]
    one, two = (each.submit("/history/draw", fields) for each, fields in sent)
    assert games(one) == games(two) and count(client) == 3


def test_a_player_can_undo_a_draw_and_finds_the_ticks_as_they_were(client, new_client):
    finished(client, [1, 2])
    player = joined(client, new_client())
    drawn = draw(player, TWELVE[:6], size=3, here=[])
    for _ in range(2):
        again = soup(player.press(drawn, "Undo this draw"))
    assert texts(again, "label:has([name=here][checked])") == TWELVE[:6] and count(client) == 1
    assert "No tables are drawn" in player.text(drawn.request.path)
    assert "Round 1" in text_of(redrawn := draw(player)) and len(games(redrawn)) == 2
    player.press(drawn, "Undo this draw")  # the old page's button is not the new draw's
    assert count(client) == 3


def test_the_big_screen_waits_when_the_nights_only_draw_is_undone(client):
    drawn = draw(client, TWELVE)
    client.press(drawn, "Undo this draw")
    screen = client.page(drawn.request.path.replace("tables", "screen"))
    assert "No tables yet" in text_of(screen) and soup(screen).select("[data-night-goes-on]")


def test_a_score_ends_the_undo(client):
    drawn = draw(client, TWELVE)
    client.enter(games(drawn)[1], 1, 1, 5)
    assert "Undo this draw" not in client.text(drawn.request.path)
    assert "Table 2 has a score already" in text_of(client.press(drawn, "Undo this draw"))
    assert undo(client, "was drawn") == "Table 2 has a score already, so the draw stays."
    assert count(client) == 3


@pytest.mark.parametrize("typed, size, said", [
    (["North"], 4, "at least two players"),
    (["North", "East", "north"], 4, "North is here twice"),
    (["North", "x" * 41], 4, "at most 40 characters"),
    ([f"Seat {at}" for at in range(62)], 2, "at most 30 tables"),
])  # fmt: skip
def test_a_refusal_says_why_and_keeps_what_was_typed(client, typed, size, said):
    refused = draw(client, typed, size=size)
    assert refused.status_code == 422 and said in text_of(refused)
    assert soup(refused).textarea.text.strip().splitlines() == typed


@pytest.mark.parametrize("how, kept", [("started", False), ("drawn", True), ("moved", True)])
def test_a_game_keeps_its_night_before_a_score_if_drawn_or_moved(client, monkeypatch, how, kept):
    game = games(draw(client, TWELVE[:2]))[0] if how == "drawn" else client.start()
    if how == "moved":
        client.submit(f"/history/nights/{client.game(game)['played_on']}/move", {"played_on": "2024-01-05"})
    night, tonight = client.game(game)["played_on"], clock.tonight
    monkeypatch.setattr(clock, "tonight", lambda: tonight() + timedelta(days=1))
    client.submit(f"/games/{game}/play/1/1", {"cards": "9"})
    assert (client.game(game)["played_on"] == night) == kept


def test_the_archive_keeps_the_tables(client, new_client):
    drawn, other = draw(client, TWELVE), new_client()
    archive = client.get("/api/v1/archive").data
    other.post("/api/v1/imports", data={"file": (io.BytesIO(archive), "club.json")})
    assert seating(other.page(drawn.request.path)) == seating(drawn)
