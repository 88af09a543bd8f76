"""Things going wrong with real servers. The tests run these briefly, and a benchmark at length."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import select

from scorekeeper import create_app
from scorekeeper.storage.db.session import db, disconnect
from scorekeeper.storage.models import EntryVersion
from tests.support.wire import NO_ANSWER, Wire, together

SIXTEEN = [f"Seat {number}" for number in range(1, 17)]


class Kills(NamedTuple):
    acknowledged: int
    retried: int
    lost: int
    doubled: int


def kill_during_writes(server, kills):
    """Four writers each keep correcting a seat, and send every entry again until it is acknowledged.

    A stored entry sent twice would be harmless even without its key. So after each retry, the writer
    also replays the entry before it, as a second tab might: that one must not come back.
    """
    wire, chance = Wire(server), random.Random(7)
    game, done, progress, retried = wire.start(), threading.Event(), threading.Semaphore(0), set()

    def deliver(seat, number):
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline:
            with suppress(*NO_ANSWER):
                answer = wire.enter(
                    game, 1, seat, points=number % 500, replaces=number, key=f"{seat}:{number}"
                )
                assert answer.status == 200, answer.text
                return
            retried.add((seat, number))
            time.sleep(0.05)
        raise TimeoutError("The server did not come back.")

    def write(seat):
        sent = 0
        while not done.is_set():
            deliver(seat, sent)
            if sent and (seat, sent) in retried:
                deliver(seat, sent - 1)
            sent += 1
            progress.release()
        return Counter((seat, number % 500) for number in range(sent))

    with ThreadPoolExecutor(4) as pool:
        writers = [pool.submit(write, seat) for seat in (1, 2, 3, 4)]
        try:
            for _ in range(kills):
                assert all(progress.acquire(timeout=60) for _ in range(8))
                time.sleep(chance.uniform(0, 0.1))
                server.kill()
                while progress.acquire(blocking=False):
                    pass
                server.start()
        finally:
            done.set()
        acknowledged = sum((writer.result() for writer in writers), Counter())
    stored = Counter(_stored(server, game))
    return Kills(
        acknowledged.total(), len(retried), (acknowledged - stored).total(), (stored - acknowledged).total()
    )


def race_for_one_seat(servers, versions):
    """For each version, the statuses that 16 writers got, and whether the one stored is a winner's."""
    wire = Wire(servers[0])
    game, wires = wire.start(), [wire.at(servers[number % len(servers)]) for number in range(16)]

    def race(version):
        first = version % 25 * 16
        answers = together(16, lambda at: wires[at].enter(game, 1, 1, points=first + at, replaces=version))
        winners = [(version + 1, first + at) for at, answer in enumerate(answers) if answer.status == 200]
        [entry] = wire.read(game)["holes"][0]["entries"]
        return Counter(answer.status for answer in answers), winners == [(entry["version"], entry["points"])]

    return [race(version) for version in range(versions)]


def race_for_every_seat(servers, holes):
    """16 writers enter a seat each, hole by hole. Returns all their answers, and the game at the end."""
    wire = Wire(servers[0])
    game = wire.start(SIXTEEN, holes=holes)
    wires = [wire.at(servers[number % len(servers)]) for number in range(16)]

    def race(hole):
        return together(16, lambda at: wires[at].enter(game, hole, at + 1, points=at + 1))

    return [answer for hole in range(1, holes + 1) for answer in race(hole)], wire.read(game)


def _stored(server, game):
    app = create_app({"DATA": server.data, "DATABASE": server.settings.get("database")})
    with app.app_context():
        query = select(EntryVersion.seat, EntryVersion.points).where(EntryVersion.game_id == game["id"])
        rows = [tuple(row) for row in db.session.execute(query)]
    disconnect(app)
    return rows
