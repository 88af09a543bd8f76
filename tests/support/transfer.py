"""Files to import, and a club that has a little of everything."""

import io
import json
from datetime import date

from scorekeeper.exchange import files
from scorekeeper.exchange.reading import Choices
from scorekeeper.golf.game.standings import tally

TODAY = date(2026, 6, 1)
NORTH, ZOE = [7, -4, 0, 12, 20, 3, 9, 1, 15], [10, 2, 22, 5, 0, 8, -2, 30, 6]
TOTALS = {"North": 63, "Zoë": 81}
DOWN = [
    ["Hole", "North", "Zoë"],
    *([hole, *pair] for hole, pair in enumerate(zip(NORTH, ZOE, strict=True), 1)),
]


def sheet(rows, delimiter=",", ending="\n"):
    return "".join(delimiter.join(map(str, row)) + ending for row in rows)


def many_games(count):
    return sheet([["Date", "North", "East"], *(["2025-03-14", at % 400, at // 400] for at in range(count))])


def read(content, **choices):
    return files.read(content.encode() if isinstance(content, str) else content, Choices(TODAY, **choices))


def totals(reading):
    assert not reading.errors and not reading.question
    return [
        {game.seats[seat - 1].name: each.total for seat, each in tally(game.facts).standings.items()}
        for game in reading.games
    ]


def as_file(content, name="scores.csv"):
    return io.BytesIO(content.encode() if isinstance(content, str) else content), name


def send(client, content, **fields):
    return client.post("/api/v1/imports", data={"file": as_file(content), **fields})


def bg_stats(*plays, games=("Golf", "Minigolf Designer")):
    """Each play is a game's number and its players' scores."""
    return json.dumps(
        {
            "players": [{"id": at, "name": name} for at, name in enumerate(("North", "East", "South"))],
            "games": [{"id": at, "name": name} for at, name in enumerate(games)],
            "plays": [
                {
                    "uuid": f"play-{number}",
                    "playDate": "2025-03-15 00:30:00",
                    "gameRefId": game,
                    "playerScores": [{"playerRefId": at, "score": each} for at, each in enumerate(scores)],
                }
                for number, (game, scores) in enumerate(plays)
            ],
        }
    )


def play_a_bit_of_everything(client):
    """Cards, a correction, penalties, a playoff, people who come and go, and awkward names."""
    penalties = client.start(["=1+1", "Zoë", "Total"], "jokers", holes=2, out_not_lowest=10, tie_penalty=5)
    client.play(penalties, ["A 2 K / A 7 X", -4, 12], [9, 9, "K K K / 2 3 4"])
    client.enter(penalties, 1, 3, 13, replaces=1)
    client.patch(f"/api/v1/games/{penalties}/holes/1", json={"went_out": 1})
    playoff = client.start(["North", "Zoë", "South"], holes=1, tie="playoff")
    client.play(playoff, [3, 3, 8], [5, 1, None])
    early = client.start(["South", "North"], "play-nine")
    client.play(early, ["-5 1 2 3 / 4 5 6 12", 7], [2, None])
    client.patch(f"/api/v1/games/{early}", json={"status": "finished"})
    comings = client.start(["North", "South"])
    client.play(comings, [1, 2])
    client.submit(f"/games/{comings}/seats", {"name": "West", "hole": 2})
    client.patch(f"/api/v1/games/{comings}", json={"rules": {"two": 2}})
    client.start(["North"])
    return penalties
