from datetime import UTC, datetime

import pytest

from scorekeeper.services.history import nights
from scorekeeper.web import clock
from tests.support.client import soup, text_of
from tests.support.history import finished, player_url, stats, texts


def days(client, query=""):
    return [each["datetime"] for each in soup(client.page(f"/history?{query}")).select("time")]


@pytest.fixture
def three_nights(client):
    finished(client, [1, 2], on="2024-01-05")
    finished(client, [1, 2], on="2024-01-05")
    finished(client, [3, 2, 9], on="2024-01-05")
    finished(client, [5, 2], on="2024-02-05", preset="blocks")
    finished(client, [2, 2], on="2024-03-05")
    client.submit(
        "/history/nights/2024-02-05", {"title": "<i>Pie</i>", "place": "CAFÉ Sud", "note": "100% fun"}
    )


def test_nights_say_who_came_and_who_won(client, three_nights):
    assert texts(soup(client.page("/history")), ".nights .row > span") == [
        "East and North share the night Tuesday · 1 game East North",
        "<i>Pie</i> East wins the night Monday · 1 game · CAFÉ Sud East North",
        "North wins the night Friday · 3 games North East South",
    ]


@pytest.mark.parametrize(
    "query, months",
    [
        ("q=café", [2]),
        ("q=CAFE", [2]),
        ("q=fun+pie", [2]),
        ("q=%25", [2]),
        ("q=_", []),
        ("q=February+2024", [2]),
        ("q=february+2023", []),
        ("q=5+Mar", [3]),
        ("q=Mar.+5,+2024", [3]),
        ("q=5th+of+January", [1]),
        ("q=25+Jan", []),
        ("q=Jan", [1]),
        ("q=2024", [3, 2, 1]),
        ("q=2024-03-05", [3]),
        ("q=5/1/24", [1]),
        ("q=friday", [1]),
        ("q=pie+feb", [2]),
        ("q=pie+mar", []),
        ("q=2024&rules=Standard", [3, 1]),
        ("q=%00", []),
        ("rules=Blocks", [2]),
        ("since=2024-02-05", [3, 2]),
        ("until=2024-02-05&rules=Standard", [1]),
        ("page=-4", [3, 2, 1]),
        ("page=99999999999999999999", []),
    ],
)
def test_filters(client, three_nights, query, months):
    assert days(client, query) == [f"2024-0{month}-05" for month in months]


def test_filter_by_player(client, three_nights):
    assert days(client, "player=" + player_url(client, "South").split("/")[-1]) == ["2024-01-05"]


@pytest.mark.parametrize(
    "query, error",
    [
        ("since=31.1.24", "Give a date"),
        ("since=2024-02-02&until=2024-01-01", "before the first date"),
        ("player=%00", "not in this club"),
        ("rules=%00", "No game has those rules"),
    ],
)
def test_a_filter_that_cannot_be_used_says_why(client, three_nights, query, error):
    assert error in client.text(f"/history?{query}")


def test_pages_keep_the_filter(client, three_nights, monkeypatch):
    monkeypatch.setattr(nights, "NIGHTS_A_PAGE", 1)
    older = soup(client.page("/history?rules=Standard")).select_one("[rel=next]")["href"]
    assert days(client, older.split("?")[1]) == ["2024-01-05"]
    assert not soup(client.page(older)).select("[rel=next]")


def test_a_note_that_is_too_long_is_kept_beside_its_error(client, three_nights):
    response = client.submit("/history/nights/2024-01-05", {"title": "Kept", "note": "x" * 2001})
    assert response.status_code == 422
    assert "at most 2,000 characters" in text_of(response)
    assert "x" * 2001 in soup(response).textarea.text


@pytest.mark.parametrize("day", ["2024-01-06", "2024-13-45", "soon"])
def test_a_night_without_games_is_not_found(client, three_nights, day):
    assert client.get(f"/history/nights/{day}").status_code == 404


