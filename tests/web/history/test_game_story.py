"""A game's race, highlights and remarks, sharing it, and rescoring it."""

from xml.etree import ElementTree

import pytest

from scorekeeper.services.history import what_if
from tests.support.client import soup, text_of
from tests.support.history import PLAIN, finished, stats, texts

STORY = ([2, 20], [30, "7 7 3 / 7 7 A"], [0, 12])  # North 2, 32, 32; East 20, 24, 36


def highlights(client, game):
    return texts(soup(client.page(f"/games/{game}")), "[data-live=story] li.row > span:first-child")


def remarks(client, game, hole):
    return client.get(f"/api/v1/games/{game}/holes/{hole}/remarks").json["remarks"]


def add_past(client, count, on=None, north="10", east="20"):
    """Games of ten holes, with the same scores on each."""
    form = {"played_on": on or "2020-06-01", "holes": 10, "rules": "standard", "detail": "holes"}
    form |= {"names-0": "North", "scores-0": f"{north} " * 10, "names-1": "East", "scores-1": f"{east} " * 10}
    form["csrf_token"] = client.token()
    for key in range(count):
        assert client.post("/history/paper", data={**form, "key": key}).status_code == 303


def test_highlights(client):
    assert highlights(client, finished(client, *STORY)) == [
        "Best hole 0, by North on hole 3.",
        "Lead changes The lead changed hands twice. North took it last, on hole 3.",
        "The comeback North was 8 points behind after hole 2, and won.",
        "A rare layout East, hole 2: four 7s.",
    ]


def test_the_leader_is_on_top_of_the_race(client):
    page = soup(client.page(f"/games/{finished(client, *STORY)}"))
    heights = {
        line.select_one("text").text: [
            float(point.split(",")[1]) for point in line.polyline["points"].split()
        ]
        for line in page.select(".chart g")
    }
    above = [north < east for north, east in zip(heights["North"], heights["East"], strict=True)]
    assert above[1:] == [True, False, True]
    assert texts(page, ".figures tr")[1:] == ["North 0 8 0", "East 18 0 4"]
    assert len(page.select(".every-layout li")) == 2  # only one hole has cards


def test_the_big_screen_has_no_race_before_there_is_one_and_no_room_for_absent_cards(client):
    game, shown = client.start(), []
    for hole, entries in enumerate(([1, 2], [PLAIN, 2]), 1):
        client.play(game, entries, first=hole)
        page = soup(client.page(f"/games/{game}/screen"))
        shown.append((bool(page.select_one(".race").contents), bool(page.select(".dealt"))))
    assert shown == [(False, False), (True, True)]


def test_remarks_wait_for_enough_games(client):
    add_past(client, 9)
    game = client.start()
    client.play(game, [3, 15])
    assert remarks(client, game, 1) == []
    add_past(client, 1, "2020-06-02")
    assert remarks(client, game, 1) == [
        "North’s 3 on hole 1 is a club record: the best six-card hole, beating 10."
    ]


def test_remarks_are_only_made_when_true(client):
    add_past(client, 10)
    game, other_layout = client.start(), client.start(preset="four-card")
    client.play(game, [3, 15], [4, 15], [10, 15], [0, None])
    client.play(other_layout, [3, 15])
    assert remarks(client, game, 2) == [
        "North’s 4 on hole 2 is better than 100% of the 200 six-card holes in this club’s other games."
    ]
    assert [remarks(client, game, hole) for hole in (3, 4, 99)] == [[], [], []]
    assert remarks(client, other_layout, 1) == []


def test_the_best_of_a_year_and_a_record_since_beaten(client):
    add_past(client, 10)
    game = finished(client, *[[5, 9]] * 10, on="2020-07-01")
    assert (
        "North’s 50 is a club record: the best 10-hole six-card game, beating 100"
        in remarks(client, game, 10)[-1]
    )
    add_past(client, 1, "2021-01-01", north="1")
    assert "50 was a club record at the time" in highlights(client, game)[0]
    add_past(client, 1, "2019-01-01", north="2")
    assert [each.split(",")[0] for each in highlights(client, game)[:2]] == [
        "North’s 50 is the best 10-hole six-card game of 2020",
        "North’s 5 on hole 1 is the best six-card hole of 2020",
    ]


