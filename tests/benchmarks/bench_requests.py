"""The cost of the two commonest requests, and of starting.

Requests go one at a time over loopback, taking turns with the bare routes of yardstick.py in the same
process, and the figures are medians. One bare route uses Flask-SQLAlchemy, as a Flask app with a database
would, and is the target's yardstick. The other uses the sqlite3 driver alone. All commit with
synchronous=FULL. The saves fill 20 four-player games, each a fresh layout with a key.

A start runs from launching the process, on an existing database, to the first whole home page: the median
of five. Idle memory is the resident size after a game has been played and its pages shown (Linux only).
"""

import json
import random
import time
from collections import defaultdict
from http.client import HTTPConnection
from statistics import median

from tests.benchmarks.measuring import folder, layout, megabytes, status_of
from tests.benchmarks.yardstick import Yardstick
from tests.support.server import Server
from tests.support.wire import Wire

_SLOTS = [(hole, seat) for hole in range(1, 10) for seat in (1, 2, 3, 4)]


def run():
    with folder() as data:
        with Yardstick(data) as server:
            times = _take_turns(server)
        for what, method in (("an unchanged poll", "GET"), ("a save", "PUT")):
            own, library, driver = (median(times[method, kind]) for kind in ("own", "library", "driver"))
            yield (
                what,
                f"{own:.2f} ms: {own / library:.1f} times a bare route ({library:.2f} ms), "
                f"{own / driver:.1f} times one on the driver alone ({driver:.2f} ms)",
                "at most 3 times a bare route" if method == "PUT" else "",
            )
        yield "start to first answer", f"{median(_start(data) for _ in range(5)):.2f} s", "1.5 s"
        yield "idle memory", f"{_idle_memory(data):.0f} MB", "95 MB"


def _take_turns(server):
    wire, chance, times = Wire(server), random.Random(3), defaultdict(list)
    games = [wire.start() for _ in range(20)]
    line = HTTPConnection("127.0.0.1", server.port)
    common = {"Cookie": wire.cookie_header, "Accept-Encoding": "gzip", "Content-Type": "application/json"}

    def compare(method, own_path, status, body, more):
        for kind, path in (("own", own_path), ("library", "/bare/library"), ("driver", "/bare/driver")):
            began = time.perf_counter()
            line.request(method, path, body, common | more)
            answer = line.getresponse()
            answer.read()
            times[method, kind].append((time.perf_counter() - began) * 1000)
            assert answer.status == (status if kind == "own" else 200)

    for game in games:
        for revision, (hole, seat) in enumerate(_SLOTS, 2):
            path, body = f"/api/v1/games/{game['id']}", {"layout": layout(chance), "key": str(revision)}
            compare("PUT", f"{path}/holes/{hole}/seats/{seat}", 200, json.dumps(body).encode(), {})
            compare("GET", path, 304, None, {"If-None-Match": f'"{revision}"'})
    return times


def _start(data):
    began = time.perf_counter()
    with Server(data) as server:
        assert Wire(server).get("/").status == 200
        return time.perf_counter() - began


def _idle_memory(data):
    with Server(data) as server:
        wire, chance = Wire(server), random.Random(4)
        game = wire.start()
        for hole, seat in _SLOTS:
            wire.enter(game, hole, seat, layout=layout(chance))
        for path in ("/", "/games/new", *(f"/games/{game['id']}{page}" for page in ("", "/play", "/invite"))):
            assert wire.get(path).status == 200
        return megabytes(status_of(server), "VmRSS")
