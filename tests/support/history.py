"""Small histories, played through the API."""

from tests.support.client import FOUR

PLAIN = "3 4 5 / 6 7 8"  # 33


def finished(client, *holes, players=FOUR, on=None, preset="standard", **rules):
    """A game of exactly these holes, for as many of `players` as they have entries. Returns its id."""
    game = client.start(list(players[: len(holes[0])]), preset, holes=len(holes), **rules)
    client.play(game, *holes)
    if on:
        assert client.submit(f"/games/{game}/date", {"played_on": on}, follow=False).status_code == 303
    return game


def stats(client, *keys):
    return {
        each["name"]: tuple(each[key] for key in keys) for each in client.get("/api/v1/stats").json["players"]
    }


def player_url(client, name):
    [player] = [each for each in client.get("/api/v1/club").json["players"] if each["name"] == name]
    return f"/stats/players/{player['id']}"


def texts(page, selector):
    return [" ".join(each.get_text(" ").split()) for each in page.select(selector)]
