import pytest

from tests.support.client import FOUR, soup
from tests.support.history import finished, texts


def test_tables_are_known_by_their_players_and_results_are_in_order_of_place(client):
    game = client.start(FOUR[:3], holes=2)
    client.play(game, [0, 9, 5])
    client.press(client.page(f"/games/{game}/players/1"), "North has left")
    client.play(game, [None, 1, 1], first=2)
    client.start(FOUR[:2])
    client.start(FOUR[2:])
    page = soup(client.page("/"))
    assert texts(page, ".seated") == ["South West", "North East"]
    assert texts(page, ".places > span") == ["1st South 6", "2nd East 10", "left North (0)"]


@pytest.mark.parametrize("holes, rules, resume", [
    ([[1, 2], [1, None], [1, 2]], {}, 2),
    ([[1, 1], [2, 2], [3, 3]], {"holes": 2, "tie": "playoff"}, 4),
])  # fmt: skip
def test_a_game_resumes_where_its_scorecard_does(client, holes, rules, resume):
    game = client.play(client.start(**rules), *holes)["id"]
    [link] = soup(client.page("/")).select(f"a[href$='/play?hole={resume}']")
    assert f"Resume at hole {resume}" in link.text
    assert texts(soup(client.page(f"/games/{game}")), ".actions .primary")[0].endswith(f"hole {resume}")


def test_new_game_warns_of_someone_seated_tonight_and_clears_the_names(client):
    game = client.start()
    assert texts(soup(client.page("/games/new")), ".elsewhere:not([hidden]) bdi") == ["North, East"]
    cleared = soup(client.page(soup(client.page("/games/new")).select_one("[data-clear]")["href"]))
    assert not cleared.select("[data-seats] [type=text][value]:not([value='']), .elsewhere:not([hidden])")
    client.submit(f"/games/{game}/date", {"played_on": "2024-01-05"})
    assert not soup(client.page("/games/new")).select(".elsewhere:not([hidden])")


def test_a_games_menu_has_nine_controls_at_most(client):
    playing, stopped = (client.play(client.start(), [1, 2])["id"] for _ in range(2))
    client.press(client.page(f"/games/{stopped}/ending"), "Finish after 1 hole")
    for game in (playing, stopped, finished(client, [1, 2])):
        controls = soup(client.page(f"/games/{game}/more")).main.select("a, button, input:not([type=hidden])")
        assert 0 < len(controls) <= 9