@pytest.mark.parametrize(
    "zone, utc, night",
    [
        ("America/Los_Angeles", "2024-07-06 06:40", "2024-07-05"),  # 23:40
        ("America/Los_Angeles", "2024-07-06 07:30", "2024-07-05"),  # 00:30
        ("America/Los_Angeles", "2024-07-06 12:00", "2024-07-06"),  # 05:00
        ("Pacific/Auckland", "2024-07-05 12:30", "2024-07-05"),  # 00:30
        ("Pacific/Auckland", "2024-07-05 21:00", "2024-07-06"),  # 09:00
    ],
)
def test_a_game_lands_on_the_phones_evening(client, monkeypatch, zone, utc, night):
    class Stopped(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromisoformat(utc).replace(tzinfo=UTC)

    monkeypatch.setattr(clock, "datetime", Stopped)
    client.http.set_cookie("zone", zone)
    client.start()
    assert days(client) == [night]


@pytest.mark.parametrize("typed", ["", "never", "0001-01-01", "9999-12-31"])
def test_a_game_cannot_be_moved_to_an_impossible_date(client, typed):
    game = finished(client, [1, 2], on="2024-01-05")
    response = client.submit(f"/games/{game}/date", {"played_on": typed})
    assert response.status_code == 422 and soup(response).select(".error")
    assert days(client) == ["2024-01-05"]


def test_a_deleted_game_waits_in_the_bin(client, new_client):
    game, stranger = finished(client, [1, 2]), new_client()
    stranger.start()
    deleted = client.submit(f"/games/{game}/delete")
    assert (stats(client, "wins"), days(client), client.get(f"/games/{game}").status_code) == ({}, [], 404)
    assert stranger.submit(f"/history/bin/{game}/restore").status_code == 404
    client.press(deleted, "Undo")
    assert stats(client, "wins") == {"North": (1,), "East": (0,)}
    client.submit(f"/games/{game}/delete")
    assert "North wins" in text_of(client.press(client.page("/history/bin"), "Restore"))
    assert "The bin is empty" in client.text("/history/bin")


def paper(client, *lines, **fields):
    form = {
        "played_on": "2019-08-01",
        "holes": 3,
        "rules": "standard",
        "detail": "holes",
        "key": "k",
        **fields,
    }
    for row, (name, scores) in enumerate(lines):
        form |= {f"names-{row}": name, f"scores-{row}": scores}
    return client.submit("/history/paper", form)


def test_a_paper_game_by_holes_is_added_once(client):
    for _ in range(2):
        response = paper(client, ("North", "4, 12 −2"), ("", ""), ("East", "0 9 9"))
    assert "North wins With 14, by 4 points" in text_of(response)
    assert stats(client, "games", "wins", "mean_hole")["East"] == (1, 0, 6)
    assert days(client) == ["2019-08-01"]


def test_a_paper_game_can_be_sent_again_after_an_undo(client):
    client.press(paper(client, ("North", "1 2 3")), "Undo")
    assert stats(client) == {}
    assert "North wins" in text_of(paper(client, ("North", "1 2 3")))


def test_final_totals_count_as_a_game_but_not_as_holes(client):
    paper(client, ("North", "60"), ("East", "41"), detail="totals", holes=18)
    assert stats(client, "games", "wins", "mean_hole")["East"] == (1, 1, None)
    records = texts(soup(client.page("/stats")), ".record > b, .record span > b")
    assert records == ["41", "Lowest 18-hole game", "19", "Widest 18-hole win"]
    assert "Best 18-hole game" in client.text(player_url(client, "East"))


@pytest.mark.parametrize(
    "lines, fields, error",
    [
        ([("North", "1 2")], {}, "That is 2 scores. The game has 3 holes"),
        ([("North", "1 2 x")], {}, "“x” is not a whole number"),
        ([("North", "1 2 501")], {}, "from −200 to 500"),
        ([("North", "1 2 3"), ("north", "1 2 3")], {}, "North is here twice"),
        ([("", "1 2 3")], {}, "cannot be blank"),
        ([("North", "1 2 3")], {"detail": "totals"}, "Give one number"),
        ([("North", "1 2 3")], {"holes": 0}, "1 to 36 holes"),
        ([("", "")], {}, "Type a name"),
    ],
)
def test_a_slip_on_the_paper_form_is_named_and_nothing_is_lost(client, lines, fields, error):
    response = paper(client, *lines, **fields)
    assert response.status_code == 422 and error in text_of(response)
    assert soup(response).select_one("[name=scores-0]").get("value", "") == lines[0][1]
    assert stats(client) == {}


@pytest.fixture
def two_tables(client):
    """North beats 2 + 1 of 4; East 1 + 2 of 4, by fewer points; Port 1½ of 2; South none of 4; West ½."""
    finished(client, [0, 9, 20], [1, 1, 1], on="2024-01-05")
    finished(client, [5, 9, 12], [5, -2, 0], on="2024-01-05")
    for scores in ([3, 3], [4, 2]):
        finished(client, scores, players=["West", "Port"], on="2024-01-05")
    return "/history/nights/2024-01-05"


def test_a_night_has_a_leaderboard_moments_and_games_in_order_of_place(client, two_tables):
    page = soup(client.page(two_tables))
    assert texts(page, ".laurels") == ["North wins the night 1.5 points a game"]
    assert texts(page, ".ladder li") == [
        "1 North 1.5 3 of 4 points · 1 win · total 11 Ahead of East on a lower total, 11 to 17",
        "2 East 1.5 3 of 4 points · 1 win · total 17 Ahead of Port on points in all, 3 to 1½",
        "3 Port 1.5 1½ of 2 points · 2 wins · total 5",
        "4 West 0.5 ½ of 2 points · 1 win · total 7",
        "5 South 0.0 0 of 4 points · 0 wins · total 33",
    ]
    assert "beating everyone counts as 2 a game" in texts(page, ".rule")[0]
    assert texts(page, ".places") == [
        "1st North 1 2nd East 10 3rd South 21",
        "1st East 7 2nd North 10 3rd South 12",
        "1st West 3 1st Port 3",
        "1st Port 2 2nd West 4",
    ]
    assert texts(page, ".record") == [
        "2 Lowest 1-hole game Port",
        "−2 Best hole East",
    ]
    assert not page.select("[data-night-goes-on]")


@pytest.mark.parametrize("games, moments", [
    ([[[0, 1], [0, 1], [0, 2]], [[1, 1], [1, 1], [1, 2]]], ["Lowest 3-hole game", "Best hole"]),
    ([[[0, 1], [0, 1], [0, 8]], [[1, 2]] * 3],
        ["Lowest 3-hole game", "Widest 3-hole win", "Best hole"]),
    ([[[12, 2], [0, 40]]], ["Biggest 2-hole comeback", "Best hole"]),
    ([[[11, 2], [0, 40]]], ["Best hole"]),
])  # fmt: skip
def test_a_best_moment_is_worth_telling(client, games, moments):
    for holes in games:
        finished(client, *holes, on="2024-01-05")
    assert texts(soup(client.page("/history/nights/2024-01-05")), ".record span > b") == moments


def test_an_abandoned_game_is_listed_but_not_counted(client):
    game = client.start()
    night = f"/history/nights/{client.play(game, [1, 2])['played_on']}"
    client.patch(f"/api/v1/games/{game}", json={"status": "abandoned"})
    assert texts(soup(client.page("/history")), ".nights span > small")[0].endswith("day · abandoned")
    finished(client, [1, 2])
    assert texts(soup(client.page("/history")), ".nights span > small")[0].endswith("day · 1 game")
    page = soup(client.page(night))
    assert texts(page, ".masthead p") == ["1 game"] and len(page.select(".result")) == 2


def test_the_big_screen_shows_each_tables_latest_game(client):
    finished(client, [1, 2])
    finished(client, [9, 4], players=["South", "West"])
    night = client.play(client.start(), [7, 3])["played_on"]
    page = soup(client.page(f"/history/nights/{night}/screen"))
    assert texts(page, ".tables li") == [
        "Hole 2 1st East 3 2nd North 7",
        "Final score 1st West 4 2nd South 9",
    ]
    assert texts(page, ".hall h2 bdi") == ["West leads"] and page.select("[data-night-goes-on]")


def test_a_nights_link_shows_that_night_alone_until_it_is_withdrawn(client, new_client, two_tables):
    client.submit(two_tables, {"title": "Soup", "place": "The porch", "note": "Between us"})
    finished(client, [1, 2], players=["Fore", "Aft"])
    shared, reader = client.press(client.page(f"{two_tables}/share"), "Make a read-only link"), new_client()
    link = soup(shared).select_one(".copyable input")["value"]
    assert soup(shared).textarea.text.startswith(
        "Golf: North wins the night\nSoup · The porch · 5 January 2024 · 4 games\n\n1st North: 1.5 points"
    )
    assert "Soup · The porch" in client.page(f"{two_tables}/picture.svg").text
    page = reader.open_link(link)
    assert all(words in text_of(page) for words in ("Soup", "The porch", "North wins the night"))
    assert (
        not soup(page).select("header a, main a, form")
        and "Fore" not in page.text
        and "Between us" not in page.text
    )
    assert reader.get(two_tables).status_code == 404
    client.press(shared, "Withdraw the link")
    assert reader.get(page.request.path).status_code == 404
