import pytest

from tests.support.client import FOUR, soup
from tests.support.history import texts


def test_games_in_hand_are_known_by_their_players(client):
    client.play(client.start(holes=1), [0, 9])
    client.start(FOUR[:2])
    client.start(FOUR[2:])
    assert texts(soup(client.page("/")), "a[href*='/play'] b") == ["South and West", "North and East"]


@pytest.mark.parametrize("holes, rules, resume", [
    ([[1, 2], [1, None], [1, 2]], {}, 2),
    ([[1, 1], [2, 2], [3, 3]], {"holes": 2, "tie": "playoff"}, 4),
])  # fmt: skip
def test_a_game_resumes_where_its_scorecard_does(client, holes, rules, resume):
    game = client.play(client.start(**rules), *holes)["id"]
    [link] = soup(client.page("/")).select(f"a[href$='/play?hole={resume}']")
    assert f"Resume at hole {resume}" in link.text
    assert texts(soup(client.page(f"/games/{game}")), ".actions .primary")[0].endswith(f"hole {resume}")
