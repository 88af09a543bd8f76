import io

from tests.support.client import soup, text_of
from tests.support.history import finished, player_url


def looks(client, url):
    named = soup(client.page(url)).select(".player")
    return {each.text: (each["class"][1], each.i["data-badge"]) for each in named}


def test_a_chosen_look_shows_everywhere_and_travels_in_the_archive(client, new_client):
    game, other = finished(client, [1, 2]), new_client()
    revision = client.game(game)["revision"]
    client.submit(f"{player_url(client, 'North')}/badge", {"colour": 7, "chosen_badge": "🦊"})
    assert client.game(game)["revision"] > revision
    archive = io.BytesIO(client.get("/api/v1/archive").data)
    assert other.post("/api/v1/imports", data={"file": (archive, "club.json")}).status_code < 300
    for who, url in ((client, f"/games/{game}"), (client, "/stats"), (other, "/stats")):
        assert looks(who, url) == {"North": ("p7", "🦊"), "East": ("p1", "Ea")}


def test_two_players_cannot_look_the_same(client):
    finished(client, [1, 2])
    refused = client.submit(f"{player_url(client, 'North')}/badge", {"colour": 1, "chosen_badge": "Ea"})
    assert refused.status_code == 422 and "East has Ea in that colour" in text_of(refused)
    assert looks(client, "/stats")["North"] == ("p0", "No")