def test_a_good_game_that_is_no_record(client):
    add_past(client, 18)
    add_past(client, 1, "2020-01-01", north="1")
    game = finished(client, *[[5, 9]] * 10, on="2020-07-01")
    assert "North’s 50" not in " ".join(highlights(client, game))
    add_past(client, 1, "2020-01-02")
    assert highlights(client, game)[0].startswith(
        "North’s 50 beats the best total in 95% of this club’s 20 other"
    )


def test_a_guest_learns_nothing_of_other_games(client, new_client):
    add_past(client, 10)
    game, guest = finished(client, *STORY), new_client()
    guest.open_link(client.game(game)["table_url"])
    assert "club record" in client.text(f"/games/{game}")
    assert "club" not in " ".join(highlights(guest, game)) and highlights(guest, game)
    for path in ("share", "picture.svg", "print", "what-if", "date"):
        assert guest.get(f"/games/{game}/{path}").status_code == 404
    for path in ("delete", "share/link", "share/withdraw"):
        assert guest.submit(f"/games/{game}/{path}").status_code == 404
    assert guest.get(f"/api/v1/games/{game}/holes/1/remarks").status_code == 404


def test_a_result_as_text_and_as_a_picture(client):
    game = finished(client, [-2, PLAIN], players=["<North> & Co", "East"], on="2024-01-05")
    assert soup(client.page(f"/games/{game}/share")).textarea.text.split("\n\n")[:2] == [
        "Golf: <North> & Co wins\n5 January 2024 · Standard · 1 hole",
        "1st <North> & Co: −2\n2nd East: 33",
    ]
    picture = ElementTree.fromstring(client.page(f"/games/{game}/picture.svg").text)
    assert {"<North> & Co wins", "−2", "33"} <= set(picture.itertext())


def test_a_game_not_yet_begun_can_be_shared(client):
    game = client.start()
    assert "Still playing" in client.text(f"/games/{game}/share")
    assert "Still playing" in client.page(f"/games/{game}/picture.svg").text


def test_a_read_only_link_opens_nothing_else_and_can_be_withdrawn(client, new_client):
    game, reader = finished(client, *STORY), new_client()
    shared = client.press(client.page(f"/games/{game}/share"), "Make a read-only link")
    path = "/s/" + soup(shared).select_one(".copyable input")["value"].split("/s/")[1]
    page = reader.page(path)
    assert "North wins" in text_of(page)
    assert not soup(page).select("header a, main a, form") and game not in page.text
    assert client.game(game)["table_url"].split("/")[-1] not in page.text
    assert reader.get(f"/games/{game}").status_code == 404
    client.submit(f"/games/{game}/delete")
    assert reader.get(path).status_code == 404
    client.submit(f"/history/bin/{game}/restore")
    assert reader.get(path).status_code == 200
    client.press(shared, "Withdraw the link")
    assert reader.get(path).status_code == 404


@pytest.fixture
def near_miss(client):
    """North's four jacks in a block are 7 as played, and −13 under Blocks."""
    return finished(client, ["J J 3 / J J 4", 5])


def test_what_if_for_one_game_stores_nothing(client, near_miss):
    before = client.game(near_miss)
    page = client.page(f"/games/{near_miss}/what-if?under=blocks")
    assert texts(soup(page), ".figures tr")[1:] == ["North 7 2nd −13 1st", "East 5 1st 5 2nd"]
    assert "might have played differently" in text_of(page)
    assert client.game(near_miss) == before
    assert "not on offer" in client.text(f"/games/{near_miss}/what-if?under=nine-card")


def test_what_if_for_all_games_names_what_it_left_out(client, near_miss, monkeypatch):
    finished(client, [PLAIN, 1])
    finished(client, ["X 3 4 / 5 6 7", 1], preset="jokers")
    finished(client, ["3 4 / 5 6", 1], preset="four-card")
    finished(client, [2, 1])
    page = client.page("/stats/what-if?under=blocks")
    assert "1 of 2 games would have ended differently" in text_of(page)
    assert texts(soup(page), ".figures tr")[1:] == ["East 2 1 −1", "North 0 1 +1"]
    assert all(reason in text_of(page) for reason in ("Jokers were", "not for four-card", "No cards"))
    assert stats(client, "wins")["North"] == (0,)
    monkeypatch.setattr(what_if, "QUICK_LOOK", 1)
    assert "Rescore all 5 games" in client.text("/stats/what-if?under=blocks")
    assert "1 of 2 games" in client.text("/stats/what-if?under=blocks&all=1")
