"""History and statistics at 100, 1,000 and 10,000 nine-hole games, mostly of four.

Each size has its own database, filled by `scorekeeper demo`, and its own server, asked over loopback by one
device. A page's figure is the 95th percentile of its requests after one to warm it up. One of the oldest
or the newest finished game is corrected before every request. Saves are taken in
turns across the three servers, so that all meet the same noise, and compared by their medians. Memory is
the server's peak resident size, read from /proc after all of that.
"""

import random
import re
from contextlib import ExitStack
from statistics import median

from tests.benchmarks.measuring import demo, folder, layout, megabytes, p95, status_of, timed
from tests.support.server import Server
from tests.support.wire import Wire

SIZES = (100, 1_000, 10_000)
REQUESTS = 20


class Club:
    def __init__(self, server, invite, size):
        self.server, self.wire, self.chance = server, Wire(server), random.Random(1)
        self.wire.get(invite)
        self.newest = self.wire.api("GET", "games").json["games"][0]
        last_page = self.wire.get(f"/history?page={size // 50}").text
        night = re.findall(r'href="(/history/nights/[^"]+)"', last_page)[-1]
        self.old = {"id": re.search(r'class="row result" href="/games/(\w+)"', self.wire.get(night).text)[1]}
        self.player = self.wire.api("GET", "club").json["players"][0]["id"]
        years = re.findall(r'href="/stats/years/(\d+)"', self.wire.get("/stats").text)
        self.fill = {"game": self.newest["id"], "player": self.player, "night": night, "year": years[:2][-1]}
        own_page = self.wire.get(f"/stats/players/{self.player}").text
        self.fill["rival"] = re.search(r"/against/(\w+)", own_page)[1]  # the most met
        self.versions = {}

    def save(self, game, hole=1, seat=1, first_version=1):
        """A new version of one entry. Returns the milliseconds that it took."""
        slot = game["id"], hole, seat
        replaces, cards = self.versions.get(slot, first_version), layout(self.chance)
        self.versions[slot] = replaces + 1
        return timed(lambda: self.wire.enter(game, hole, seat, layout=cards, replaces=replaces))

    def page(self, path):
        times = []
        for turn in range(REQUESTS + 1):
            self.save(self.old if turn % 2 else self.newest)
            times.append(timed(lambda: self.wire.get(path.format(**self.fill))))
        return p95(times[1:])

    def peak_memory(self):
        return megabytes(status_of(self.server), "VmHWM")


def run():
    with folder() as data, ExitStack() as servers:
        invites = [demo(data / str(size), size) for size in SIZES]
        clubs = [
            Club(servers.enter_context(Server(data / str(size))), invite, size)
            for size, invite in zip(SIZES, invites, strict=True)
        ]
        yield "games in the club", _each(SIZES, "{:,}"), ""
        yield from _pages(clubs)
        yield from _saves(clubs)
        yield "server's peak memory", f"{_each(club.peak_memory() for club in clubs)} MB", "under 150 MB"


def _pages(clubs):
    for name, path, target in (
        ("history", "/history", 50),
        ("history, searched and for one player", "/history?q=kitchen&player={player}", 50),
        ("history, searched for a date that no night has", "/history?q=31+Feb", 50),
        ("a game's page", "/games/{game}", 50),
        ("standings, with every year's champion", "/stats", 300),
        ("every figure", "/stats?sort=wins", 300),
        ("sharing the standings", "/stats/share", 300),
        ("a player's page", "/stats/players/{player}", 300),
        ("two players' games", "/stats/players/{player}/against/{rival}", 300),
        ("a night", "{night}", 300),
        ("a night's big screen", "{night}/screen", 300),
        ("a year in review", "/stats/years/{year}", 300),
        ("a player's year", "/stats/years/{year}/players/{player}", 300),
    ):
        yield f"{name}, p95", f"{_each(club.page(path) for club in clubs)} ms", f"under {target} ms"


def _saves(clubs):
    during = [[] for _ in clubs]
    for _ in range(4):
        games = [club.wire.start() for club in clubs]
        for slot in range(36):
            for club, game, times in zip(clubs, games, during, strict=True):
                times.append(club.save(game, slot // 4 + 1, slot % 4 + 1, first_version=0))
    mending = zip(*([club.save(club.old) for club in clubs] for _ in range(100)), strict=True)
    for what, times in (("saving an entry", during), ("correcting an old game", mending)):
        medians = [median(each) for each in times]
        measured = f"{_each(medians, '{:.1f}')} ms, {medians[-1] / medians[0]:.2f} times"
        yield f"{what}, median", measured, "at most 1.2 times"


def _each(values, style="{:.0f}"):
    return " / ".join(map(style.format, values))
