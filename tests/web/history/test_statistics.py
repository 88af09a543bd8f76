"""Every expected figure here was worked out from the cards, not read from the program."""

from datetime import date

import pytest
from pytest import approx
from sqlalchemy import event

from scorekeeper.services.games import seats
from scorekeeper.services.history import careers
from scorekeeper.services.transfer import demo
from scorekeeper.storage.db.session import db
from tests.support.client import soup
from tests.support.history import PLAIN, finished, player_url, stats, texts


@pytest.fixture
def games(client):
    """North 2 + 20 = 22 loses to East's 20; then North and South share on 10; then North wins on 3."""
    made = [
        finished(client, ["7 K 4 / 7 K 2", 15], ["Q 5 5 / J 5 5", 5], on="2023-05-01"),
        finished(client, [4, 9, 12], [6, 9, -2], on="2024-02-10"),
        finished(client, ["A 3 K / A 3 3", 8], [0, 30], on="2024-03-01", preset="blocks"),
    ]
    unfinished, abandoned, deleted = client.start(), client.start(), finished(client, [-50, 99])
    for game in (unfinished, abandoned):
        client.play(game, [99, -50])
    client.patch(f"/api/v1/games/{abandoned}", json={"status": "abandoned"})
    client.submit(f"/games/{deleted}/delete")
    return made


def test_the_api_counts_finished_games_only(client, games):
    assert stats(client, "games", "wins", "mean_hole", "chance") == {
        "North": (3, 2, approx(35 / 6), approx((1 / 2 + 1 / 3 + 1 / 2) / 3)),
        "East": (3, 1, approx(76 / 6), approx(4 / 9)),
        "South": (1, 1, 5, approx(1 / 3)),
    }


def test_a_device_with_no_club_gets_an_empty_list(client):
    assert client.get("/api/v1/stats").json == {"players": []}


def test_a_players_page(client, games):
    page = soup(client.page(player_url(client, "North")))
    assert texts(page, "main > section > h2") == [
        "Recent games",
        "Personal bests six-card games",
        "Head to head",
    ]
    assert texts(page, ".person p") == ["2 wins in 3 games"]
    assert texts(page, "details .facts div")[1:] == [
        "Win rate 67% in 3 games",
        "Average hole 5.8 in 3 six-card games",
        "Most wins in a row 2 in 3 games; 2 running now",
        "Columns matched 67% 6 of 9",
    ]
    assert texts(page, ".record .figure") == ["3", "0"]
    assert [link["href"] for link in page.select(".record")] == [f"/games/{games[2]}"] * 2
    assert texts(page, "[aria-label=Form] tr")[1:] == [
        "1 May 2023 1 11.0",
        "10 Feb 2024 1 5.0",
        "1 Mar 2024 1 1.5",
    ]
    assert texts(page, "[aria-label='Head to head'] tr")[1:] == ["East 3 2 0 1", "South 1 0 1 0"]


def test_a_rival_leads_to_the_games_between_the_two(client, games, monkeypatch):
    def listed(page):
        return [row["href"].removeprefix("/games/") for row in soup(page).select(".result")]

    north = player_url(client, "North")
    east, south = (link["href"] for link in soup(client.page(north)).select("[aria-label='Head to head'] a"))
    assert "North finished ahead in 2 of 3 games, and East in 1." in client.text(east)
    assert (listed(client.page(east)), listed(client.page(south))) == (games[::-1], [games[1]])
    assert listed(client.page(f"{east}?until=2023-12-31")) == [games[0]]
    monkeypatch.setattr(careers, "GAMES_A_PAGE", 2)
    assert listed(client.page(soup(client.page(east)).select_one("[rel=next]")["href"])) == [games[0]]
    assert "No games together" in client.text(f"{north}/against/{north.split('/')[-1]}")


def test_a_rival_from_another_club_is_not_found(client, games, new_client):
    stranger = new_client()
    stranger.start()
    theirs = player_url(stranger, "East").split("/")[-1]
    assert client.get(f"{player_url(client, 'North')}/against/{theirs}").status_code == 404


def test_bare_points_give_no_card_statistics(client, games):
    assert "Columns matched" not in client.text(player_url(client, "East"))


def test_records_link_to_their_games(client, games):
    page = soup(client.page("/stats"))
    assert [(texts(row, ".figure, .player"), row["href"]) for row in page.select(".record")] == [
        (["3", "North"], f"/games/{games[2]}"),
        (["35", "North"], f"/games/{games[2]}"),
        (["13", "East"], f"/games/{games[0]}"),
        (["−2", "South"], f"/games/{games[1]}"),
        (["30", "East"], f"/games/{games[2]}"),
    ]


