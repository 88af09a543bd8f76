"""A furnished club, and the address of every screen in it."""

from datetime import date, timedelta
from random import Random
from urllib.parse import urlsplit

from scorekeeper import create_app
from scorekeeper.golf import Rules
from scorekeeper.golf.layouts.simulation import Temperament, play_hole
from scorekeeper.services.clubs import clubs
from scorekeeper.services.transfer import demo
from tests.support.client import FOUR, Client, soup

CROWD = ("W" * 40, *(f"A player with a very long name, seat {seat}" for seat in range(2, 17)))
EMPTY = (
    "/",
    "/games/new",
    "/join",
    "/rules",
    "/history",
    "/stats",
    "/history/paper",
    "/history/draw",
    "/transfer",
    "/nothing",
)


class Tour:
    """`screens` maps a name to an address. A phone sees them once it has been through `admit`."""

    def __init__(self, server, names=FOUR):
        self.server, self.names, self.random = server, names, Random(7)
        self.app = create_app({"DATA": server.data, "TESTING": True})
        self.client = Client(self.app)
        with self.app.app_context():
            club = demo.fill(30, 1, date.today(), lambda _: None)
            clubs.rename(club.id, "Friday club" if names == FOUR else names[0])
        self.client.open_link(f"/i/{club.invite}")
        self._draw()
        self.binned, self.over, self.playing = self.game(1), self.game(9), self.game(4)
        self.screens = self._game_screens() | self._rule_screens() | self._history_screens()

    def admit(self, phone):
        cookie = self.client.http.get_cookie("scorekeeper")
        phone.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": self.server.url}])
        return phone

    def game(self, holes):
        game_id = self.client.start(self.names)
        self.client.play(game_id, *(self._deal() for _ in range(holes)))
        return game_id

    def _draw(self):
        """On a night of its own, so that tonight's big screen still shows its leaderboard."""
        typed = "\n".join(name.replace(",", "") for name in self.names)
        drawn = self.client.submit("/history/draw", {"newcomers": typed, "rules": "standard", "holes": 9})
        for link in soup(drawn).select(".round a"):
            self.client.submit(f"/games/{link['href'].split('/')[2]}/date", {"played_on": "2020-02-02"})
        self.drawn = "/history/nights/2020-02-02"

    def _deal(self):
        tables = (
            play_hole([Temperament(4, 0.1)] * 4, 0, Rules.parse({}), self.random) for _ in self.names[::4]
        )
        return [str(layout) for table in tables for layout in table]

    def _game_screens(self):
        game, player = f"/games/{self.playing}", self.client.get("/api/v1/club").json["players"][0]["id"]
        parts = (
            "play",
            *("more", "phone", "ending"),
            "changes",
            "players",
            "players/1",
            "invite",
            "seat",
            "screen",
            "holes/1/seats/1",
        )
        return {
            **{"home": "/", "new": "/games/new", "join": "/join", "scorecard": game},
            **{"kept": "/play#new", "language": "/language"},
            **{part.replace("/", "-"): f"{game}/{part}" for part in parts},
            **{"winner": f"/games/{self.over}", "screen-over": f"/games/{self.over}/screen"},
            **{
                "club": "/club",
                "club-changes": "/club/changes",
                "club-phone": "/club/phone",
                "club-player": f"/club/players/{player}",
                "club-delete": "/club/delete",
            },
        }

    def _rule_screens(self):
        saved = self.client.submit("/rules", {"name": self.names[0], "joker": "-3", "two": "2"}).request.path
        game = f"/games/{self.playing}"
        return {
            **{"rules": "/rules", "find": "/rules/find", "set": saved, "set-edit": f"{saved}/edit"},
            "find-layout": "/rules/find?rules=jokers",
            **{"linked-card": "/rules/card?rules=wild-night", "card": f"{game}/card"},
            **{"change": f"{game}/rules", "rescore": f"{game}/rules/preview?rules=jokers"},
        }

    def _history_screens(self):
        client, game = self.client, f"/games/{self.over}"
        night = client.game(self.over)["played_on"]
        client.submit(f"/games/{self.binned}/delete")
        client.submit(f"{game}/note", {"note": f"{self.names[0]} brought the cards."})
        link = soup(client.submit(f"{game}/share/link")).select_one("[value*='/s/']")["value"]
        players = soup(client.page("/stats")).select("a[href^='/stats/players/']")
        done, waiting = (self._upload(day) for day in ("2020-01-02", "2020-01-03"))
        return {
            **{"history": "/history", "night": f"/history/nights/{night}", "bin": "/history/bin"},
            **{"paper": "/history/paper", "stats": "/stats", "player": players[0]["href"]},
            **self._sharing_screens(f"/history/nights/{night}", players[0]["href"]),
            "rivalry": soup(client.page(players[0]["href"])).select_one("a[href*='/against/']")["href"],
            **{"draw": "/history/draw", "tables": f"{self.drawn}/tables", "seating": f"{self.drawn}/screen"},
            "badge": f"{players[0]['href']}/badge",
            **{part: f"{game}/{part}" for part in ("share", "note", "print", "date", "export")},
            **{"what-if": f"{game}/what-if?under=jokers", "what-if-all": "/stats/what-if?under=jokers"},
            **{"shared": link[link.index("/s/") :], "night-export": f"/transfer/nights/{night}"},
            **{"transfer": "/transfer", "import-preview": waiting},
            "imported": client.submit(done, {"import": "1"}).request.path,
        }

    def _sharing_screens(self, night, player):
        def link(page):
            made = soup(self.client.submit(f"{page}/share/link")).select_one(".copyable input")
            return urlsplit(made["value"]).path

        year = f"/stats/years/{(date.today() - timedelta(days=70)).year}"  # which has most of the games
        return {
            **{
                "night-share": f"{night}/share",
                "night-move": f"{night}/move",
                "night-screen": f"{night}/screen",
                "night-shared": link(night),
            },
            **{"figures": "/stats?sort=wins", "stats-share": "/stats/share", "stats-shared": link("/stats")},
            **{"review": year, "player-review": year + player.removeprefix("/stats")},
        }

    def _upload(self, day):
        rows = (["Date", *self.names], [day, *map(str, range(60, 60 + len(self.names)))])
        return self.client.submit("/transfer", {"text": "\n".join(map("\t".join, rows))}).request.path
