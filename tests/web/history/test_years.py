"""Standings, champions and reviews of one small year, worked out on paper."""

import pytest

from tests.support.client import soup, text_of
from tests.support.history import finished, player_url, texts


@pytest.fixture
def year(client):
    """In 2023 North wins six games of three running, East the next three, and West a single game of two."""
    finished(client, ["7 K 4 / 7 K 2", 9, 12], [1, 9, 12], on="2023-01-01")
    for _ in range(5):
        finished(client, [5, 6, 9], [5, 6, 9], on="2023-01-01")
    for _ in range(3):
        finished(client, [3, 10, 9], [10, -5, 9], on="2023-02-01")
    last = finished(client, [4, 8], [4, 8], players=["West", "South"], on="2023-03-01")
    finished(client, [9, 1], on="2024-01-01")
    return last


def test_the_standings_rank_regulars_and_name_each_years_champion(client, year):
    page = soup(client.page("/stats"))
    assert texts(page, ".ladder .rank, .ladder .who-is, .ladder small") == [
        *("1", "North", "10 games · 6 wins Lately 1st 2nd 2nd 2nd 2nd"),
        *("2", "East", "10 games · 4 wins Lately 2nd 1st 1st 1st 1st"),
        *("3", "South", "10 games · 0 wins Lately 3rd 3rd 3rd 3rd 2nd"),
    ]
    assert texts(page, ".unranked li") == ["West 1 game · 1 win"]
    assert "· 10 games · 6 wins" in soup(client.page("/stats/share")).textarea.text
    assert texts(page, ".years li") == ["2024 East Champion", "2023 North Champion"]
    assert "North is champion of 2023" in client.text("/stats?since=2023-01-01&until=2023-12-31")
    own = soup(client.page(player_url(client, "East")))
    assert texts(own, ".person div") == ["2nd of 3 4 wins in 10 games"]
    assert texts(own, ".recent li")[::4] == ["Won 1 Jan 2024 1", "2nd of 3 1 Jan 2023 12"]
    assert "4 more games for a rank" in client.text(player_url(client, "West"))


def test_everyone_gets_something_true(client, year):
    page = soup(client.page("/stats/years/2023"))
    assert texts(page, ".laurels") == ["North is champion of 2023 10 games on 3 nights"]
    assert texts(page, ".mention") == [
        "North Most wins Won 6 games",
        "East Biggest comeback Came from 7 behind to win",
        "South Most nights Came to 3 nights",
        "West Won 1 night",
    ]
    assert page.select("details:not([open]) .picture") == page.select(".picture") != []
    east = "/stats/years/2023" + player_url(client, "East").removeprefix("/stats")
    assert texts(soup(client.page(east)), ".facts li") == [
        "7 behind, and still won Biggest comeback",
        "−5 for their best hole Best hole",
        "6 times runner-up Most 2nd places",
        "3 games won",
        "5 for their best game",
        "3 wins in a row",
    ]
    assert "Came from 7 behind to win" in client.page(f"{east}/picture.svg").text
    assert "Came to 3 nights" in client.page("/stats/years/2023/picture.svg").text
    client.submit(f"/games/{year}/delete")
    assert all("It takes 1 more finished game" in client.text(url) for url in ("/stats/years/2023", east))
    assert {client.get(f"/stats/years/{other}").status_code for other in (0, 2022, 99999)} == {404}


def test_a_link_to_the_standings_opens_nothing_else_and_can_be_withdrawn(client, new_client):
    finished(client, [1, 2], on="2023-01-01")
    for _ in range(2):
        finished(client, [2, 1], on="2024-01-01")
    shared, reader = (
        client.press(client.page("/stats/share?year=2023"), "Make a read-only link"),
        new_client(),
    )
    link = soup(shared).select_one(".copyable input")["value"]
    path = link[link.index("/l/") :]
    assert soup(shared).textarea.text.startswith(
        "Golf: North is champion of 2023\nOur table · 2023\n\n1st North"
    )
    assert "North is champion of 2023" in reader.text(path)
    all_time = reader.page(path.partition("?")[0])
    assert "East leads" in text_of(all_time) and not soup(all_time).select("header a, main a, form")
    client.press(shared, "Withdraw the link")
    assert reader.get(path).status_code == 404