@pytest.mark.parametrize(
    "query, names",
    [
        ("sort=wins", "North East South"),
        ("sort=hole", "South North East"),
        ("sort=hole&reverse=1", "East North South"),
        ("sort=rate", "South North East"),
        ("sort=name", "East North South"),
        ("sort=wins&since=2023-01-01&until=2023-12-31", "East North"),
        ("sort=wins&rules=Blocks", "North East"),
        ("sort=wins&since=soon&format=x", "North East South"),
    ],
)
def test_the_table_is_sorted_and_narrowed(client, games, query, names):
    assert texts(soup(client.page(f"/stats?{query}")), ".league .player") == names.split()


def test_scores_compare_only_like_with_like(client):
    finished(client, [10, 20], [10, 20])
    finished(client, [12, 20], [10, 20])
    finished(client, [7, 9])
    finished(client, [1, 2], preset="four-card")
    assert stats(client, "games", "mean_hole")["North"] == (4, approx(49 / 5))

    def records(query):
        return texts(soup(client.page(f"/stats?{query}")), ".record .figure")

    assert records("") == ["20", "20", "7", "20"]
    assert records("format=2x3-standard-1") == ["7", "2", "7", "20"]
    assert records("format=2x2-standard-1") == ["1", "1", "1", "2"]


def test_a_latecomer_and_a_leaver_count_only_what_they_played(client):
    game = client.start(["North", "East", "South"], holes=2)
    client.play(game, [10, 11, 1])
    with client.http.application.app_context():
        seats.set_left(game, 3, True, "")
        seats.add_seat(game, "West", 2, "")
    client.play(game, [10, 10, None, 2], first=2)
    assert stats(client, "games", "wins", "mean_hole", "chance") == {
        "North": (1, 0, 10, approx(1 / 3)),
        "East": (1, 0, 10.5, approx(1 / 3)),
        "South": (0, 0, 1, None),
        "West": (1, 1, 2, approx(1 / 3)),
    }
    assert texts(soup(client.page("/stats?sort=rate&reverse=1")), ".league .player")[-1] == "South"
    assert texts(soup(client.page("/stats")), ".record .figure")[0] == "20"
    assert "0 wins in 0 games" in client.text(player_url(client, "South"))


@pytest.mark.parametrize("holes", [None, [[PLAIN]], [[PLAIN, 4]]], ids=["no games", "one player", "one game"])
def test_the_smallest_histories_have_sensible_pages(client, holes):
    game = finished(client, *holes) if holes else client.start()
    for url in (
        "/history",
        "/stats",
        player_url(client, "North"),
        "/stats/what-if?under=blocks",
        f"/games/{game}",
    ):
        assert not {"None", "nan"} & set(client.text(url).replace("None of", "").split())
    assert ("No finished games yet" in client.text("/stats")) == (not holes)


@pytest.mark.parametrize("url", ["/history", "/stats", "/stats/what-if", "/history/bin", "/history/paper"])
def test_a_visitor_sees_nothing_of_other_clubs(client, games, new_client, url):
    assert "North" not in new_client().page(url).text


def test_another_clubs_player_is_not_found(client, games, new_client):
    stranger = new_client()
    stranger.start()
    assert stranger.get(player_url(client, "North")).status_code == 404


def test_the_number_of_queries_does_not_grow_with_the_games(app, new_client):
    def queries(count):
        client, asked, counts = new_client(), [], []
        with app.app_context():
            invite, engine = demo.fill(count, 1, date(2024, 6, 1), lambda _: None).invite, db.engine
        client.page(f"/i/{invite}")
        game = client.get("/api/v1/games").json["games"][0]
        urls = ["/history", "/history?q=e", f"/history/nights/{game['played_on']}", "/stats", "/api/v1/stats"]

        def note(*_):
            asked.append(1)

        event.listen(engine, "before_cursor_execute", note)
        for url in [*urls, player_url(client, game["seats"][0]["name"]), f"/games/{game['id']}"]:
            asked.clear()
            client.page(url)
            counts.append(len(asked))
        event.remove(engine, "before_cursor_execute", note)
        return counts

    few, many = queries(6), queries(45)
    assert few == many and all(few)


@pytest.mark.sqlite
def test_a_save_does_no_more_work_in_a_bigger_club(app, client):
    def steps():
        game, taken = client.start(), []

        def watch(connection, *_):
            connection.set_progress_handler(lambda: taken.append(1), 10)

        def unwatch(connection, *_):
            connection.set_progress_handler(None, 0)

        for name, listener in (("checkout", watch), ("checkin", unwatch)):
            event.listen(engine, name, listener)
        client.play(game, [PLAIN, 3])
        for name, listener in (("checkout", watch), ("checkin", unwatch)):
            event.remove(engine, name, listener)
        return len(taken)

    with app.app_context():
        engine = db.engine
    alone = steps()
    with app.app_context():
        invite = demo.fill(30, 1, date(2024, 6, 1), lambda _: None).invite
    client.page(f"/i/{invite}")
    assert 0 < steps() < alone * 1.2
