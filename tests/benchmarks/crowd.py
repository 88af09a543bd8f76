"""Many phones, played by one light process. Each polls as static/js/lib/watch.js does."""

import asyncio
import json
import random
import re
import time
from collections import Counter
from datetime import date

from scorekeeper import create_app
from scorekeeper.golf import Rules
from scorekeeper.golf.game.records import EntryRecord, GameRecord, SeatRecord
from scorekeeper.services.access import devices
from scorekeeper.services.clubs import clubs
from scorekeeper.services.games import records
from scorekeeper.storage.db.session import disconnect, writing
from tests.benchmarks.measuring import layout
from tests.support.client import FOUR

_ENTERING_SECONDS = 15  # a table's four entries fall anywhere within this
_SETTLING_SECONDS = 5  # for every phone to connect; only errors count until then
_PATIENCE_SECONDS = 6
_HEADER = re.compile(rb"\r\n(content-length|etag|poll-after-ms): ([^\r]*)", re.IGNORECASE)


def seat_tables(server, count):
    """For each table: a game with 0 to 7 holes played, its next hole, and four phones' cookies."""
    app = create_app({"DATA": server.data, "DATABASE": server.settings.get("database")})
    chance, seats, tables = random.Random(1), tuple(map(SeatRecord, FOUR)), []
    with app.app_context():
        for number in range(count):
            hole = number % 8 + 1
            played = [EntryRecord(at, seat, layout(chance)) for at in range(1, hole) for seat in (1, 2, 3, 4)]
            with writing():
                club, phones = clubs.create(), [devices.register("Phone") for _ in FOUR]
                for device, _ in phones:
                    clubs.admit(device.id, club.id)
                record = GameRecord(f"table{number}", date.today(), Rules.parse(), seats, tuple(played))
                [game] = records.add_games(club.id, [record])
            tables.append((game.id, hole, [cookie for _, cookie in phones]))
    disconnect(app)
    return tables


class Crowd:
    def __init__(self, port):
        self.port, self.chance = port, random.Random(2)
        self.times, self.errors = {"GET": [], "PUT": []}, Counter()

    async def play(self, tables, seconds, hole_every):
        """The tables' holes are scattered over the whole cycle, so that some are under way at the start."""
        self.begins = time.monotonic() + _SETTLING_SECONDS
        ends, phones, saves = self.begins + seconds, [], []
        for number, (game_id, hole, cookies) in enumerate(tables):
            phase = (number + self.chance.random()) / len(tables) * hole_every - _ENTERING_SECONDS
            for seat, cookie in enumerate(cookies, 1):
                phones.append(_Phone(self, game_id, cookie))
                due = self.begins + phase + self.chance.uniform(0, _ENTERING_SECONDS)
                if due < ends:
                    early = self.begins - self.chance.uniform(1, _SETTLING_SECONDS)
                    saves.append(phones[-1].save(due if due > self.begins else early, hole, seat))
        await asyncio.gather(*saves, *(phone.watch(ends) for phone in phones))
        for phone in phones:
            for _, writer in phone.idle:
                writer.close()


class _Phone:
    def __init__(self, crowd, game_id, cookie):
        self.crowd, self.path, self.cookie = crowd, f"/api/v1/games/{game_id}", cookie
        self.idle, self.etag, self.timer = [], '"1"', None

    async def watch(self, ends):
        wait = self.crowd.chance.uniform(0, 2)
        while time.monotonic() + wait < ends:
            self.wake = asyncio.Event()
            self._later(wait)
            await self.wake.wait()
            headers = await self._ask("GET", self.path, f"If-None-Match: {self.etag}")
            wait = int(headers.get(b"poll-after-ms", 2000)) / 1000

    async def save(self, due, hole, seat):
        await asyncio.sleep(due - time.monotonic())
        body = json.dumps({"layout": layout(self.crowd.chance), "replaces": 0, "key": f"{hole}:{seat}"})
        headers = f"Content-Type: application/json\r\nContent-Length: {len(body)}"
        await self._ask("PUT", f"{self.path}/holes/{hole}/seats/{seat}", headers, body, due)
        self._later(0.25)

    def _later(self, wait):
        if self.timer:
            self.timer.cancel()
        self.timer = asyncio.get_running_loop().call_later(wait, self.wake.set)

    async def _ask(self, method, path, headers, body="", due=None):
        """Like a browser, it keeps connections open, and opens another only when they are all in use."""
        crowd, began, line = self.crowd, due or time.monotonic(), None
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                self.idle = [line for line in self.idle if not line[0].at_eof()]
                line = (
                    self.idle.pop() if self.idle else await asyncio.open_connection("127.0.0.1", crowd.port)
                )
                line[1].write(
                    f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
                    f"Cookie: scorekeeper={self.cookie}\r\n{headers}\r\n\r\n{body}".encode()
                )
                head = await line[0].readuntil(b"\r\n\r\n")
                answer = {name.lower(): value for name, value in _HEADER.findall(head)}
                await line[0].readexactly(int(answer.get(b"content-length", 0)))
        except (OSError, EOFError) as error:
            crowd.errors[type(error).__name__] += 1
            if line:
                line[1].close()
            return {}
        self.idle.append(line)
        if head[9:12] not in (b"200", b"304"):
            crowd.errors[head[9:12].decode()] += 1
            return {}
        self.etag = answer[b"etag"].decode()
        if began >= crowd.begins:
            crowd.times[method].append((time.monotonic() - began) * 1000)
        return answer
